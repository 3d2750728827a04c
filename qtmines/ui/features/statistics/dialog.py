"""The statistics with Details on. The history is read in the background, so they open at once."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QLocale, Qt, Signal, SignalInstance
from PySide6.QtWidgets import (
    QHBoxLayout,
    QMessageBox,
    QPushButton,
    QTabWidget,
)

from qtmines import system
from qtmines.formats import history_csv
from qtmines.formats.files import write_bytes
from qtmines.formats.problem import Problem
from qtmines.play.record import Record
from qtmines.storage.history.selection import Selection
from qtmines.storage.history.statistics import Choices, Statistics, choices, statistics
from qtmines.storage.history.store import History
from qtmines.ui.base.dates import day_began
from qtmines.ui.base.dialogs import (
    Dialog,
    message_box,
    open_dialog,
    resize_in_lines,
    save_file_dialog,
    while_alive,
)
from qtmines.ui.base.widgets import button
from qtmines.ui.context import Context
from qtmines.ui.features.statistics.filters import Filters, first_selection
from qtmines.ui.features.statistics.history_page import HistoryPage, Listing
from qtmines.ui.features.statistics.overview import Overview
from qtmines.ui.features.statistics.records_page import RecordsPage
from qtmines.ui.features.statistics.seconds_page import SecondsPage
from qtmines.ui.features.statistics.sittings_page import SittingsPage
from qtmines.ui.features.statistics.summary import SummaryPage
from qtmines.ui.text import formatting

T = TypeVar("T")
_FILTERED_TABS = 5
_TABS_OF_GAMES = 3
"""How many tabs, from the first, let the player choose a game."""


class Place(NamedTuple):
    """Where the player was in the dialog."""

    selection: Selection | None = None
    tab: int = 0
    measure: int = 0
    plotted_game: int | None = None
    category: int = 0
    best_game: int | None = None
    listing: Listing = Listing()


def _read_first_page(
    history: History, wanted: Selection | None
) -> tuple[Choices, dict[Selection, Statistics]]:
    """Return the filters' choices, and the statistics of the games that they will select."""
    offered = choices(history)
    selection = wanted or first_selection(offered)
    return offered, {selection: statistics(history, selection, day_began())} if selection else {}


