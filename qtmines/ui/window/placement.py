"""Resizes the window, and keeps it on its screen."""

from collections.abc import Iterator

from PySide6.QtCore import QMargins, QRect, QSize, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

_FIXED_STATES = Qt.WindowState.WindowMaximized | Qt.WindowState.WindowFullScreen
_USUAL_FRAME = QMargins(2, 32, 2, 4)
"""The margins assumed for the window's frame until the window manager reports them."""
_USUAL_PANELS = QMargins(72, 36, 0, 48)
"""The margins assumed for a dock, a top bar and a task bar on Wayland, which reports none."""


def is_fixed(window: QWidget | Qt.WindowState) -> bool:
    state = window.windowState() if isinstance(window, QWidget) else window
    return bool(state & _FIXED_STATES)


def largest_size(window: QWidget) -> QSize:
    return _room(window).size()


def resize_window(window: QWidget, size: QSize, keep_centre: bool) -> None:
    """Resize a window around its centre or from its top left corner, and keep it on the screen."""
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
    """Return the part of the screen that the window's contents may cover."""
    handle = window.windowHandle()
    frame = handle.frameMargins() if handle else QMargins()
    room = window.screen().availableGeometry() - (_USUAL_FRAME if frame.isNull() else frame)
    return room - _USUAL_PANELS if _is_on_wayland() else room


def _is_on_wayland() -> bool:
    return QGuiApplication.platformName().startswith("wayland")


def ancestors(widget: QWidget) -> Iterator[QWidget]:
    while parent := widget.parentWidget():
        yield (widget := parent)
