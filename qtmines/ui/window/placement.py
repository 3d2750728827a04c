"""Giving the window a size, and keeping it on its screen."""

from collections.abc import Iterator

from PySide6.QtCore import QMargins, QRect, QSize, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

_FIXED_STATES = Qt.WindowState.WindowMaximized | Qt.WindowState.WindowFullScreen
_USUAL_FRAME = QMargins(2, 32, 2, 4)
"""Allowed for the window's frame until the window manager has told its size."""
_USUAL_PANELS = QMargins(72, 36, 0, 48)
"""Allowed for a dock, a top bar and a task bar on Wayland, which tells of none."""


def is_fixed(window: QWidget | Qt.WindowState) -> bool:
    state = window.windowState() if isinstance(window, QWidget) else window
    return bool(state & _FIXED_STATES)


def largest_size(window: QWidget) -> QSize:
    return _room(window).size()


def resize_window(window: QWidget, size: QSize, keep_centre: bool) -> None:
    """Around its centre, or else from its top left corner."""
    if _is_on_wayland():  # The compositor places the window.
        window.resize(size)
        return
    old, room = window.geometry(), _room(window)
    new = QRect(old.topLeft(), size)
    if keep_centre:
        # Halves are cut towards zero, so that going back to a size goes back to its place.
        new.translate(
            int((old.width() - size.width()) / 2), int((old.height() - size.height()) / 2)
        )
    new.moveLeft(max(room.left(), min(new.left(), room.right() + 1 - size.width())))
    new.moveTop(max(room.top(), min(new.top(), room.bottom() + 1 - size.height())))
    if size != old.size() or not room.contains(old):
        window.setGeometry(new)


def _room(window: QWidget) -> QRect:
    """Where the window's contents may lie."""
    handle = window.windowHandle()
    frame = handle.frameMargins() if handle else QMargins()
    room = window.screen().availableGeometry() - (_USUAL_FRAME if frame.isNull() else frame)
    return room - _USUAL_PANELS if _is_on_wayland() else room


def _is_on_wayland() -> bool:
    return QGuiApplication.platformName().startswith("wayland")


def ancestors(widget: QWidget) -> Iterator[QWidget]:
    """From its parent out to its window."""
    while parent := widget.parentWidget():
        yield (widget := parent)
