"""The probabilities on the board: a tint, with figures where they differ."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QObject, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from qtmines.analysis.coaching import Chances
from qtmines.engine.visible import CLOSED, Position
from qtmines.ui.board.overlays import Canvas, Overlay
from qtmines.ui.board.tiles import Tiles
from qtmines.ui.explain.overlay import INK, SlideOverlay
from qtmines.ui.text import formatting, speech

_SAFE = QColor("#17742f")
_STOPS = (
    (0, "#c9f0a0"),
    (15, "#f3e58a"),
    (30, "#f7b95c"),
    (50, "#f0873f"),
    (75, "#c73a2c"),
    (100, "#8f1420"),
)
"""The tint at each chance in per cent. It darkens, so that it reads without colour too."""
_DARK_FROM = 66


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
                look = (
                    formatting.chance(chances.solution, cell),
                    chances.frontier[cell] or cell == sample,
                )
                canvas.draw(cell, canvas.tiles.extra(("chance", look), partial(_plate, *look)))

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


def _plate(figure: str, has_figure: int, tiles: Tiles) -> QPixmap:
    side = tiles.side
    picture = tiles.theme.pixmap((), side, tiles.ratio)
    inset = side * (0.07 if has_figure else 0.3)  # The far cells are many, and must not shout.
    plate = QRectF(inset, inset, side - 2 * inset, side - 2 * inset)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(tint(figure))
        painter.drawRoundedRect(plate, side / 10, side / 10)
        if has_figure:
            font = painter.font()
            font.setBold(True)
            font.setPixelSize(max(5, int(side * (0.42 if len(figure) < 3 else 0.35))))
            painter.setFont(font)
            is_dark = figure == "0" or int(figure.lstrip("~<>")) >= _DARK_FROM
            painter.setPen(QColor("white" if is_dark else INK))
            painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, figure)
    return picture
