"""Draws a few cells with the theme's own tiles, to illustrate a rule."""

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap

from qtmines.ui.board.tiles import CURSOR, POINTER, Tiles

_POINTER_SHARE = 0.7
"""The size of the mouse pointer, as a share of a cell."""


def draw_cells(
    tiles: Tiles,
    drawing: str,
    *,
    ringed: tuple[int, int] | None = None,
    pointed_at: tuple[int, int] | None = None,
) -> QPixmap:
    """Draw rows of the board's symbols, which are separated by spaces in `drawing`."""
    rows, side = drawing.encode().split(), tiles.side
    picture = QPixmap(QSize(len(rows[0]), len(rows)) * side * tiles.ratio)
    picture.setDevicePixelRatio(tiles.ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        for y, row in enumerate(rows):
            for x, symbol in enumerate(row):
                painter.drawPixmap(x * side, y * side, tiles[symbol])
        painter.setPen(tiles.theme.color("border"))
        painter.drawRect(0, 0, len(rows[0]) * side - 1, len(rows) * side - 1)
        if ringed:
            painter.drawPixmap(QPointF(*ringed) * side, tiles[CURSOR])
        if pointed_at:
            pointer = Tiles(tiles.theme, round(side * _POINTER_SHARE), tiles.ratio)[POINTER]
            painter.drawPixmap((QPointF(*pointed_at) + QPointF(0.65, 0.6)) * side, pointer)
    return picture
