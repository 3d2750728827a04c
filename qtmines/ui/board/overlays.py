"""Layers that a feature draws over the cells."""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QObject, QPoint, QRect, Signal
from PySide6.QtGui import QPainter, QPixmap

from qtmines.engine.visible import Position
from qtmines.ui.board.tiles import Tiles


class Canvas(NamedTuple):
    """A block of cells that is being painted, with its first cell at `corner`."""

    painter: QPainter
    tiles: Tiles
    position: Position
    block: QRect
    corner: QPoint

    def cells(self) -> Iterator[int]:
        block = self.block
        rows, columns = (
            range(block.top(), block.bottom() + 1),
            range(block.left(), block.right() + 1),
        )
        return (self.position.size.cell(x, y) for y, x in product(rows, columns))

    def draw(self, cell: int, picture: QPixmap) -> None:
        """Draw over a cell, if it is in the block."""
        at = QPoint(*self.position.size.xy(cell))
        if self.block.contains(at):
            place = self.corner + (at - self.block.topLeft()) * self.tiles.side
            self.painter.drawPixmap(place, picture)


class Overlay(QObject):
    """A layer that is drawn over the cells once it is handed to `BoardModel.add_overlay`."""

    changed = Signal()

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def remarks(self, cell: int) -> Iterable[str]:
        """Return what the layer shows on a cell, in words for a screen reader."""
        return ()

    def clear(self) -> None:
        """Forget what is drawn, because the board now shows another game or position."""
        raise NotImplementedError
