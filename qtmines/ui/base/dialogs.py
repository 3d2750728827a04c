"""The base of all dialogs, and the standard ones for showing a message and choosing a file."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QFileInfo, QMargins, QObject, QSize, QStandardPaths, Qt
from PySide6.QtGui import QIcon, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QMessageBox,
    QPushButton,
    QVBoxLayout,
    QWidget,
)
from shiboken6 import isValid

from qtmines import system
from qtmines.ui.base.language import Text, keep_translated
from qtmines.ui.base.text_size import width_of_lines
from qtmines.ui.base.widgets import label

T = TypeVar("T")
Button = QDialogButtonBox.StandardButton
_MARGINS = (22, 16, 22, 18)
SPACING = 10


class Dialog(QDialog):
    """A dialog with a heading, the widgets added to `body`, and the buttons of `add_buttons`."""

    def __init__(self, title: Text, parent: QWidget) -> None:
        super().__init__(parent)
        keep_translated(self, lambda: self.setWindowTitle(title()))
        self.heading = label(title, scale=1.25)
        self.body = QVBoxLayout(self)
        self.body.setContentsMargins(*_MARGINS)
        self.body.setSpacing(SPACING)
        self.body.addWidget(self.heading)

    def add_buttons(
        self, standard: Button, *others: QPushButton, primary: QPushButton | None = None
    ) -> QDialogButtonBox:
        """Add the row of buttons. Call it last, so that Tab reaches the buttons last.

        `others` stand apart. Enter presses `primary`, or else OK or Close. A primary that is not
        one of the others accepts the dialog.
        """
        box = QDialogButtonBox(standard)
        for other in others:
            box.addButton(other, QDialogButtonBox.ButtonRole.ResetRole)
        if primary and primary not in others:
            box.addButton(primary, QDialogButtonBox.ButtonRole.AcceptRole)
        box.accepted.connect(self.accept)
        box.rejected.connect(self.reject)
        self.body.addSpacing(SPACING // 2)
        self.body.addWidget(box)
        (primary or box.button(Button.Ok) or box.button(Button.Close)).setDefault(True)
        return box


class LastFolder(QObject):
    """Remembers the folder of the last file chosen, where a window's file dialogs then start."""

    def __init__(
        self, window: QWidget, recall: Callable[[], str], keep: Callable[[str], object]
    ) -> None:
        super().__init__(window)
        self.recall, self.keep = recall, keep


def open_dialog(dialog: QDialog) -> None:
    """Show a modal dialog without a nested event loop, and delete it when it closes."""
    for box in dialog.findChildren(QDialogButtonBox):
        for each in box.buttons():
            each.setIcon(QIcon())  # Qt 6.9 to 6.12 has black icons, even on a dark theme.
    if system.is_macos():
        QShortcut(QKeySequence("Ctrl+W"), dialog).activated.connect(dialog.reject)
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()


def message_box(
    parent: QWidget | None,
    headline: str,
    detail: str,
    icon: QMessageBox.Icon = QMessageBox.Icon.Warning,
) -> QMessageBox:
    box = QMessageBox(icon, "qtmines", "", QMessageBox.StandardButton.Ok, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"{headline}\n\n{detail}".strip())
    if layout := box.layout():
        box.setContentsMargins(QMargins(*_MARGINS) - layout.contentsMargins())
    return box


def while_alive(owner: QObject, use: Callable[[T], object]) -> Callable[[T], object]:
    """Wrap a callback so that it does nothing once `owner`, such as a closed dialog, is deleted."""
    return lambda answer: isValid(owner) and use(answer)


def open_file_dialog(
    parent: QWidget, title: str, kind: str, suffixes: Iterable[str], use: Callable[[Path], object]
) -> QFileDialog:
    dialog = _file_dialog(parent, title, kind, suffixes, use)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return dialog


def save_file_dialog(
    parent: QWidget, title: str, kind: str, name: str, use: Callable[[Path], object]
) -> QFileDialog:
    dialog = _file_dialog(parent, title, kind, [Path(name).suffix], use)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix)
    dialog.selectFile(name)
    return dialog


def _file_dialog(
    parent: QWidget, title: str, kind: str, suffixes: Iterable[str], use: Callable[[Path], object]
) -> QFileDialog:
    last = _last_folder(parent)
    dialog = QFileDialog(parent, title, _start_folder(last.recall() if last else ""))
    if last:
        dialog.fileSelected.connect(lambda name: last.keep(str(Path(name).parent)))
    patterns = " ".join(f"*{suffix}" for suffix in suffixes)
    everything = QCoreApplication.translate("Files", "All files")
    dialog.setNameFilters([f"{kind} ({patterns})", f"{everything} (*)"])
    dialog.fileSelected.connect(lambda name: use(Path(name)))
    return dialog


def _last_folder(widget: QWidget) -> LastFolder | None:
    while above := widget.parentWidget():
        widget = above
    return widget.findChild(LastFolder)


def _start_folder(remembered: str) -> str:
    """Return the folder for a file dialog to start in: the last one, or Documents, or home."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    for folder in (remembered, documents):
        if Path(folder).is_absolute() and QFileInfo(folder).isDir():
            return folder
    return str(Path.home())


def resize_in_lines(dialog: QWidget, width: int, height: int) -> None:
    """Give a dialog a size in lines of text, so that it grows with the font, up to the screen."""
    wanted = QSize(width_of_lines(dialog, width), height * dialog.fontMetrics().height())
    dialog.resize(wanted.boundedTo(dialog.screen().availableSize() * 0.92))
