"""Plots a trend, with a dot for each game and a line for their moving average."""

from math import ceil, floor, isclose, log10

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
)
from PySide6.QtWidgets import QToolTip, QWidget

from qtmines.analysis.measures import Unit
from qtmines.ui.base.theme import Theme
from qtmines.ui.features.statistics.trends import Trend, name_of
from qtmines.ui.text import formatting

Align = Qt.AlignmentFlag
_REACH = 12
"""How near the pointer must be to a game's dot to pick it, in pixels."""
_STEPS = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_PageUp: -10,
    Qt.Key.Key_PageDown: 10,
    Qt.Key.Key_Home: -(10**6),
    Qt.Key.Key_End: 10**6,
}


def ticks_for(values: list[float]) -> list[float]:
    """Choose a few round numbers that span the values, for the ticks of an axis."""
    low, high = min(values), max(values)
    if isclose(low, high):
        low, high = 0, 2 * high or 1
    power = 10.0 ** floor(log10((high - low) / 5))
    step = next(power * n for n in (1, 2, 5, 10) if (high - low) / (power * n) <= 6)
    return [step * n for n in range(floor(low / step), ceil(high / step) + 1)]


class Plot(QWidget):
    moved = Signal()
    """Emitted when another game may have become the chosen one."""
    activated = Signal()

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self.trend = Trend("time_ms", [], [], 0, [])
        self._ticks: list[float] = []
        self._labels: list[str] = []
        self._current = 0
        self._pointed: int | None = None
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setMinimumSize(14 * self.fontMetrics().height(), 8 * self.fontMetrics().height())

    @property
    def chosen(self) -> int | None:
        """The id of the chosen game, or None if the plot is empty."""
        return self.trend.points[self._current].id if self.trend.points else None

    def show_trend(self, trend: Trend, chosen: int | None) -> None:
        self.trend, self._pointed = trend, None
        places = {point.id: place for place, point in enumerate(trend.points)}
        self._current = places.get(chosen or 0, len(places) - 1)
        self._ticks = ticks_for(trend.values) if places else []
        self._labels = [self._tick_text(tick) for tick in self._ticks]
        self.setAccessibleName(self.tr("Plot: {measure}").format(measure=name_of(trend.key)))
        keys = self.tr("Left and Right choose a game, and Enter opens it.")
        self.setAccessibleDescription(formatting.join(trend.in_words(), keys))
        self.update()
        self.moved.emit()

    def dot(self, place: int) -> QPointF:
        return self._at(self._area(), place, self.trend.values[place])

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() is QEvent.Type.ToolTip:
            place = self._near(QPointF(event.pos()))
            text = "" if place is None else self.trend.describe(place)
            QToolTip.showText(event.globalPos(), text, self)
            return True
        if event.type() is QEvent.Type.Leave:
            self._point_at(None)
        return super().event(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(self._near(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        place = self._near(event.position())
        if place is not None and event.button() is Qt.MouseButton.LeftButton:
            self._choose(place)
            self.activated.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, count = event.key(), len(self.trend.points)
        if count and key in _STEPS:
            self._choose(min(max(self._current + _STEPS[Qt.Key(key)], 0), count - 1))
            said = self.trend.describe(self._current)
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, said))
        elif count and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.activated.emit()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        color, trend, area = self._theme.color, self.trend, self._area()
        with QPainter(self) as painter:
            if self.hasFocus():
                painter.setPen(QPen(color("accent"), 2))
                painter.drawRect(self.rect().adjusted(1, 1, -1, -1))
            if not trend.points:
                painter.setPen(color("muted"))
                painter.drawText(self.rect(), Align.AlignCenter, self.tr("Nothing to plot yet."))
                return
            self._draw_axes(painter, area)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            is_dense, faint = len(trend.values) > 100, color("accent")
            faint.setAlphaF(0.6 if is_dense else 0.8)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(faint)
            radius = 2.5 if is_dense else 3.5
            for place, value in enumerate(trend.values):
                painter.drawEllipse(self._at(area, place, value), radius, radius)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(color("text"), 2.2))
            line = [self._at(area, n, y) for n, y in enumerate(trend.averages) if y is not None]
            painter.drawPolyline(QPolygonF(line))
            painter.setPen(QPen(color("warning"), 2))
            marked = self._current if self._pointed is None else self._pointed
            painter.drawEllipse(self.dot(marked), 6, 6)

    def _draw_axes(self, painter: QPainter, area: QRectF) -> None:
        color, line = self._theme.color, self.fontMetrics().height()
        for tick, text in zip(self._ticks, self._labels, strict=True):
            y = round(self._at(area, 0, tick).y())
            painter.setPen(color("border"))
            painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
            painter.setPen(color("muted"))
            beside = QRectF(0, y - line, area.left() - line / 2, 2 * line)
            painter.drawText(beside, Align.AlignRight | Align.AlignVCenter, text)
        below = QRectF(area.left(), area.bottom() + line / 2, area.width(), line)
        if self.hasFocus():
            painter.setPen(color("text"))
            painter.drawText(below, Align.AlignCenter, self.trend.describe(self._current))
            return
        for end, side in ((0, Align.AlignLeft), (-1, Align.AlignRight)):
            painter.drawText(below, side, self.trend.axis_text(end))

    def _tick_text(self, tick: float) -> str:
        scale = {Unit.TIME: 0.001, Unit.SHARE: 100}.get(self.trend.unit, 1)
        places = max(0, -floor(log10((self._ticks[1] - self._ticks[0]) * scale) + 1e-6))
        if self.trend.unit is Unit.SHARE:
            return formatting.percent(tick, places)
        text = formatting.decimal(tick * scale, places)
        return self.tr("{seconds} s").format(seconds=text) if scale < 1 else text

    def _area(self) -> QRectF:
        metrics = self.fontMetrics()
        left, line = max(map(metrics.horizontalAdvance, self._labels), default=0), metrics.height()
        return QRectF(self.rect()).adjusted(left + line, line, -line, -2 * line)

    def _at(self, area: QRectF, place: int, value: float) -> QPointF:
        across = self.trend.across(place)
        up = (value - self._ticks[0]) / (self._ticks[-1] - self._ticks[0])
        return QPointF(area.left() + across * area.width(), area.bottom() - up * area.height())

    def _near(self, pointer: QPointF) -> int | None:
        area = self._area()
        gaps = [
            (self._at(area, place, value) - pointer).manhattanLength()
            for place, value in enumerate(self.trend.values)
        ]
        return gaps.index(min(gaps)) if gaps and min(gaps) <= _REACH else None

    def _point_at(self, place: int | None) -> None:
        if place != self._pointed:
            self._pointed, shapes = place, Qt.CursorShape
            self.setCursor(shapes.ArrowCursor if place is None else shapes.PointingHandCursor)
            self.update()

    def _choose(self, place: int) -> None:
        self._current, self._pointed = place, None
        self.update()
        self.moved.emit()
