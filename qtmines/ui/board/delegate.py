"""Paints the cells, and turns mouse buttons into moves."""

from collections.abc import Iterable, Iterator
from itertools import chain

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QInputDevice, QMouseEvent, QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from qtmines import system
from qtmines.engine.moves import Chord, Move, Outcome
from qtmines.engine.visible import CLOSED, HIDDEN, ZERO
from qtmines.play.gestures import Button, Gestures, Habits, Point, flags_for_chord
from qtmines.ui.board.model import BoardModel, Index
from qtmines.ui.board.overlays import Canvas
from qtmines.ui.board.tiles import CURSOR, DEFUSED, HINTED, HOVER, PRESSED, START, Tiles

_BUTTONS = {
    Qt.MouseButton.LeftButton: Button.LEFT,
    Qt.MouseButton.RightButton: Button.RIGHT,
    Qt.MouseButton.MiddleButton: Button.MIDDLE,
}
_UNFOCUSED = 0.3
"""The cursor's opacity while the board does not have the keyboard focus."""
_LONG_PRESS_MS = 400
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)

_Mark = tuple[int, int, float]
"""A cell, the tile to draw over it, and that tile's opacity."""


class CellDelegate(QStyledItemDelegate):
    pressed_changed = Signal(object)
    """Emitted with the cells that have begun, or ceased, to look pressed."""
    hover_changed = Signal(object)
    """Emitted with the cells that have gained or lost the highlight under the pointer."""

    def __init__(self, model: BoardModel, tiles: Tiles, parent: QObject) -> None:
        super().__init__(parent)
        self._model = model
        self.tiles = tiles
        self.gestures = Gestures(Habits())
        self.pressed: frozenset[int] = frozenset()
        self.has_focus = True
        self.cursor: int | None = None
        self.mouse_holds = False
        """Whether a long press works with the mouse too, and not only by touch."""
        self.long_press = QTimer(self, singleShot=True, interval=_LONG_PRESS_MS)
        self.long_press.timeout.connect(self._on_long_press)
        self._left_acts_as = Button.LEFT
        model.played.connect(self._on_played)
        model.modelReset.connect(self.release_all)
        model.paused_changed.connect(self.release_all)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        """Paint one cell, when Qt asks for it. The board's own view calls `paint_block`."""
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
        canvas = Canvas(painter, tiles, position, block, corner)
        self._draw(canvas, chain(self._fades(block), self._game_marks()))
        for overlay in self._model.overlays:
            overlay.paint(canvas)
        self._draw(canvas, self._input_marks())

    def _draw(self, canvas: Canvas, marks: Iterable[_Mark]) -> None:
        for cell, tile, opacity in marks:
            canvas.painter.setOpacity(opacity)
            canvas.draw(cell, self.tiles[tile])
        canvas.painter.setOpacity(1)

    def _fades(self, block: QRect) -> Iterator[_Mark]:
        session = self._model.session
        if session.is_paused:
            return
        size, cells = session.visible.size, session.visible.cells
        first, last = size.cell(0, block.top()), size.cell(0, block.bottom() + 1)
        for spans, gone in session.game.fading.under_way(session.clock.elapsed_ms):
            for start, stop in spans:
                if first <= start < last:
                    yield from ((c, HIDDEN, gone) for c in range(start, stop) if cells[c] != ZERO)

    def _game_marks(self) -> Iterator[_Mark]:
        session = self._model.session
        if (start := session.ringed_cell) is not None:
            yield start, START, 1
        for cell in session.visible.hinted:
            yield cell, DEFUSED if cell in session.visible.defused else HINTED, 1
        if (lit := self.lit_cell) is not None:
            yield lit, HOVER, 1

    @property
    def lit_cell(self) -> int | None:
        """The cell to highlight: the one under the pointer, if a click could open it."""
        session, at = self._model.session, self.gestures.pointer
        if session.takes_input and session.visible.at(*at) in CLOSED:
            return session.visible.size.cell(*at)
        return None

    def point_at(self, at: Point) -> None:
        if at == self.gestures.pointer:
            return
        self.long_press.stop()
        was_lit, self.gestures.pointer = self.lit_cell, at
        if changed := {was_lit, self.lit_cell} - {None}:
            self.hover_changed.emit(changed)
        self._show_pressed()

    def _input_marks(self) -> Iterator[_Mark]:
        yield from ((cell, PRESSED, 1) for cell in self.pressed)
        if self.cursor is not None:
            yield self.cursor, CURSOR, 1 if self.has_focus else _UNFOCUSED

    def handle_mouse(self, event: QMouseEvent, at: Point) -> None:
        """Turn a mouse event on a cell into a move. A double click counts as one more press."""
        session = self._model.session
        if event.button() != Qt.MouseButton.NoButton:
            self.long_press.stop()
        self.point_at(at)
        if not session.takes_input:
            return
        move: Move | None = None
        if button := self._button(event):
            if event.type() in _PRESSES:
                shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
                move = self.gestures.press(button, session.visible, shift)
                is_touch = event.deviceType() == QInputDevice.DeviceType.TouchScreen
                if is_touch or self.mouse_holds:
                    self.long_press.start()
            else:
                move = self.gestures.release(button, session.visible)
        self._play(move)

    def _on_long_press(self) -> None:
        self._play(self.gestures.hold(self._model.visible))

    def play(self, move: Move) -> None:
        """Play a move of the mouse or the keys. If the player wants it, a chord places flags."""
        may_flag = self.gestures.habits.chord_flags and isinstance(move, Chord)
        if may_flag and (flags := flags_for_chord(self._model.visible, move)):
            self._model.play_marks(flags)
        else:
            self._model.play(move)

    def _play(self, move: Move | None) -> None:
        if move:
            self.play(move)
        self._show_pressed()

    def release_all(self) -> None:
        self.gestures.cancel()
        self._show_pressed()

    def _button(self, event: QMouseEvent) -> Button | None:
        button = _BUTTONS.get(event.button())
        if button is not Button.LEFT:
            return button
        if event.type() in _PRESSES:
            control = event.modifiers() & Qt.KeyboardModifier.MetaModifier  # Control, on macOS.
            as_right = control and system.is_macos()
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
