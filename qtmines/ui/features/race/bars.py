"""The page beside the board during a race, with a bar for each side."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from qtmines.ui.base.theme import Looks
from qtmines.ui.base.widgets import label
from qtmines.ui.context import Context
from qtmines.ui.features.race import text
from qtmines.ui.features.race.scoreboard import Scoreboard
from qtmines.ui.game.activity import Activity
from qtmines.ui.playing.game_page import GamePage

SIDE_COLOURS = ("accent", "muted")
"""The theme's colours for the player and for the rival."""


class Bars(QLabel):
    """Draws both sides' progress. A screen reader would chatter about Qt's own progress bars."""

    def __init__(self, looks: Looks, scoreboard: Scoreboard) -> None:
        super().__init__()
        self._looks, self._scoreboard = looks, scoreboard

    def shares(self) -> tuple[float, float]:
        """Return how much of the board the player and the rival have solved, from 0 to 1."""
        score = self._scoreboard.score
        theirs = score.rival.pace.solved_at(score.at_ms) if score.has_begun else 0
        whole = score.whole or 1
        return score.own.solved / whole, min(theirs / whole, 1)

    def sizeHint(self) -> QSize:
        return QSize(0, round(3.5 * self.fontMetrics().height()))

    minimumSizeHint = sizeHint

    def paintEvent(self, event: QPaintEvent) -> None:
        metrics, color = self.fontMetrics(), self._looks.theme.color
        line, width = metrics.height(), self.width()
        names = text.names(self._scoreboard.score.rival)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for side, (name, share) in enumerate(zip(names, self.shares(), strict=True)):
                # The names stand above and below, so that the two bars lie together.
                words = QRectF(0, 2.3 * line * side, width, line)
                painter.setPen(color("text"))
                painter.drawText(
                    words, metrics.elidedText(name, Qt.TextElideMode.ElideRight, width)
                )
                painter.setPen(Qt.PenStyle.NoPen)
                for opacity, length in ((0.2, 1.0), (1.0, share)):
                    bar = QRectF(0, (1.1 + 0.6 * side) * line, length * width, 0.5 * line)
                    painter.setOpacity(opacity)
                    painter.setBrush(color(SIDE_COLOURS[side]))
                    painter.drawRoundedRect(bar, 3, 3)


class RacePage(GamePage):
    def __init__(self, context: Context, race: Activity, scoreboard: Scoreboard) -> None:
        super().__init__(context, race)
        self._scoreboard, self._panel = scoreboard, context.panel
        self._bars, self._lead = Bars(context.looks, scoreboard), label(scale=1.25, wrap=True)
        self.progress.addSpacing(6)
        self.progress.addWidget(self._bars)
        self.progress.addWidget(self._lead)
        self.show_goal(lambda: text.goal(scoreboard.score.rival))
        scoreboard.updated.connect(self._show_score)
        scoreboard.begun.connect(self._show_score)
        scoreboard.begun.connect(self.describe)

    def brief(self) -> list[str]:
        lead_ms, words = self._scoreboard.score.lead_ms, self._lead.text()
        shorter = [] if lead_ms is None else [text.signed_lead(lead_ms)]
        return [f"· {form}" for form in (words, *shorter)] if words else []

    def _show_score(self) -> None:
        self._bars.update()
        score = self._scoreboard.score
        lead = text.lead(score.lead_ms) if score.has_begun else ""
        if lead != self._lead.text():
            self._lead.setText(lead)
            if not self._panel.is_open:
                self.changed.emit()
