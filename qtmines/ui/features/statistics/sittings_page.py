"""The page that lists the player's sittings, the latest first."""

from functools import partial

from qtmines.analysis.measures import Unit
from qtmines.storage.history.selection import Selection
from qtmines.storage.history.sittings import Sitting, sittings
from qtmines.ui.base.text_table import TextTable
from qtmines.ui.base.widgets import label, muted
from qtmines.ui.features.statistics.filtered_page import Ask, FilteredPage
from qtmines.ui.features.statistics.table import date_text
from qtmines.ui.text import formatting
from qtmines.ui.text.measures import figure


class SittingsPage(FilteredPage):
    def __init__(self, ask: Ask) -> None:
        super().__init__(ask)
        about = self.tr(
            "A sitting ends after half an hour without a game. 3BV/s counts lost games."
        )
        self.table = TextTable(self.tr("Sittings"))
        self.body.addWidget(muted(label(lambda: about, wrap=True)))
        self.body.addWidget(self.table)

    def load(self, selection: Selection) -> None:
        self.ask(partial(sittings, selection=selection), self._show)

    def _show(self, found: list[Sitting]) -> None:
        titles = [
            *(self.tr("Length"), self.tr("Games"), self.tr("Wins")),
            *(self.tr("Best time"), self.tr("Mean 3BV/s")),
        ]
        rows = [
            [
                date_text(began_at),
                formatting.clock(ended_at - began_at),
                figure(Unit.COUNT, totals.games),
                figure(Unit.COUNT, totals.wins),
                figure(Unit.TIME, totals.best_ms),
                figure(Unit.RATE, totals.speed),
            ]
            for began_at, ended_at, totals in found
        ]
        self.table.show_rows(titles, rows)
        self.table.setCurrentCell(0, 0)
