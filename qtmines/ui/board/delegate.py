"""Paints the cells, and turns mouse buttons into moves."""

import sys

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from qtmines.engine.game import State
from qtmines.engine.moves import Move, Outcome
from qtmines.engine.visible import COVERED
from qtmines.play.gestures import Button, Gestures, Habits, Point
from qtmines.ui.board.model import BoardModel, Index
from qtmines.ui.board.tiles import CURSOR, PRESSED, START, Tiles

_BUTTONS = {
    Qt.MouseButton.LeftButton: Button.LEFT,
    Qt.MouseButton.RightButton: Button.RIGHT,
    Qt.MouseButton.MiddleButton: Button.MIDDLE,
}
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


class CellDelegate(QStyledItemDelegate):
    pressed_changed = Signal(object)
    """Carries the cells that went down or came up."""

    def __init__(self, model: BoardModel, tiles: Tiles, parent: QObject) -> None:
        super().__init__(parent)
        self._model = model
        self.tiles = tiles
        self.gestures = Gestures(Habits())
        self.pressed: frozenset[int] = frozenset()
        self.cursor: int | None = None
        self._left_acts_as = Button.LEFT
        model.played.connect(self._on_played)
        model.modelReset.connect(self.release_all)
        model.paused_changed.connect(self.release_all)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        self.paint_block(painter, QRect(index.column(), index.row(), 1, 1), option.rect.topLeft())

    def paint_block(self, painter: QPainter, block: QRect, corner: QPoint) -> None:
        """Paint a rectangle of cells, with the first at `corner`.

        One call for a block is over ten times as fast as Qt calling `paint` for each cell.
        """
        position, tiles, side = self._model.visible, self.tiles, self.tiles.side
        draw = painter.drawPixmap
        lefts = range(corner.x(), corner.x() + block.width() * side, side)
        for row in range(block.height()):
            first = position.size.cell(block.left(), block.top() + row)
            top = corner.y() + row * side
            for left, symbol in zip(lefts, position.cells[first : first + len(lefts)], strict=True):
                draw(left, top, tiles[symbol])
        for cell, tile in self._overlays():
            at = QPoint(*position.size.xy(cell))
            if block.contains(at):
                draw(corner + (at - block.topLeft()) * side, tiles[tile])

    def _overlays(self) -> list[tuple[int, int]]:
        session = self._model.session
        start = session.record.start
        overlays = []
        is_ready = session.game.state is State.READY and not session.is_paused
        if start is not None and is_ready and session.visible.cells[start] == COVERED:
            overlays.append((start, START))
        overlays += [(cell, PRESSED) for cell in self.pressed]
        if self.cursor is not None:
            overlays.append((self.cursor, CURSOR))
        return overlays

    def handle_mouse(self, event: QMouseEvent, at: Point) -> None:
        """Take a press, a move or a release. A double click is one more press."""
        session = self._model.session
        self.gestures.pointer = at
        if session.game.is_over or session.is_paused:
            return
        move: Move | None = None
        if button := self._button(event):
            if event.type() in _PRESSES:
                shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
                move = self.gestures.press(button, session.visible, shift)
            else:
                move = self.gestures.release(button, session.visible)
        if move:
            self._model.play(move)
        else:
            self._show_pressed()

    def release_all(self) -> None:
        self.gestures.cancel()
        self._show_pressed()

    def _button(self, event: QMouseEvent) -> Button | None:
        button = _BUTTONS.get(event.button())
        if button is not Button.LEFT:
            return button
        if event.type() in _PRESSES:
            control = event.modifiers() & Qt.KeyboardModifier.MetaModifier  # On macOS, that is.
            as_right = control and sys.platform == "darwin"
            self._left_acts_as = Button.RIGHT if as_right else Button.LEFT
        return self._left_acts_as

    def _on_played(self, outcome: Outcome) -> None:
        if outcome.ended:
            self.gestures.cancel()
        self._show_pressed()

    def _show_pressed(self) -> None:
        pressed = self.gestures.pressed_cells(self._model.visible)
        changed, self.pressed = pressed ^ self.pressed, pressed
        if changed:
            self.pressed_changed.emit(changed)
