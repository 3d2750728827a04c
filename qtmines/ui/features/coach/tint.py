"""The probabilities on the board: a tint, with figures where they differ."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPixmap

from qtmines.analysis.coaching import Chances
from qtmines.engine.visible import CLOSED, Position
from qtmines.ui.board.overlays import Canvas, Overlay
from qtmines.ui.board.tiles import Tiles
from qtmines.ui.explain.overlay import INK, SlideOverlay
from qtmines.ui.text import formatting, speech

_SAFE = QColor("#17742f")
_STOPS = ((0, "#fff4f1"), (25, "#fbc9bf"), (50, "#f2907f"), (75, "#c73a2c"), (100, "#8f1420"))
"""The tint at each chance in per cent. It darkens, so that it reads without colour too."""
_DARK_FROM = 66
_FAR_OPACITY = 0.3
_SMALLEST_WITH_SIGN = 20
"""The side of the smallest cell that has room for a per cent sign, in pixels."""
_SIGN_SHARE = 0.7
"""The size of the per cent sign, as a share of that of the digits."""


class ProbabilityOverlay(Overlay):
    """Tints each covered cell by its chance of a mine, except under a proof or a mark."""

    def __init__(self, slides: SlideOverlay, parent: QObject) -> None:
        super().__init__(parent)
        self._slides = slides
        self.shown: tuple[Position, Chances] | None = None
        self.labels_far_cell = False
        """Whether one cell far from the numbers shows its figure, which a hidden panel cannot."""

    def show(self, shown: tuple[Position, Chances] | None) -> None:
        if shown is not self.shown:
            self.shown = shown
            self.changed.emit()

    def clear(self) -> None:
        self.shown = None

    def makes_way(self) -> bool:
        return bool(self._slides.slide and self._slides.slide.letters)

    def paint(self, canvas: Canvas) -> None:
        if self.shown is None or self.makes_way():
            return
        position, chances = self.shown
        sample = chances.far_cell if self.labels_far_cell else None
        for cell in canvas.cells():
            if position.cells[cell] in CLOSED and not self._slides.covers(cell):
                figure = formatting.chance(chances.solution, cell)
                draw = _plate if chances.frontier[cell] or cell == sample else _wash
                canvas.draw(cell, canvas.tiles.extra((draw, figure), partial(draw, figure)))

    def remarks(self, cell: int) -> Iterator[str]:
        if self.shown and self.shown[0].cells[cell] in CLOSED:
            yield speech.chance(formatting.chance(self.shown[1].solution, cell))


def tint(figure: str) -> QColor:
    """Return the colour for a cell, given its chance of a mine as text, such as "25" or "<1"."""
    if figure == "0":
        return _SAFE
    per_cent = int(figure.lstrip("~<>"))
    (low, first), (high, second) = next(pair for pair in pairwise(_STOPS) if per_cent <= pair[1][0])
    share = (per_cent - low) / (high - low)
    ends = [(each.red(), each.green(), each.blue()) for each in (QColor(first), QColor(second))]
    red, green, blue = (round(a + share * (b - a)) for a, b in zip(*ends, strict=True))
    return QColor(red, green, blue)


def _wash(figure: str, tiles: Tiles) -> QPixmap:
    """Draw a far cell's tint. It reaches the edges, so that all far cells make one even area."""
    picture, colour = tiles.theme.pixmap((), tiles.side, tiles.ratio), QColor(tint(figure))
    colour.setAlphaF(_FAR_OPACITY)
    picture.fill(colour)
    return picture


def _plate(figure: str, tiles: Tiles) -> QPixmap:
    side = tiles.side
    picture = tiles.theme.pixmap((), side, tiles.ratio)
    plate = QRectF(0.07 * side, 0.07 * side, 0.86 * side, 0.86 * side)
    is_dark = figure == "0" or int(figure.lstrip("~<>")) >= _DARK_FROM
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(tint(figure))
        painter.drawRoundedRect(plate, side / 10, side / 10)
        painter.setPen(QColor("white" if is_dark else INK))
        _write(painter, plate, figure, "%" if side >= _SMALLEST_WITH_SIGN else "")
    return picture


def _write(painter: QPainter, plate: QRectF, figure: str, sign: str) -> None:
    """Write a figure and its smaller sign in the middle of a plate, as large as they fit."""
    large, small = painter.font(), painter.font()
    large.setBold(True)
    for pixels in range(max(5, int(plate.width() * 0.46)), 4, -1):
        large.setPixelSize(pixels)
        small.setPixelSize(round(pixels * _SIGN_SHARE))
        digits = QFontMetricsF(large).horizontalAdvance(figure)
        width = digits + QFontMetricsF(small).horizontalAdvance(sign)
        if width <= 0.94 * plate.width():
            break
    start = plate.center() + QPointF(-width, QFontMetricsF(large).capHeight()) / 2
    painter.setFont(large)
    painter.drawText(start, figure)
    painter.setFont(small)
    painter.drawText(start + QPointF(digits, 0), sign)
