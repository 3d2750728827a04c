"""The figures of the sitting under way, beside the player's usual ones."""

import time
from functools import partial

from PySide6.QtCore import QLocale, Signal

from qtmines.analysis.measures import Unit
from qtmines.analysis.report import Report
from qtmines.storage.history import sittings
from qtmines.ui.game.history_jobs import HistoryJobs
from qtmines.ui.panel.figures import Comparison
from qtmines.ui.text import formatting
from qtmines.ui.text.measures import figure


class SittingTable(Comparison):
    counted = Signal()

    def __init__(self, history: HistoryJobs) -> None:
        super().__init__(rows=3)
        self._history = history
        self._after: Report | None = None
        self._found: sittings.AgainstUsual | None = None
        self.hide()

    def describe(self, after: Report | None) -> None:
        """Show the sitting as it is after a game that has been filed, or with None hide it."""
        if after is not self._after:
            self._after, self._found = after, None
            if after:
                count = partial(sittings.this_sitting, kind=after.kind, now=int(time.time()))
                self._history.ask(count, partial(self._keep, after))
        self.setVisible(self._found is not None)
        if self._found:
            self._show(self._found)

    def _keep(self, after: Report, found: sittings.AgainstUsual | None) -> None:
        if after is self._after:
            self._found = found
            self.counted.emit()

    def _show(self, found: sittings.AgainstUsual) -> None:
        (now, usual), count = found, QLocale().toString
        wins = self.tr("{wins} of {games}").format(wins=count(now.wins), games=count(now.games))
        rows = [
            (self.tr("Wins"), wins, self.tr("Practice and restarts are not counted.")),
            (self.tr("Best time"), figure(Unit.TIME, now.best_ms), ""),
            (
                self.tr("Mean 3BV/s"),
                figure(Unit.RATE, now.speed),
                self.tr("All the 3BV that you solved, over all the seconds, in lost games too."),
            ),
        ]
        before = [
            formatting.percent(usual.wins / (usual.games or 1)),
            figure(Unit.TIME, usual.best_ms),
            figure(Unit.RATE, usual.speed),
        ]
        about = self.tr("Your last %Ln game(s) before this sitting.", "", usual.games)
        title = self.tr("This sitting"), self.tr("Usual"), about
        self.compare(title, rows, before if usual.games else [])
