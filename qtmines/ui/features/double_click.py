"""Keeps the second half of a double click from whatever the first half brought up."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QGuiApplication, QMouseEvent, QWindow
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from qtmines.play.session import Session
from qtmines.ui.context import Context


class _Press(NamedTuple):
    widget: QWidget | None
    button: Qt.MouseButton
    on_screen: QPointF
    at_ms: int
    shown: Session

    def doubles(self, first: "_Press") -> bool:
        """Return whether this press makes a double click of the first, even in another window."""
        hints = QGuiApplication.styleHints()
        reach = max(hints.mouseDoubleClickDistance(), hints.startDragDistance())
        return (
            self.button == first.button
            and 0 <= self.at_ms - first.at_ms <= hints.mouseDoubleClickInterval()
            and (self.on_screen - first.on_screen).manhattanLength() <= reach
        )


def install(context: Context) -> None:
    DoubleClickGuard(context)


class DoubleClickGuard(QObject):
    """Drops the second press of a double click if the first has put something else under it."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._activities = context.activities
        self._board = (context.board.viewport(), context.screens.game.area)
        self._first: _Press | None = None
        self._dropped = Qt.MouseButton.NoButton
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusWindowChanged.connect(self._watch_windows)
        self._watch_windows()

    def _watch_windows(self) -> None:
        """Watch every window, and every menu, which gets its window only when it is shown."""
        menus = [each for each in QApplication.topLevelWidgets() if isinstance(each, QMenu)]
        for watched in (*QGuiApplication.topLevelWindows(), *menus):
            watched.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show and isinstance(watched, QMenu):
            self._watch_windows()
        if not isinstance(event, QMouseEvent) or not isinstance(watched, QWindow):
            return False
        if event.type() == QEvent.Type.MouseButtonPress:
            self._on_press(watched, event)
        is_dropped = bool(event.button() & self._dropped)
        if is_dropped and event.type() == QEvent.Type.MouseButtonRelease:
            self._dropped = Qt.MouseButton.NoButton
        return is_dropped

    def _on_press(self, window: QWindow, event: QMouseEvent) -> None:
        top = QWidget.find(window.winId())
        widget = top and (top.childAt(event.position().toPoint()) or top)
        press = _Press(
            widget,
            event.button(),
            event.globalPosition(),
            event.timestamp(),
            self._activities.top.session,
        )
        first = self._first
        if first and press.doubles(first) and self._meets_something_else(first, press):
            self._first, self._dropped = None, press.button
        else:
            self._first, self._dropped = press, Qt.MouseButton.NoButton

    def _meets_something_else(self, first: _Press, second: _Press) -> bool:
        """Return whether the second press lands on another control, or on the next drill."""
        if first.widget in self._board:
            return second.shown is not first.shown and not self._activities.top.is_own_game
        return second.widget is not first.widget
