"""The statistics dialog. The history is read in the background, so it opens at once."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QLocale, Qt, Signal, SignalInstance
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QHBoxLayout,
    QMessageBox,
    QPushButton,
    QTabWidget,
    QWidget,
)

from qtmines.analysis.report import Report
from qtmines.formats import history_csv
from qtmines.formats.files import write_bytes
from qtmines.formats.problem import Problem
from qtmines.play.record import Record
from qtmines.storage.history import History
from qtmines.storage.statistics import Statistics, kinds_played, statistics
from qtmines.ui.base.dialogs import (
    Dialog,
    message_box,
    open_dialog,
    resize_in_lines,
    save_file_dialog,
    while_alive,
)
from qtmines.ui.base.theme import Theme
from qtmines.ui.base.widgets import button, label
from qtmines.ui.features.statistics.overview import Overview
from qtmines.ui.features.statistics.pages import HistoryPage, Progress
from qtmines.ui.features.statistics.table import GamesTable
from qtmines.ui.game.archive import Archive
from qtmines.ui.text import wording

T = TypeVar("T")


class Place(NamedTuple):
    """Where the player was in the dialog."""

    kind: int
    tab: int
    row: int


class StatisticsDialog(Dialog):
    watch_asked = Signal(Record)
    retry_asked = Signal(Record)

    def __init__(
        self, archive: Archive, theme: Theme, parent: QWidget, place: Place | None = None
    ) -> None:
        super().__init__(lambda: self.tr("Statistics"), parent)
        self._archive, self._place = archive, place
        self._kinds: list[Report] = []
        self.kind = QComboBox(minimumContentsLength=20)
        self.kind.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.kind.setAccessibleName(self.tr("Kind of game"))
        self.flagless = QCheckBox(self.tr("Only games won without &flags"))
        self.overview, self.progress, self.history = (
            Overview(),
            Progress(theme),
            HistoryPage(archive),
        )
        self.tabs = QTabWidget()
        self.tabs.tabBar().setAccessibleName(self.tr("Pages"))
        self.tabs.addTab(self.overview, self.tr("&Overview"))
        self.tabs.addTab(self.progress, self.tr("&Progress"))
        self.tabs.addTab(self.history, self.tr("&History"))
        self._notice = label(wrap=True)
        self._notice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._watch = button(lambda: self.tr("&Watch"), partial(self._use_game, self.watch_asked))
        self._retry = button(
            lambda: self.tr("Retry this &board"), partial(self._use_game, self.retry_asked)
        )
        self._export = button(lambda: self.tr("&Export…"), self._ask_where_to_export)
        self._clear = button(lambda: self.tr("C&lear…"), self._ask_before_clearing)
        self._lay_out(button(lambda: self.tr("&Close"), self.reject))

        self.kind.currentIndexChanged.connect(self._load_kind)
        self.flagless.toggled.connect(self._load_filtered)
        self.tabs.currentChanged.connect(self._enable)
        for table in self._tables:
            table.doubleClicked.connect(self._watch.click)
            table.games.modelReset.connect(self._enable, Qt.ConnectionType.QueuedConnection)
            table.selectionModel().selectionChanged.connect(self._enable)
        self._load()

    @property
    def _tables(self) -> tuple[GamesTable, ...]:
        return self.overview.table, self.progress.table, self.history.table

    def place(self) -> Place:
        tab = self.tabs.currentIndex()
        return Place(self.kind.currentIndex(), tab, self._tables[tab].currentIndex().row())

    def _go_to(self, place: Place) -> None:
        self.tabs.setCurrentIndex(place.tab)
        self._tables[place.tab].selectRow(place.row)

    def _lay_out(self, close: QPushButton) -> None:
        filters, buttons = QHBoxLayout(), QHBoxLayout()
        policy = self.kind.sizePolicy()
        policy.setRetainSizeWhenHidden(True)  # The history lists every kind, so it has no choice.
        self.kind.setSizePolicy(policy)
        filters.addWidget(self.kind, 1)
        filters.addWidget(self.flagless)
        for each in (self._watch, self._retry, None, self._export, self._clear, close):
            if each:
                buttons.addWidget(each)
            else:
                buttons.addStretch()
        column = self.body
        column.addLayout(filters)
        column.addWidget(self._notice)
        column.addWidget(self.tabs, 1)
        column.addLayout(buttons)
        self._watch.setDefault(True)
        resize_in_lines(self, 58, 43)

    def _ask(self, question: Callable[[History], T], done: Callable[[T], object]) -> None:
        self._archive.ask(question, while_alive(self, done), while_alive(self, self._complain))

    def _load(self) -> None:
        self._ask(lambda h: (kinds_played(h), bool(h.entries(page=range(1)))), self._show_kinds)

    def _show_kinds(self, answer: tuple[list[Report], bool]) -> None:
        self._kinds, has_games = answer
        self.kind.clear()
        self.kind.addItems([wording.kind(report.kind, report.name) for report in self._kinds])
        self.history.reload(self.flagless.isChecked())
        only_practice = self.tr(
            "So far there are only practice games, which do not count. "
            "Play a new board without hints to begin your statistics."
        )
        nothing = self.tr(
            "No games yet. Finish one, and your best times, streaks and replays will be here."
        )
        self._notice.setText(only_practice if has_games else nothing)
        self.setAccessibleDescription("" if self._kinds else self._notice.text())
        self._notice.setVisible(not self._kinds)
        self._enable()
        for page in (self.overview, self.progress):
            self.tabs.setTabVisible(self.tabs.indexOf(page), bool(self._kinds))
        for widget in (
            self.tabs,
            self.flagless,
            self._watch,
            self._retry,
            self._export,
            self._clear,
        ):
            widget.setVisible(has_games)
        if place := self._place:
            self._place = None
            self.kind.setCurrentIndex(place.kind)
            self._ask(lambda _: place, self._go_to)  # After the tables have been filled.
        if not has_games:
            middle = self.geometry().center()
            self.adjustSize()
            self.move(self.pos() + middle - self.geometry().center())

    def _load_filtered(self) -> None:
        self._load_kind()
        self.history.reload(self.flagless.isChecked())

    def _load_kind(self) -> None:
        if self.kind.currentIndex() >= 0:
            kind, flagless = self._kinds[self.kind.currentIndex()].kind, self.flagless.isChecked()
            self._ask(lambda history: statistics(history, kind, flagless), self._show_statistics)

    def _show_statistics(self, found: Statistics) -> None:
        self.overview.show_statistics(found)
        self.progress.show_wins(found.recent)

    def _enable(self) -> None:
        shows_history = self.tabs.currentWidget() is self.history
        if shows_history and self.kind.hasFocus():
            self.history.table.setFocus()
        self.kind.setVisible(bool(self._kinds) and not shows_history)
        for each in (self._watch, self._retry):
            each.setEnabled(self._tables[self.tabs.currentIndex()].chosen is not None)

    def _use_game(self, signal: SignalInstance) -> None:
        def use(record: Record) -> None:
            signal.emit(record)
            self.accept()

        if entry := self._tables[self.tabs.currentIndex()].chosen:
            self._ask(lambda history: history.record(entry.id), use)

    def _ask_where_to_export(self) -> None:
        title, kind = self.tr("Export the History"), self.tr("CSV files")
        open_dialog(save_file_dialog(self, title, kind, "qtmines.csv", self.export))

    def export(self, path: Path) -> None:
        # The spreadsheet follows the system's locale, whatever language the game is in.
        decimal_comma = QLocale.system().decimalPoint() == ","

        def write(history: History) -> None:
            text = history_csv.write_csv(history.entries(), decimal_comma)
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
        self._load()
        self._inform(self.tr("The history has been cleared. Its backup is here:"), backup)

    def _inform(self, headline: str, path: Path) -> None:
        open_dialog(message_box(self, headline, str(path), QMessageBox.Icon.Information))

    def _complain(self, problem: Problem) -> None:
        open_dialog(message_box(self, self.tr("That did not work."), wording.problem(problem)))
