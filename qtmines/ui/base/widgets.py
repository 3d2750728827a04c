"""Small builders, so that every screen makes its parts the same way."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import (
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QScrollArea,
    QWidget,
)

from qtmines.ui.base.language import Text, keep_translated, plain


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
        # Qt 6.9 to 6.12 matches the window's rules again only when a style sheet is set.
        widget.setStyleSheet("/**/")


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


def add_row(form: QFormLayout, text: Text, field: QWidget, *beside: QWidget) -> None:
    """A field of a form, under a name that is its label's too."""
    name = label(text)
    name.setBuddy(field)
    keep_translated(field, lambda: field.setAccessibleName(plain(text())))
    row = QHBoxLayout()
    row.addWidget(field, 1)
    for widget in beside:
        row.addWidget(widget)
    form.addRow(name, row)
