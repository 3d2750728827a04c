"""Boards coming in and going out: files, drag and drop, and the clipboard."""

from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QObject, Signal
from PySide6.QtGui import QDropEvent, QGuiApplication
from PySide6.QtWidgets import QDialog, QFileDialog, QWidget

from qtmines.formats.files import decode, read_bytes
from qtmines.formats.problem import Problem, excerpt
from qtmines.formats.text_board import read_layout, write_position
from qtmines.ui import wording
from qtmines.ui.controller import Controller
from qtmines.ui.widgets import message_box


class Exchange(QObject):
    dialog_needed = Signal(QDialog)

    def __init__(self, window: QWidget, controller: Controller) -> None:
        super().__init__(window)
        self._window, self._controller = window, controller
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def ask_for_file(self) -> None:
        dialog = QFileDialog(self._window, self.tr("Open a Board"))
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.setNameFilters(
            [self.tr("Boards") + " (*.txt *.csv *.tsv)", self.tr("All files") + " (*)"]
        )
        dialog.fileSelected.connect(lambda name: self.open_file(Path(name)))
        self.dialog_needed.emit(dialog)

    def open_file(self, path: Path) -> None:
        try:
            layout = read_layout(decode(read_bytes(path)))
        except Problem as error:
            headline = self.tr("“{name}” cannot be opened.").format(name=excerpt(path.name, 80))
            self.dialog_needed.emit(message_box(self._window, headline, wording.problem(error)))
        else:
            self._controller.start_layout(layout)

    def copy_position(self) -> None:
        QGuiApplication.clipboard().setText(write_position(self._controller.model.visible))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent) or not (path := _dragged_file(event.mimeData())):
            return False
        event.acceptProposedAction()
        if event.type() == QEvent.Type.Drop:
            self.open_file(path)
        return True


def _dragged_file(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)
