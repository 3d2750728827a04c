"""Draws short animations over the board. The cells beneath never wait for one, and never move."""

from collections.abc import Callable
from math import cos, pi, sin, sqrt, tau
from typing import NamedTuple

from PySide6 import QtGui
from PySide6.QtCore import QObject, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QTableView

from qtmines.engine.game import State
from qtmines.engine.moves import Hint, Outcome
from qtmines.ui.base.theme import Theme
from qtmines.ui.board.model import BoardModel

SMALLEST_FLOOD = 9
"""The fewest opened cells that count as a flood. A chord alone opens eight at most."""
_FIRE, _GOLD = QColor("#ff7a1a"), QColor("#ffd43b")
_SPARKS = 28
_RING = 0.035

# An animation draws around the origin, within a circle of radius 1, at a progress from 0 to 1.
_Draw = Callable[[QPainter, Theme, float], None]


def _ripple(painter: QPainter, theme: Theme, progress: float) -> None:
    painter.setOpacity(0.5 * (1 - progress))
    painter.setPen(QPen(theme.color("accent"), _RING))
    for share in (0.95, 0.65):
        painter.drawEllipse(QPointF(), share * progress, share * progress)


def _blast(painter: QPainter, theme: Theme, progress: float) -> None:
    radius = max(0.01, sqrt(progress))
    fire = QtGui.QRadialGradient(QPointF(), radius)  # Importing the class would slow the start.
    fire.setStops([(0, QColor("white")), (0.3, _GOLD), (0.7, _FIRE), (1, QColor(255, 80, 0, 0))])
    painter.setOpacity(1 - progress)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(fire)
    painter.drawEllipse(QPointF(), radius, radius)


def _fireworks(painter: QPainter, theme: Theme, progress: float) -> None:
    colors = (_GOLD, _FIRE, theme.color("number_2"), theme.color("number_4"))
    painter.setOpacity(min(1, 2 * (1 - progress)))
    painter.setPen(Qt.PenStyle.NoPen)
    for ring, reach in enumerate((0.95, 0.7, 0.45)):
        for spark in range(_SPARKS):
            angle = tau * (spark + ring / 3) / _SPARKS
            painter.setBrush(colors[(spark + ring) % len(colors)])
            painter.drawEllipse(
                QPointF(cos(angle), sin(angle)) * reach * sqrt(progress), 0.02, 0.02
            )


def _target(painter: QPainter, theme: Theme, progress: float) -> None:
    radius = 0.9 - 0.72 * progress
    for color, width in ((QColor("black"), 0.07), (_GOLD, 0.04)):
        painter.setPen(QPen(color, width))
        painter.drawEllipse(QPointF(), radius, radius)


def _fizzle(painter: QPainter, theme: Theme, progress: float) -> None:
    """Draw sparks that fly out as a blast begins, and are pulled back in."""
    reach = 0.25 + 0.7 * sin(pi * sqrt(progress))
    painter.setOpacity(min(1, 3 * (1 - progress)))
    painter.setPen(QPen(QColor("black"), 0.012))
    painter.setBrush(_GOLD)
    for spark in range(_SPARKS // 2):
        angle = tau * (2 * spark / _SPARKS + progress / 8)
        painter.drawEllipse(QPointF(cos(angle), sin(angle)) * reach, 0.04, 0.04)


class _Flourish(NamedTuple):
    draw: _Draw
    centre: QPointF
    radius: float
    """The animation's radius. Like the centre, it is measured in cells."""
    duration_ms: int


class Animations(QObject):
    def __init__(self, view: QTableView, model: BoardModel) -> None:
        super().__init__(view)
        self.enabled = True
        self._view, self._model = view, model
        self._flourish: _Flourish | None = None
        self.timeline = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self.timeline.valueChanged.connect(self._repaint)
        self.timeline.finished.connect(self._stop)
        model.played.connect(self._on_played)
        model.modelReset.connect(self._stop)
        model.paused_changed.connect(self._stop)

    def paint(self, painter: QPainter, theme: Theme) -> None:
        """Draw the running animation. Its first frame is skipped, so that the move shows sooner."""
        if (flourish := self._flourish) and self.timeline.currentTime():
            side = self._view.rowHeight(0)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(flourish.centre * side - self._scrolled())
            painter.scale(flourish.radius * side, flourish.radius * side)
            flourish.draw(painter, theme, self.timeline.currentValue())

    def _on_played(self, outcome: Outcome) -> None:
        if self._flourish and self._flourish.draw is _ripple:
            self._stop()  # Painting the ripple would slow down a fast player's next click.
        if self.enabled and (flourish := self._choose(outcome)):
            self._stop()
            self._flourish = flourish
            self.timeline.setDuration(flourish.duration_ms)
            self.timeline.start()

    def _choose(self, outcome: Outcome) -> _Flourish | None:
        if outcome.move is None:
            return None
        centre = QPointF(outcome.move.x + 0.5, outcome.move.y + 0.5)
        if outcome.ended and self._model.session.game.state is State.WON:
            shown, side = QRectF(self._view.viewport().rect()), self._view.rowHeight(0)
            shown.translate(self._scrolled())
            return _Flourish(_fireworks, shown.center() / side, shown.width() / side / 1.6, 900)
        if outcome.hit:
            x, y = self._model.visible.size.xy(outcome.changed[-1][0])
            return _Flourish(_blast, QPointF(x + 0.5, y + 0.5), 3, 450)
        if outcome.defused:
            x, y = self._model.visible.size.xy(outcome.defused[-1])
            return _Flourish(_fizzle, QPointF(x + 0.5, y + 0.5), 2, 600)
        if isinstance(outcome.move, Hint):
            return _Flourish(_target, centre, 3, 600)
        if outcome.opened >= SMALLEST_FLOOD:
            return _Flourish(_ripple, centre, min(8, sqrt(outcome.opened) * 0.7), 300)
        return None

    def _scrolled(self) -> QPointF:
        return QPointF(self._view.horizontalOffset(), self._view.verticalOffset())

    def _stop(self) -> None:
        self.timeline.stop()
        self._repaint()
        self._flourish = None

    def _repaint(self) -> None:
        if flourish := self._flourish:
            side = self._view.rowHeight(0)
            centre = flourish.centre * side - self._scrolled()
            # A ripple reaches only as far as its progress, so no more need be painted.
            share = min(1, self.timeline.currentValue() + _RING) if flourish.draw is _ripple else 1
            reach = QPointF(1, 1) * (share * flourish.radius * side + 2)
            self._view.viewport().update(QRectF(centre - reach, centre + reach).toAlignedRect())
