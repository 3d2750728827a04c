"""The page of records: the best wins by time, by speed, by efficiency, and at each 3BV."""

from functools import partial

from PySide6.QtCore import Qt

from qtmines.analysis.report import Entry
from qtmines.storage.history.records import Category, best_games
from qtmines.storage.history.selection import Selection
from qtmines.ui.features.statistics.filtered_page import Ask, FilteredPage
from qtmines.ui.features.statistics.filters import combo_box
from qtmines.ui.features.statistics.table import FIGURES, GamesTable


class RecordsPage(FilteredPage):
    def __init__(self, ask: Ask) -> None:
        super().__init__(ask)
        self.wanted_game: int | None = None
        """The id of the game to select when the table is filled."""
        names = {
            Category.TIME: self.tr("Best times"),
            Category.FLAGLESS: self.tr("Best flagless times"),
            Category.SPEED: self.tr("Best 3BV/s"),
            Category.EFFICIENCY: self.tr("Best efficiency"),
            Category.AT_BBBV: self.tr("Best time at each 3BV"),
        }
        self._categories = list(names)
        self.category = combo_box(self.tr("Kind of record"))
        self.category.addItems(list(names.values()))
        self.category.currentIndexChanged.connect(self._on_category)
        columns = ("date", "kind", "player", "rank", *FIGURES, "needless_guesses")
        self.table = GamesTable(self.tr("Records"), columns)
        self.body.addWidget(self.category, alignment=Qt.AlignmentFlag.AlignLeft)
        self.body.addWidget(self.table)

    def load(self, selection: Selection) -> None:
        category = self._categories[self.category.currentIndex()]
        self.ask(partial(best_games, selection=selection, category=category), self._show)

    def _on_category(self) -> None:
        self.wanted_game = None
        self.reload()

    def _show(self, found: tuple[list[Entry], dict[int, int]]) -> None:
        self.table.show_games(*found, self.wanted_game)
