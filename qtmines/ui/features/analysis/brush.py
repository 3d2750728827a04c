"""Fills the cells of the analysis board that the mouse is dragged over."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QMouseEvent

from qtmines.play.gestures import OFF_BOARD, Point
from qtmines.play.sandbox import Fill, Sandbox
from qtmines.ui.board.view import BoardView

_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
_BUTTONS = (Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton)


class Brush(QObject):
    """An event filter for the board's viewport. A press that stays on its cell is still a click."""

    def __init__(self, view: BoardView, sandbox: Sandbox, parent: QObject) -> None:
        super().__init__(parent)
        self._view, self._sandbox = view, sandbox
        self._fill: Fill | None = None
        """The drag under way, as far as it has come."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent):
            at = self._view.cell_at(event.position())
            if event.buttons() not in _BUTTONS or not self._view.board.session.takes_input:
                self._fill = None
            elif event.type() in _PRESSES:
                self._begin(at, event.button())
            else:
                self._drag(at)
        return False

    def _begin(self, at: Point, button: Qt.MouseButton) -> None:
        flag_mode = self._view.delegate.gestures.habits.flag_mode
        marks = flag_mode or button == Qt.MouseButton.RightButton
        self._fill = None if at == OFF_BOARD else self._sandbox.begin_fill(*at, marks)

    def _drag(self, at: Point) -> None:
        last = self._fill
        if last and at not in (OFF_BOARD, (last.x, last.y)):
            self._view.delegate.release_all()  # The release is no longer a click.
            self._fill = replace(last, x=at[0], y=at[1], start=(last.x, last.y))
            self._view.board.play(self._fill)
