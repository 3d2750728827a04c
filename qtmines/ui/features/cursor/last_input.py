"""Knows whether the player last pressed a key or a mouse button."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QGuiApplication, QWindow
from PySide6.QtWidgets import QWidget

_IS_KEY = {
    QEvent.Type.ShortcutOverride: True,  # A key that is a shortcut never arrives as a press.
    QEvent.Type.KeyPress: True,
    QEvent.Type.MouseButtonPress: False,
}


class LastInput(QObject):
    """Watches the main window and each dialog. Watching the whole application would be slow."""

    def __init__(self, window: QWidget, parent: QObject) -> None:
        super().__init__(parent)
        self.was_key = False
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.focusWindowChanged.connect(self._watch)
        window.installEventFilter(self)
        self._watch(window.windowHandle())

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self.was_key = _IS_KEY.get(event.type(), self.was_key)
        return False
