"""Logs an unexpected exception and shows it in a message box, while the window stays up."""

import logging
import sys
import traceback
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from qtmines.formats.problem import cause_of
from qtmines.log import log_to
from qtmines.ui.base.dialogs import message_box, open_dialog

_log = logging.getLogger(__name__)


class CrashReporter(QObject):
    _caught = Signal(BaseException)

    def __init__(self, window: QWidget, folder: Path) -> None:
        super().__init__(window)
        self._window, self._log_file = window, log_to(folder)
        self._showing = False
        # Queued, since the exception may come from a paint event or from another thread.
        self._caught.connect(self._report, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = self._hook

    def _hook(self, kind: type, error: BaseException, trace: TracebackType | None) -> None:
        _log.error("An exception was not caught.", exc_info=error)
        self._caught.emit(error)

    def _report(self, error: BaseException) -> None:
        if self._showing:
            return
        self._showing = True
        where = self.tr("The details are in {path}.")
        if self._log_file.has_failed:
            where = self.tr("The details could not be written to {path}.")
        where = where.format(path=self._log_file.baseFilename)
        cause = cause_of(error)
        headline = self.tr("Something went wrong in qtmines. You can keep playing.")
        box = message_box(self._window, headline, f"{cause}\n\n{where}", QMessageBox.Icon.Critical)
        box.setDetailedText("".join(traceback.format_exception(error)))
        box.finished.connect(self._on_closed)
        open_dialog(box)

    def _on_closed(self) -> None:
        self._showing = False
