"""Keeps the second half of a double click from whatever the first half brought up."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QMouseEvent, QWindow
from PySide6.QtWidgets import QApplication, QWidget

from qtmines.play.session import Session
from qtmines.ui.context import Context


class _Press(NamedTuple):
    widget: QWidget | None
    button: Qt.MouseButton
    on_screen: QPointF
    at_ms: int
    shown: Session

    def doubles(self, first: "_Press") -> bool:
        """Qt's own double click does not carry over from one window to another."""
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
    """Watches windows, which get a press before any of their widgets does."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._games = context.games
        self._board = (context.board.viewport(), context.screens.game.area)
        self._first: _Press | None = None
        self._dropped = Qt.MouseButton.NoButton
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusWindowChanged.connect(self._watch_windows)
        context.commands.menus.opening.connect(self._watch_menu)
        self._watch_windows()

    def _watch_windows(self) -> None:
        for window in QGuiApplication.topLevelWindows():
            window.installEventFilter(self)

    def _watch_menu(self) -> None:
        """A menu takes no focus, and has no window until it has opened."""
        QTimer.singleShot(0, self, self._watch_windows)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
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
            widget, event.button(), event.globalPosition(), event.timestamp(), self._games.shown
        )
        first = self._first
        if first and press.doubles(first) and self._meets_something_else(first, press):
            self._first, self._dropped = None, press.button
        else:
            self._first, self._dropped = press, Qt.MouseButton.NoButton
            if widget not in self._board:
                self._watch_menu()  # A button may have one.

    def _meets_something_else(self, first: _Press, second: _Press) -> bool:
        """On the board it is two clicks, unless the first has brought up the next drill."""
        if first.widget in self._board:
            return second.shown is not first.shown and not self._games.is_playing()
        return second.widget is not first.widget