class StatisticsDialog(Dialog):
    watch_asked = Signal(Record)
    review_asked = Signal(Record)
    retry_asked = Signal(Record)
    race_asked = Signal(Record)

    def __init__(self, context: Context, place: Place | None = None) -> None:
        super().__init__(lambda: self.tr("Statistics"), context.window)
        self._history_jobs, self._is_leaving = context.history, False
        self._announced, self._solver = context.announced, context.solver
        self._arriving: Place | None = place or Place()
        # The history is read while the pages are built and painted.
        first_page = partial(_read_first_page, wanted=self._arriving.selection)
        self._ask(first_page, lambda found: self._show_choices(*found))
        self.filters, self.overview = Filters(), Overview(context.looks.theme)
        self.records, self.history = RecordsPage(self._ask), HistoryPage(self._ask)
        self.sittings, self.seconds = SittingsPage(self._ask), SecondsPage(self._ask)
        self.tabs = QTabWidget()
        self.tabs.tabBar().setAccessibleName(self.tr("Pages"))
        self.tabs.addTab(self.overview, self.tr("&Progress"))
        self.tabs.addTab(self.records, self.tr("Rec&ords"))
        self.tabs.addTab(self.history, self.tr("&History"))
        self.tabs.addTab(self.sittings, self.tr("&Sittings"))
        self.tabs.addTab(self.seconds, self.tr("Lost &time"))
        self.summary = SummaryPage(context)
        self.summary.setContentsMargins(0, 10, 0, 0)
        self.summary.filled.connect(self._on_summary_filled)
        self.summary.game_begun.connect(self.accept)
        self.tabs.addTab(self.summary, self.tr("Su&mmary"))
        for title, build in context.statistics_pages:
            self.tabs.addTab(build(), title())
        self._watch = button(lambda: self.tr("&Watch"), partial(self._use_game, self.watch_asked))
        self._review = button(
            lambda: self.tr("&Review"), partial(self._use_game, self.review_asked)
        )
        self._retry = button(
            lambda: self.tr("Retry this &board"), partial(self._use_game, self.retry_asked)
        )
        self._race = button(lambda: self.tr("R&ace"), partial(self._use_game, self.race_asked))
        self._for_a_game = self._watch, self._review, self._retry, self._race
        self._claim = button(lambda: self.tr("This is me…"), lambda: context.claim_names(self))
        self._export = button(lambda: self.tr("&Export…"), self._ask_where_to_export)
        self._clear = button(lambda: self.tr("C&lear…"), self._ask_before_clearing)
        self._close = button(lambda: self.tr("&Close"), self.reject)
        self._lay_out(self._close)
        self.tabs.setCurrentIndex(self._arriving.tab)
        self.overview.measure.setCurrentIndex(self._arriving.measure)
        self.records.category.setCurrentIndex(self._arriving.category)

        self.filters.changed.connect(self._on_filtered)
        self.seconds.drill_asked.connect(self.accept)
        self.seconds.drill_asked.connect(context.drill)
        self.tabs.currentChanged.connect(self._enable)
        self.overview.plot.moved.connect(self._enable)
        self.overview.plot.activated.connect(self._watch.click)
        for table in (self.records.table, self.history.table):
            table.doubleClicked.connect(self._watch.click)
            table.games.modelReset.connect(self._enable, Qt.ConnectionType.QueuedConnection)
            table.selectionModel().selectionChanged.connect(self._enable)
        self._enable()

    def place(self) -> Place:
        return self._arriving or Place(
            self.filters.selection(),
            self.tabs.currentIndex(),
            self.overview.measure.currentIndex(),
            self.overview.plot.chosen,
            self.records.category.currentIndex(),
            self.records.table.chosen,
            self.history.listing(),
        )

    def reload(self) -> None:
        """Read the history again, and keep the player's place in the dialog."""
        self._ask(choices, lambda found: self._show_choices(found, {}))

    def _lay_out(self, close: QPushButton) -> None:
        above, buttons = QHBoxLayout(), QHBoxLayout()
        for each in (*self._for_a_game, None, self._export, self._clear, close):
            if each:
                buttons.addWidget(each)
            else:
                buttons.addStretch()
        above.addWidget(self.filters, 1)
        above.addWidget(self._claim)
        self._claim.hide()
        self.body.addLayout(above)
        self.body.addWidget(self.tabs, 1)
        self.body.addLayout(buttons)
        self._watch.setDefault(True)
        resize_in_lines(self, 80, 44)

    def _ask(self, question: Callable[[History], T], done: Callable[[T], object]) -> None:
        self._history_jobs.ask(question, while_alive(self, done), while_alive(self, self._complain))

    def _show_choices(self, found: Choices, read_ahead: dict[Selection, Statistics]) -> None:
        place, has_games = self.place(), bool(found.kinds)
        self.filters.offer(found, place.selection)
        self._load(place, read_ahead)
        for tab in range(_FILTERED_TABS):
            if self.tabs.isTabVisible(tab) != has_games:
                self.tabs.setTabVisible(tab, has_games)
        for each in (self.filters, self._export, self._clear):
            each.setVisible(has_games)
        has_imports = any(report.imported for report in found.kinds)
        self._claim.setVisible(has_imports)
        for table in (self.records.table, self.history.table):
            table.show_players(has_imports)
        if not has_games:
            self._arriving = None
            self.tabs.setCurrentWidget(self.summary)
        self._enable()

    def _on_summary_filled(self, figures: str) -> None:
        self.setAccessibleDescription(figures)
        self._announce()

    def _on_filtered(self) -> None:
        self._load(Place(listing=self.place().listing._replace(row=0, game=None)), {})

    def _load(self, place: Place, read_ahead: dict[Selection, Statistics]) -> None:
        if selection := self.filters.selection():
            show = partial(self._show_statistics, place, selection)
            read = partial(statistics, selection=selection, today=day_began())
            ready = read_ahead.get(selection)
            self._ask((lambda _: ready) if ready else read, show)
            self.history.show_games(selection, place.listing)
            self.records.wanted_game = place.best_game
            for page in (self.records, self.sittings, self.seconds):
                page.show_selection(selection)
            if self._arriving:
                self._ask(lambda _: None, self._arrive)  # After the pages have been filled.

    def _arrive(self, _: None) -> None:
        self._arriving = None
        self._announce()

    def _announce(self) -> None:
        """Tell a screen reader the figures, which arrive after it has read the dialog."""
        self._announced.emit(self.accessibleDescription())

    def _show_statistics(self, place: Place, selection: Selection, found: Statistics) -> None:
        dates, is_one_kind = self.filters.date.currentText(), selection.kind is not None
        self.overview.show_statistics(found, dates, is_one_kind, place.plotted_game)
        self.setAccessibleDescription(self.overview.summary())
        if self._arriving == Place() and not found.whole.games:
            self.tabs.setCurrentWidget(self.history)  # It alone has something to show.

    def _chosen(self) -> int | None:
        games = self.overview.plot.chosen, self.records.table.chosen, self.history.table.chosen
        return dict(enumerate(games)).get(self.tabs.currentIndex())

    def _enable(self) -> None:
        has_filters = self.tabs.currentIndex() < _FILTERED_TABS
        # Qt moves the focus off a disabled control, but drops it if a whole row is disabled.
        if not has_filters and self.focusWidget() in self.filters.children():
            self.tabs.setFocus()
        self.filters.setEnabled(has_filters)
        for each in self._for_a_game:
            each.setEnabled(self._chosen() is not None)
            each.setVisible(self.tabs.currentIndex() < _TABS_OF_GAMES)

    def _use_game(self, signal: SignalInstance) -> None:
        def use(record: Record) -> None:
            if not self._is_leaving:  # A double click asks twice.
                self._is_leaving = True
                signal.emit(record)
                self.accept()

        if (game := self._chosen()) is not None:
            self._ask(lambda history: self._solver.call_or_run(partial(history.record, game)), use)

    def _ask_where_to_export(self) -> None:
        title, kind = self.tr("Export the History"), self.tr("CSV files")
        open_dialog(save_file_dialog(self, title, kind, "qtmines.csv", self.export))

    def export(self, path: Path) -> None:
        # The spreadsheet follows the system's locale, whatever language the game is in.
        decimal_comma = QLocale.system().decimalPoint() == ","

        def write(history: History) -> None:
            text = history_csv.write_csv(history.entries(), decimal_comma, system.list_separator())
            write_bytes(path, text.encode(history_csv.ENCODING))

        self._ask(write, lambda _: self._inform(self.tr("The history has been exported."), path))

    def _ask_before_clearing(self) -> None:
        question = self.tr("Clear all statistics and replays?")
        box = message_box(self, question, self.tr("A backup will be kept."))
        box.setStandardButtons(QMessageBox.StandardButton.Cancel)
        box.setDefaultButton(QMessageBox.StandardButton.Cancel)
        clear = box.addButton(self.tr("C&lear"), QMessageBox.ButtonRole.DestructiveRole)
        clear.clicked.connect(lambda: self._ask(History.clear, self._on_cleared))
        open_dialog(box)

    def _on_cleared(self, backup: Path) -> None:
        self.reload()
        self.summary.reload()
        self._inform(self.tr("The history has been cleared. Its backup is here:"), backup)

    def _inform(self, headline: str, path: Path) -> None:
        open_dialog(message_box(self, headline, str(path), QMessageBox.Icon.Information))

    def _complain(self, problem: Problem) -> None:
        open_dialog(message_box(self, self.tr("That did not work."), formatting.problem(problem)))
