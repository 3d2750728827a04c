"""Builds labels, buttons and form rows, so that every screen makes them the same way."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QAction, QFont, QIcon
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QScrollArea,
    QToolButton,
    QWidget,
)

from qtmines.ui.base.language import Text, keep_translated, plain
from qtmines.ui.base.text_size import plain_line
from qtmines.ui.base.theme import Looks

_Button = TypeVar("_Button", bound=QAbstractButton)


def label(text: Text | None = None, *, scale: float = 0, wrap: bool = False) -> QLabel:
    """Make a label that never reads its text as markup. With `scale`, it is a bold heading."""
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setWordWrap(wrap)
    if scale:
        made.setFont(heading_font(made, scale))
    if text:
        keep_translated(made, lambda: made.setText(text()))
    return made


def sentence_label() -> QLabel:
    """Make a label for the one sentence that a page is about, a little larger than other text."""
    made = label(wrap=True)
    font = made.font()
    font.setPointSizeF(1.12 * font.pointSizeF())
    made.setFont(font)
    return made


def muted(made: QLabel) -> QLabel:
    made.setObjectName("muted")
    return made


def restyle(widget: QWidget, name: str, on: bool) -> None:
    """Set a property that the style sheet selects by, and apply the style again."""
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
    """An opaque card for text to stand on, so that it is readable over any wallpaper."""


class IconButton(QToolButton):
    """A button that shows pictures of the theme, at a size that follows the font."""

    def __init__(self, looks: Looks, name: Text, *layers: str, lines: float = 1.3) -> None:
        super().__init__()
        self._looks, self._name, self._layers, self._lines = looks, name, layers, lines
        self._icons: dict[tuple[str, ...], QIcon] = {}
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        keep_translated(self, self._rename)
        looks.changed.connect(self._redraw)
        self._redraw()

    def show_layers(self, *layers: str) -> None:
        self._layers = layers
        if layers not in self._icons:
            side, ratio = self.iconSize().width(), self.devicePixelRatioF()
            self._icons[layers] = QIcon(self._looks.theme.pixmap(layers, side, ratio))
        self.setIcon(self._icons[layers])

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.DevicePixelRatioChange, QEvent.Type.FontChange):
            self._redraw()
        return super().event(event)

    def _rename(self) -> None:
        self.setText(self._name())
        self.setToolTip(self._name())

    def _redraw(self) -> None:
        side = round(self._lines * plain_line(self))
        self.setIconSize(QSize(side, side))
        self._icons.clear()
        self.show_layers(*self._layers)


class _Follower(QObject):
    """Keeps a button in its command's state, for as long as the button lives."""

    def __init__(self, control: QAbstractButton, action: QAction) -> None:
        super().__init__(control)
        self._control, self._action = control, action

    def show(self) -> None:
        self._control.setEnabled(self._action.isEnabled())
        self._control.setCheckable(self._action.isCheckable())
        self._control.setChecked(self._action.isChecked())


def follow(control: _Button, action: QAction) -> _Button:
    """Make a button trigger an action, and show whether that is enabled and checked."""
    follower = _Follower(control, action)
    control.clicked.connect(action.trigger)
    control.clicked.connect(follower.show)
    action.changed.connect(follower.show)
    follower.show()
    return control


def command_button(action: QAction, text: Text, *, primary: bool = False) -> QPushButton:
    return follow(button(text, lambda: None, primary=primary), action)


def scrolling(content: QWidget) -> QScrollArea:
    """Wrap a widget in an area that scrolls when it lacks room, and is invisible otherwise."""
    area = QScrollArea()
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidgetResizable(True)
    area.setWidget(content)
    for widget in (area, content):
        widget.setObjectName("clear")
    return area


def add_row(form: QFormLayout, text: Text, field: QWidget, *beside: QWidget) -> None:
    """Add a labelled field to a form, and give the field that name for screen readers too."""
    name = label(text)
    name.setBuddy(field)
    keep_translated(field, lambda: field.setAccessibleName(plain(text())))
    row = QHBoxLayout()
    row.addWidget(field, 1)
    for widget in beside:
        row.addWidget(widget)
    form.addRow(name, row)


def name_combo_box(box: QComboBox, name: str) -> None:
    """Name a combo box for screen readers. On Linux, Qt 6.9 to 6.12 reads only the description."""
    box.setAccessibleName(name)
    box.setAccessibleDescription(name)
