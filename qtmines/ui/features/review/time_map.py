"""The layer that shows on the board where a game's time was spent, with the pointer's path."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from math import sqrt

from PySide6.QtCore import QObject, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from qtmines.analysis.time_split import Part
from qtmines.play.pointer import POINTER_UNITS
from qtmines.play.record import Record
from qtmines.ui.board.overlays import Canvas, Overlay
from qtmines.ui.features.review.symbols import PART_COLOURS
from qtmines.ui.settings.store import switch
from qtmines.ui.text import formatting
from qtmines.ui.text.time_parts import part_label

TIME_MAP = switch("review/time_map", True)
_MOST_POINTS = 5000
"""A longer path is thinned to about so many points, so that it is quick to paint."""
_VEIL = 0.6
"""The opacity of the veil that fades the board, so that the layer stands out."""
_LARGEST_RADIUS = 0.75
_FULL_DISC_MS = 1000
"""The least time that gets the largest disc, so that a game with no delay shows none."""


class TimeMap(Overlay):
    """Draws a disc on each cell that was clicked. Its area is the time that led up to that."""

    def __init__(self, record: Record, parent: QObject) -> None:
        super().__init__(parent)
        self._record = record
        self._times: dict[int, Counter[Part]] | None = None
        self._longest_ms = _FULL_DISC_MS

    @cached_property
    def _path(self) -> QPolygonF:
        path = self._record.traced_pointer()
        steps = path[:: 1 + len(path) // _MOST_POINTS]
        return QPolygonF([QPointF(x / POINTER_UNITS, y / POINTER_UNITS) for _, x, y in steps])

    def show(self, times: dict[int, Counter[Part]] | None) -> None:
        if times is not self._times:
            self._times = times
            totals = (parts.total() for parts in (times or {}).values())
            self._longest_ms = max(_FULL_DISC_MS, max(totals, default=0))
            self.changed.emit()

    def clear(self) -> None:
        """Keep the layer. It is of the whole game, and the review says when it is shown."""

    def remarks(self, cell: int) -> Iterator[str]:
        for part, ms in (self._times or {}).get(cell, Counter()).most_common(2):
            if ms:
                yield f"{part_label(part).name} {formatting.tenths(ms)}"

    def paint(self, canvas: Canvas) -> None:
        if self._times is None:
            return
        painter, block, color = canvas.painter, canvas.block, canvas.tiles.theme.color
        painter.save()
        painter.translate(canvas.corner)
        painter.scale(canvas.tiles.side, canvas.tiles.side)
        painter.translate(-block.topLeft())
        painter.setClipRect(QRectF(block), Qt.ClipOperation.IntersectClip)
        veil = color("open")
        veil.setAlphaF(_VEIL)
        painter.fillRect(block, veil)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(color("muted"), 0))
        painter.drawPolyline(self._path)
        painter.setPen(Qt.PenStyle.NoPen)
        size = canvas.position.size
        # A disc reaches into the cells around its own.
        around = block.adjusted(-1, -1, 1, 1) & QRect(0, 0, size.width, size.height)
        for cell in canvas._replace(block=around).cells():
            if parts := self._times.get(cell):
                self._draw_disc(painter, QPointF(*size.xy(cell)) + QPointF(0.5, 0.5), parts)
        painter.restore()

    def _draw_disc(self, painter: QPainter, centre: QPointF, parts: Counter[Part]) -> None:
        """Draw a cell's time, in the colour of its largest part."""
        [(largest, _)] = parts.most_common(1)
        radius = _LARGEST_RADIUS * sqrt(parts.total() / self._longest_ms)
        fill = QColor(PART_COLOURS[largest])
        fill.setAlphaF(0.3 if largest is Part.STEADY else 0.85)
        painter.setBrush(fill)
        painter.drawEllipse(centre, radius, radius)
