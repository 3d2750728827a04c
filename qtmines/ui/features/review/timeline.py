"""The timeline of a review, which shows the player's pace and marks each guess and delay."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
)
from PySide6.QtWidgets import QToolTip, QWidget

from qtmines.analysis.moments import Moment
from qtmines.analysis.review import Review
from qtmines.ui.base.theme import Looks
from qtmines.ui.features.review import text as reviews
from qtmines.ui.features.review.symbols import draw_symbol, symbol_of

_REACH = 7
"""How near a click must be to a mark, in pixels."""
_STRETCHES = 24
"""The speed is averaged over each of so many equal stretches of the game."""


class Timeline(QWidget):
    """Draws a game over time. The area is the speed, and the symbols above it are the marks."""

    picked = Signal(int)
    """Emitted with the index of the moment whose mark was clicked."""
    scrubbed = Signal(int)
    stepped = Signal(int)

    def __init__(self, looks: Looks) -> None:
        super().__init__()
        self._looks = looks
        self._review: Review | None = None
        self._marks: Sequence[Moment] = ()
        self._at_ms = 0
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFixedHeight(round(3.6 * self.fontMetrics().height()))

    def show_review(self, found: Review | None, marks: Sequence[Moment]) -> None:
        self._review, self._marks = found, marks
        self.update()

    def show_time(self, at_ms: int) -> None:
        if round(self._x(at_ms)) != round(self._x(self._at_ms)):
            self.update()
        self._at_ms = at_ms

    def paintEvent(self, event: QPaintEvent) -> None:
        color, line = self._looks.theme.color, self.fontMetrics().height()
        plot = QRectF(self.rect()).adjusted(1, line, -1, -1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(color("text"), 2) if self.hasFocus() else QPen(color("border")))
            painter.setBrush(color("button"))
            painter.drawRoundedRect(plot, 3, 3)
            if self._review is None:
                return
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(color("accent"))
            painter.drawPolygon(self._pace(self._review, plot))
            # The bars come first, so that they hide no symbol.
            for moment in sorted(self._marks, key=lambda mark: not mark.length_ms):
                self._draw_mark(painter, moment, line)
            painter.setPen(QPen(color("text"), 2))
            x = self._x(self._at_ms)
            painter.drawLine(QPointF(x, plot.top() - 2), QPointF(x, plot.bottom()))

    def _pace(self, found: Review, plot: QRectF) -> QPolygonF:
        """Outline the speed over time. The scale ignores the burst of the first click."""
        times = sorted({found.time_ms * n // _STRETCHES for n in range(_STRETCHES + 1)})
        solved_at = found.pace.solved_at
        speeds = [(a, b, (solved_at(b) - solved_at(a)) / (b - a)) for a, b in pairwise(times)]
        top = max((speed for *_, speed in speeds[1:]), default=0) or 1
        points = [
            QPointF(
                self._x((a + b) // 2), plot.bottom() - 0.9 * plot.height() * min(1, speed / top)
            )
            for a, b, speed in speeds
        ]
        ends = (QPointF(self._x(ms), plot.bottom()) for ms in (found.time_ms, 0))
        return QPolygonF([*points, *ends])

    def _draw_mark(self, painter: QPainter, moment: Moment, line: int) -> None:
        x = self._x(moment.ms)
        place = QRectF(x - line / 2, 0, line, line)
        if moment.length_ms or moment.clicks:
            end = self._x(moment.end_ms)
            place.setCoords(min(self._x(moment.end_ms - moment.length_ms), end - 1.5), 0, end, line)
        draw_symbol(painter, symbol_of(moment), place, self._looks.theme)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (place := self._mark_at(event.position().x())) is None:
            self.mouseMoveEvent(event)
        else:
            self.picked.emit(place)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._review:
            share = (event.position().x() - _REACH) / (self.width() - 2 * _REACH)
            self.scrubbed.emit(round(share * self._review.time_ms))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.stepped.emit(1 if event.key() == Qt.Key.Key_Right else -1)
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        place = self._mark_at(event.x()) if isinstance(event, QHelpEvent) else None
        if isinstance(event, QHelpEvent) and place is not None:
            QToolTip.showText(event.globalPos(), reviews.title(self._marks[place]), self)
            return True
        return super().event(event)

    def _mark_at(self, x: float) -> int | None:
        gaps = ((abs(self._x(mark.end_ms) - x), place) for place, mark in enumerate(self._marks))
        distance, place = min(gaps, default=(_REACH, 0))
        return place if distance < _REACH else None

    def _x(self, ms: int) -> float:
        whole = self._review.time_ms if self._review else 0
        return _REACH + (self.width() - 2 * _REACH) * ms / (whole or 1)
