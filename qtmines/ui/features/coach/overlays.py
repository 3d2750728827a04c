"""What the coach draws over the board."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QObject, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from qtmines.engine.visible import CLOSED
from qtmines.solver.probability import Solution
from qtmines.ui.board.model import BoardModel
from qtmines.ui.board.overlays import Canvas, Overlay
from qtmines.ui.board.tiles import Tiles
from qtmines.ui.text import phrases, wording

# Each is the name of a picture of the theme.
CLUE, SAFE, SAFEST, PROVED_MINE, DOUBTED = "clue", "safe", "safest", "proved_mine", "doubted"
_SAFE, _MINE, _UNSURE = QColor("#17742f"), QColor("#b31f1f"), QColor("#2a5288")


class MarkOverlay(Overlay):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.marks: dict[int, str] = {}

    def show(self, marks: dict[int, str]) -> None:
        if marks != self.marks:
            self.marks = marks
            self.changed.emit()

    def clear(self) -> None:
        self.marks = {}

    def paint(self, canvas: Canvas) -> None:
        for cell, mark in self.marks.items():
            canvas.draw(cell, canvas.tiles.named(mark))

    def remarks(self, cell: int) -> Iterator[str]:
        if cell in self.marks:
            yield {
                CLUE: self.tr("highlighted"),
                SAFE: self.tr("safe"),
                SAFEST: self.tr("safest guess"),
                PROVED_MINE: self.tr("proved to be a mine"),
                DOUBTED: self.tr("wrong flag"),
            }[self.marks[cell]]


class ProbabilityOverlay(Overlay):
    """It leaves the cells that have a mark to that."""

    def __init__(self, model: BoardModel, marks: MarkOverlay) -> None:
        super().__init__(model)
        self._model, self._marks = model, marks
        self.odds: Solution | None = None

    def show(self, odds: Solution | None) -> None:
        if odds is not self.odds:
            self.odds = odds
            self.changed.emit()

    def clear(self) -> None:
        self.odds = None

    def paint(self, canvas: Canvas) -> None:
        if self.odds is None:
            return
        for cell in canvas.cells():
            if canvas.position.cells[cell] in CLOSED and cell not in self._marks.marks:
                text = wording.chance(self.odds, cell)
                canvas.draw(cell, canvas.tiles.extra(("chance", text), partial(_badge, text)))

    def remarks(self, cell: int) -> Iterator[str]:
        if self.odds and self._model.visible.cells[cell] in CLOSED:
            yield phrases.chance(wording.chance(self.odds, cell))


def _badge(text: str, tiles: Tiles) -> QPixmap:
    side = tiles.side
    badge = tiles.theme.pixmap((), side, tiles.ratio)
    plate = QRectF(0.06 * side, 0.2 * side, 0.88 * side, 0.58 * side)
    with QPainter(badge) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush({"0": _SAFE, "100": _MINE}.get(text, _UNSURE))
        painter.drawRoundedRect(plate, 3, 3)
        font = painter.font()
        font.setBold(True)
        font.setPixelSize(max(5, int(side * (0.46 if len(text) < 3 else 0.37))))
        painter.setFont(font)
        painter.setPen(Qt.GlobalColor.white)
        painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, text)
    return badge
