"""The pages for progress and for the history."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from qtmines.analysis.report import Entry
from qtmines.storage.history import History
from qtmines.ui.base.dialogs import while_alive
from qtmines.ui.base.theme import Theme
from qtmines.ui.features.statistics.table import FIGURES, GamesTable
from qtmines.ui.game.archive import Archive

if TYPE_CHECKING:
    from qtmines.ui.features.statistics.plot import Plot

_PAGE = 200


class Progress(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self._wins: list[Entry] = []
        self.table = GamesTable(
            self.tr("Latest wins"), ("date", *(key for key in FIGURES if key != "bbbv"))
        )
        self.table.games.counts_down = True  # The newest is first, under its number in the plot.
        self._column = QVBoxLayout(self)
        self._column.addWidget(self.table, 1)

    @cached_property
    def plot(self) -> "Plot":
        from qtmines.ui.features.statistics.plot import Plot

        plot = Plot(self._theme)
        self._column.insertWidget(0, plot, 3)
        return plot

    def show_wins(self, wins: list[Entry]) -> None:
        self._wins = wins
        self.table.show_games(wins[::-1])
        if self.isVisible():
            self.plot.show_wins(wins)

    def showEvent(self, event: QShowEvent) -> None:
        self.plot.show_wins(self._wins)


class HistoryPage(QWidget):
    """Every game, fetched a page at a time in the order of the sorted column."""

    def __init__(self, archive: Archive) -> None:
        super().__init__()
        self._archive = archive
        self._flagless_wins = False
        self._listing = 0  # Counts the reloads, so that a page of an older one is dropped.
        self.table = GamesTable(self.tr("History"))
        self.table.verticalHeader().hide()
        header = self.table.horizontalHeader()
        header.setSortIndicator(0, Qt.SortOrder.DescendingOrder)
        header.setSortIndicatorShown(True)
        header.sortIndicatorChanged.connect(lambda: self.reload(self._flagless_wins))
        QVBoxLayout(self).addWidget(self.table)

    def reload(self, flagless_wins: bool) -> None:
        self._flagless_wins = flagless_wins
        self._listing += 1
        self.table.games.more = None
        self._fetch(0)

    def _fetch(self, start: int) -> None:
        header = self.table.horizontalHeader()
        question = partial(
            History.entries,
            order=self.table.games.columns[header.sortIndicatorSection()],
            descending=header.sortIndicatorOrder() is Qt.SortOrder.DescendingOrder,
            flagless_wins=self._flagless_wins,
            page=range(start, start + _PAGE),
        )
        self._archive.ask(question, while_alive(self, partial(self._show, self._listing, start)))

    def _show(self, listing: int, start: int, entries: list[Entry]) -> None:
        if listing != self._listing:
            return
        games = self.table.games
        if start:
            games.extend(entries)
        else:
            self.table.show_games(entries)
        games.more = partial(self._fetch, start + _PAGE) if len(entries) == _PAGE else None
