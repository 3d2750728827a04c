"""Small builders, so that every screen makes its parts the same way."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QObject, QSize, Qt
from PySide6.QtGui import QFont, QIcon
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QFrame,
    QLabel,
    QMessageBox,
    QPushButton,
    QScrollArea,
    QWidget,
)
from shiboken6 import isValid

from qtmines.ui.language import Text, keep_translated

T = TypeVar("T")


def label(text: Text | None = None, *, scale: float = 0, wrap: bool = False) -> QLabel:
    """A label that never reads its text as markup. With `scale` it is a heading."""
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setWordWrap(wrap)
    if scale:
        made.setFont(heading_font(made, scale))
    if text:
        keep_translated(made, lambda: made.setText(text()))
    return made


def muted(made: QLabel) -> QLabel:
    made.setObjectName("muted")
    return made


def restyle(widget: QWidget, name: str, on: bool) -> None:
    """Set a property that the style sheet selects by."""
    if bool(widget.property(name)) != on:
        widget.setProperty(name, on)
        widget.style().polish(widget)
        widget.update()


def heading_font(widget: QWidget, scale: float) -> QFont:
    font = widget.font()
    font.setPointSizeF(font.pointSizeF() * scale)
    font.setBold(True)
    return font


def button(text: Text, clicked: Callable[[], object], *, primary: bool = False) -> QPushButton:
    made = QPushButton()
    made.setAutoDefault(True)  # Enter presses it, as Space does.
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # A click leaves the keys with the board.
    made.setProperty("primary", primary)
    made.clicked.connect(lambda: clicked())
    keep_translated(made, lambda: made.setText(text()))
    return made


class Panel(QFrame):
    """An opaque card. Text stands on one, so that it is readable whatever lies behind."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setObjectName("panel")


def scrolling(content: QWidget) -> QScrollArea:
    """Let a widget scroll when it lacks room, and look the same when it does not."""
    area = QScrollArea()
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidgetResizable(True)
    area.setWidget(content)
    for widget in (area, content):
        widget.setObjectName("clear")
    return area


def open_dialog(dialog: QDialog) -> None:
    """Show a modal dialog without a nested event loop, and delete it when it closes."""
    for box in dialog.findChildren(QDialogButtonBox):
        for each in box.buttons():
            each.setIcon(QIcon())  # Qt's own are black, even on a dark theme.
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
    box.setText(f"{headline}\n\n{detail}")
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
