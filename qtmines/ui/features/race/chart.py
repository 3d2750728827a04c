"""The chart of a finished race: each side's progress over time."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
)
from PySide6.QtWidgets import QLabel

from qtmines.analysis.racing import Turn, lead_ms
from qtmines.play.pace import Pace
from qtmines.ui.base.theme import Looks
from qtmines.ui.features.race import text
from qtmines.ui.features.race.bars import SIDE_COLOURS
from qtmines.ui.features.race.scoreboard import Score
from qtmines.ui.text import formatting

PLAYER, RIVAL = 0, 1
_STEPS = 40
"""How many presses of an arrow key cross the chart."""
_PLOT_LINES, _MARGIN = 6.5, 5
_STYLES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DotLine)


class RaceChart(QLabel):
    """Draws both paces above their legend. A dot on one of them marks the moment to open.

    It is a label so that its text grows with the panel's.
    """

    picked = Signal(int, int)
    """It carries the side, and the time in ms at which to open that side's game."""
    said = Signal(str)

    def __init__(self, looks: Looks) -> None:
        super().__init__()
        self._looks = looks
        self._score: Score | None = None
        self._turn: Turn | None = None
        self._side, self._at_ms = PLAYER, 0
        self._has_won = False, False
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_race(self, score: Score, turn: Turn | None, has_won: bool) -> None:
        """Show a race, with the dot where it turned, or else at the end of the player's game."""
        if score is not self._score:
            self._side, self._at_ms = PLAYER, turn.from_ms if turn else score.at_ms
        self._score, self._turn, self._has_won = score, turn, (has_won, score.rival.has_won)
        either = self.tr("Click a line to watch that moment.")
        own = self.tr("Click to watch that moment of your game. Your rival’s moves are not known.")
        self.setToolTip(either if score.rival.moves else own)
        self.setAccessibleName(
            self.tr("Chart of the race. The arrows choose a moment and a game, and Enter opens it.")
        )
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, round((_PLOT_LINES + 2.5) * self.fontMetrics().height()))

    minimumSizeHint = sizeHint

    def point_of(self, side: int, at_ms: int) -> QPointF:
        """Return where a side's line is at a time."""
        plot, score = self._plot().adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN), self._score
        assert score
        across = at_ms / (max(self._end_of(PLAYER), self._end_of(RIVAL)) or 1)
        up = self._pace_of(side).solved_at(at_ms) / max(
            score.own.solved, score.rival.pace.solved, 1
        )
        return QPointF(plot.left() + across * plot.width(), plot.bottom() - up * plot.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._score is None:
            return
        color, plot = self._looks.theme.color, self._plot()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(color("border"))
            painter.drawRoundedRect(plot, 3, 3)
            if turn := self._turn:
                left, right = (self.point_of(PLAYER, ms).x() for ms in (turn.from_ms, turn.to_ms))
                band = QRectF(left, plot.top() + 1, right - left, plot.height() - 2)
                shade = color("muted")
                shade.setAlphaF(0.25)
                painter.fillRect(band, shade)
            for side in (RIVAL, PLAYER):
                self._draw_side(painter, self._score, side)
            if self.hasFocus() or self.underMouse():
                painter.setPen(QPen(color("text"), 1.5))
                painter.setBrush(color(SIDE_COLOURS[self._side]))
                painter.drawEllipse(self.point_of(self._side, self._at_ms), 4, 4)
                corner = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom
                painter.drawText(plot.adjusted(0, 0, -4, 0), corner, formatting.tenths(self._at_ms))

    def _draw_side(self, painter: QPainter, score: Score, side: int) -> None:
        """Draw a side's line, and its row of the legend."""
        color, metrics = self._looks.theme.color, self.fontMetrics()
        end_ms, line, points = self._end_of(side), metrics.height(), self.width() // 3
        painter.setPen(QPen(color(SIDE_COLOURS[side]), 2, _STYLES[side]))
        times = (end_ms * point // points for point in range(points + 1))
        painter.drawPolyline(QPolygonF([self.point_of(side, at_ms) for at_ms in times]))
        row = QRectF(0, (_PLOT_LINES + 0.2 + side) * line, self.width() - _MARGIN, line)
        row.setLeft(1.8 * line)
        middle = row.center().y()
        painter.drawLine(QPointF(_MARGIN, middle), QPointF(1.4 * line, middle))
        time = formatting.seconds(end_ms) if self._has_won[side] else self.tr("did not finish")
        room = round(row.width() - metrics.horizontalAdvance(time) - line / 2)
        name = metrics.elidedText(text.names(score.rival)[side], Qt.TextElideMode.ElideRight, room)
        painter.setPen(color("text"))
        painter.drawText(row, Qt.AlignmentFlag.AlignLeft, name)
        painter.drawText(row, Qt.AlignmentFlag.AlignRight, time)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Put the dot on the line that is nearest to the pointer."""
        if self._score:
            plot, at = self._plot(), event.position()
            across = (at.x() - plot.left() - _MARGIN) / (plot.width() - 2 * _MARGIN)
            at_ms = round(across * max(self._end_of(PLAYER), self._end_of(RIVAL)))

            def distance(side: int) -> float:
                return (self.point_of(side, self._within(side, at_ms)) - at).manhattanLength()

            self._move_to(min(self._sides(), key=distance), at_ms)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        self.picked.emit(self._side, self._at_ms)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, keys = event.key(), Qt.Key
        if key in (keys.Key_Return, keys.Key_Enter, keys.Key_Space):
            self.picked.emit(self._side, self._at_ms)
            return
        if key in (keys.Key_Left, keys.Key_Right):
            step_ms = -(-self._end_of(self._side) // _STEPS)
            self._move_to(
                self._side, self._at_ms + (step_ms if key == keys.Key_Right else -step_ms)
            )
        elif key in (keys.Key_Up, keys.Key_Down):
            self._move_to(self._sides()[0 if key == keys.Key_Up else -1], self._at_ms)
        else:
            super().keyPressEvent(event)
            return
        self._say_moment()

    def leaveEvent(self, event: QEvent) -> None:
        self.update()

    def _say_moment(self) -> None:
        if score := self._score:
            line = self.tr("{name} at {time}. You: {lead}.")
            lead = text.lead(lead_ms(score.own, score.rival, min(self._at_ms, score.at_ms)))
            name, time = text.names(score.rival)[self._side], formatting.tenths(self._at_ms)
            self.said.emit(line.format(name=name, time=time, lead=lead))

    def _move_to(self, side: int, at_ms: int) -> None:
        self._side, self._at_ms = side, self._within(side, at_ms)
        self.update()

    def _sides(self) -> tuple[int, ...]:
        """Return the sides whose games can be opened."""
        return (PLAYER, RIVAL) if self._score and self._score.rival.moves else (PLAYER,)

    def _within(self, side: int, at_ms: int) -> int:
        return min(max(at_ms, 0), self._end_of(side))

    def _end_of(self, side: int) -> int:
        assert self._score
        return self._score.at_ms if side == PLAYER else self._score.rival.time_ms

    def _pace_of(self, side: int) -> Pace:
        assert self._score
        return self._score.own if side == PLAYER else self._score.rival.pace

    def _plot(self) -> QRectF:
        return QRectF(
            2.5, 2.5, self.width() - 5, round(_PLOT_LINES * self.fontMetrics().height()) - 4
        )
