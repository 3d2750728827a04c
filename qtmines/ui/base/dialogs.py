"""Opening a dialog, and the standard ones: messages, and choosing a file."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QObject, QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QMessageBox,
    QWidget,
)
from shiboken6 import isValid

T = TypeVar("T")


def open_dialog(dialog: QDialog) -> None:
    """Show a modal dialog without a nested event loop, and delete it when it closes."""
    for box in dialog.findChildren(QDialogButtonBox):
        for each in box.buttons():
            each.setIcon(QIcon())  # Those of Qt 6.9 to 6.12 are black, even on a dark theme.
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
    return box


def while_alive(owner: QObject, use: Callable[[T], object]) -> Callable[[T], object]:
    """For an answer that may come after its dialog has been closed and deleted."""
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
    dialog = QFileDialog(parent, title)
    patterns = " ".join(f"*{suffix}" for suffix in suffixes)
    everything = QCoreApplication.translate("Files", "All files")
    dialog.setNameFilters([f"{kind} ({patterns})", f"{everything} (*)"])
    dialog.fileSelected.connect(lambda name: use(Path(name)))
    return dialog


def resize_in_lines(dialog: QWidget, width: int, height: int) -> None:
    """A size that grows with the font, as far as the screen allows."""
    wanted = QSize(width, height) * dialog.fontMetrics().height()
    dialog.resize(wanted.boundedTo(dialog.screen().availableSize() * 0.92))
