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
    """Hand one to `BoardModel.add_overlay`. Later ones lie on top."""

    changed = Signal()

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def remarks(self, cell: int) -> Iterable[str]:
        """What it shows on a cell, in words for a screen reader."""
        raise NotImplementedError

    def clear(self) -> None:
        """The position that it belongs to has left the screen. The board is repainted anyway."""
        raise NotImplementedError
