"""The buttons that are down in a replay."""

from functools import partial

from PySide6.QtCore import QObject, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from qtmines.engine.visible import CLOSED, OPEN, Position
from qtmines.play.record import Held
from qtmines.ui.board.overlays import Canvas, Overlay
from qtmines.ui.board.tiles import PRESSED, Tiles


class PressOverlay(Overlay):
    """Draws cells pressed as they were in play, and a small mouse with the buttons held."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pressed: set[int] = set()
        self._cell, self._held = -1, Held(0)

    def show(self, position: Position, pointer: tuple[float, float] | None, held: Held) -> set[int]:
        """Show the buttons that are held at the pointer, and return the cells to paint again."""
        before = self.pressed | {self._cell}
        old, (x, y) = (self._cell, self._held), (int(n // 1) for n in pointer or (-1, -1))
        self.clear()
        if held and position.size.contains(x, y):
            self._cell, self._held = position.size.cell(x, y), held
            is_chord = held not in (Held.LEFT, Held.RIGHT) or position.at(x, y) in OPEN
            cells = [self._cell, *(position.size.neighbours(self._cell) if is_chord else ())]
            if held != Held.RIGHT:
                self.pressed = {cell for cell in cells if position.cells[cell] in CLOSED}
        changed = before | self.pressed | {self._cell}
        return set() if old == (self._cell, self._held) else changed - {-1}

    def clear(self) -> None:
        self.pressed = set()
        self._cell, self._held = -1, Held(0)

    def paint(self, canvas: Canvas) -> None:
        for cell in self.pressed:
            if canvas.position.cells[cell] in CLOSED:
                canvas.draw(cell, canvas.tiles[PRESSED])
        if self._held:
            canvas.draw(self._cell, canvas.tiles.extra(self._held, partial(_mouse, self._held)))


def _mouse(held: Held, tiles: Tiles) -> QPixmap:
    picture = tiles.theme.pixmap((), tiles.side, tiles.ratio)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(tiles.side / 32, tiles.side / 32)
        painter.setPen(QPen(QColor("#16202e"), 1))
        painter.setBrush(Qt.GlobalColor.white)
        painter.drawRoundedRect(QRectF(1, 1, 12, 15), 4, 4)
        for button, left in ((Held.LEFT, 1), (Held.MIDDLE, 5), (Held.RIGHT, 9)):
            painter.setBrush(QColor("#ff5a47" if button in held else "white"))
            painter.drawRoundedRect(QRectF(left, 1, 4, 8), 1.5, 1.5)
    return picture
