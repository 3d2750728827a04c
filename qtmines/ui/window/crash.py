"""An unexpected exception is logged and shown, and the window stays up."""

import sys
import traceback
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from qtmines import __version__
from qtmines.formats.problem import excerpt
from qtmines.ui.base.dialogs import message_box, open_dialog


class CrashReporter(QObject):
    _caught = Signal(BaseException)

    def __init__(self, window: QWidget, log: Path) -> None:
        super().__init__(window)
        self._window, self._log = window, log
        self._showing = False
        # Queued, since the exception may come from a paint event or from another thread.
        self._caught.connect(self._report, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = self._hook

    def _hook(self, kind: type, error: BaseException, trace: TracebackType | None) -> None:
        self._caught.emit(error)

    def _report(self, error: BaseException) -> None:
        details = "".join(traceback.format_exception(error))
        where = self._write(details)
        if self._showing:
            return
        self._showing = True
        cause = excerpt(f"{type(error).__name__}: {error}", 300)
        headline = self.tr("Something went wrong in qtmines. You can keep playing.")
        box = message_box(self._window, headline, f"{cause}\n\n{where}", QMessageBox.Icon.Critical)
        box.setDetailedText(details)
        box.finished.connect(self._on_closed)
        open_dialog(box)

    def _on_closed(self) -> None:
        self._showing = False

    def _write(self, details: str) -> str:
        try:
            self._log.parent.mkdir(parents=True, exist_ok=True)
            with self._log.open("a", encoding="utf-8", errors="backslashreplace") as log:
                log.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} qtmines {__version__}\n{details}\n")
        except OSError:
            return self.tr("The details could not be written to {path}.").format(path=self._log)
        return self.tr("The details are in {path}.").format(path=self._log)
