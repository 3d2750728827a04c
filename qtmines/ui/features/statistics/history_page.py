"""Every game that the filters let through, a page at a time in the order of the sorted column."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from qtmines.analysis.report import Entry
from qtmines.storage.history.records import ranks
from qtmines.storage.history.selection import Result, Selection
from qtmines.storage.history.store import History
from qtmines.ui.base.widgets import label, muted
from qtmines.ui.features.statistics.filtered_page import Ask
from qtmines.ui.features.statistics.filters import combo_box
from qtmines.ui.features.statistics.table import FIGURES, GamesTable

GAMES_A_PAGE = 200
_COLUMNS = ("date", "kind", "player", "result", "verdict", "rank", *FIGURES, "needless_guesses")


class Listing(NamedTuple):
    """How the history's table is sorted, and where the player is in it."""

    result: int = 0
    column: int = 0
    order: Qt.SortOrder = Qt.SortOrder.DescendingOrder
    row: int = 0
    game: int | None = None


class HistoryPage(QWidget):
    def __init__(self, ask: Ask) -> None:
        super().__init__()
        self._ask, self._selection = ask, Selection()
        self._put_off: Listing | None = None  # Nothing is read until the page is looked at.
        self._reloads = 0  # So that a page of an older listing is dropped.
        names = {
            Result.ANY: self.tr("All results"),
            Result.WON: self.tr("Won"),
            Result.LOST: self.tr("Lost"),
            Result.RESTART: self.tr("Restarts"),
            Result.PRACTICE: self.tr("Practice"),
            Result.HELPED: self.tr("With help"),
        }
        self._results = list(names)
        self.result = combo_box(self.tr("Result"))
        self.result.addItems(list(names.values()))
        self._nothing = muted(label(lambda: self.tr("No game matches these filters.")))
        self._nothing.hide()
        self.table = GamesTable(self.tr("History"), _COLUMNS)
        header = self.table.horizontalHeader()
        header.setSortIndicatorShown(True)
        header.sortIndicatorChanged.connect(self._list_again)
        self.result.currentIndexChanged.connect(self._list_again)
        row, column = QHBoxLayout(), QVBoxLayout(self)
        row.addWidget(self.result)
        row.addWidget(self._nothing)
        row.addStretch()
        column.setContentsMargins(0, 10, 0, 0)
        column.addLayout(row)
        column.addWidget(self.table)

    def listing(self) -> Listing:
        if self._put_off:
            return self._put_off
        header, row = self.table.horizontalHeader(), max(0, self.table.currentIndex().row())
        sorting = header.sortIndicatorSection(), header.sortIndicatorOrder()
        return Listing(self.result.currentIndex(), *sorting, row, self.table.chosen)

    def show_games(self, selection: Selection, listing: Listing) -> None:
        header = self.table.horizontalHeader()
        with QSignalBlocker(self.result), QSignalBlocker(header):
            self.result.setCurrentIndex(listing.result)
            header.setSortIndicator(listing.column, listing.order)
        self._selection = replace(selection, result=self._results[listing.result])
        self._reloads += 1
        self.table.games.more = None
        self._put_off = None if self.isVisible() else listing
        if self.isVisible():
            self._fetch(listing, range(listing.row + GAMES_A_PAGE))

    def showEvent(self, event: QShowEvent) -> None:
        if self._put_off:
            self.table.games.replace([])
            self.show_games(self._selection, self._put_off)

    def _list_again(self) -> None:
        self.show_games(self._selection, self.listing()._replace(row=0, game=None))

    def _fetch(self, listing: Listing, page: range) -> None:
        selection, descending = self._selection, listing.order is Qt.SortOrder.DescendingOrder

        def read(history: History) -> tuple[list[Entry], dict[int, int]]:
            entries = history.entries(_COLUMNS[listing.column], descending, selection, page)
            return entries, ranks(history, entries, selection)

        self._ask(read, partial(self._show, self._reloads, listing, page))

    def _show(
        self, reloads: int, listing: Listing, page: range, found: tuple[list[Entry], dict[int, int]]
    ) -> None:
        if reloads != self._reloads:
            return
        games, (entries, places) = self.table.games, found
        if page.start:
            games.ranks |= places
            games.extend(entries)
        else:
            self._nothing.setVisible(not entries)
            self.table.show_games(entries, places, listing.game)
        if len(entries) == len(page):
            games.more = partial(self._fetch, listing, range(page.stop, page.stop + GAMES_A_PAGE))
