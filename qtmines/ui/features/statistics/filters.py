"""The row of filters that chooses whose games the statistics show, of which kind and from when."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from PySide6.QtCore import QDate, QDateTime, QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QHBoxLayout, QWidget

from qtmines.analysis.report import Report
from qtmines.play.record import Kind
from qtmines.storage.history.rows import YEAR_3000
from qtmines.storage.history.selection import ALL_IMPORTED, HERE, MINE, Selection, Source
from qtmines.storage.history.statistics import Choices
from qtmines.ui.base.dates import day_began, today
from qtmines.ui.base.widgets import name_combo_box
from qtmines.ui.features.statistics.table import kind_name, with_usual_first_click
from qtmines.ui.text import formatting

T = TypeVar("T")
_MOST_YEARS = 40


def combo_box(name: str, letters: int = 0) -> QComboBox:
    """Make a named drop-down list. With `letters`, it asks for only that many letters' width."""
    box = QComboBox(minimumContentsLength=letters)
    name_combo_box(box, name)
    policies = QComboBox.SizeAdjustPolicy
    box.setSizeAdjustPolicy(
        policies.AdjustToMinimumContentsLengthWithIcon if letters else policies.AdjustToContents
    )
    return box


def first_selection(choices: Choices) -> Selection | None:
    """Return what the filters choose until the player changes them, or None with no games."""
    source = next(iter(_sources_in(choices)), None)
    return None if source is None else Selection(source, next(iter(_kinds_in(choices, source))))


def _sources_in(choices: Choices) -> list[Source]:
    sources = {Source.of(report) for report in choices.kinds}
    groups = [MINE] * choices.has_claims + [HERE] * (HERE in sources)
    players = sorted(sources - {HERE}, key=lambda each: (each.player or "").casefold())
    return groups + [ALL_IMPORTED] * (len(players) > 1) + players


def _kinds_in(choices: Choices, source: Source) -> dict[Kind, Report]:
    """Return the kinds of game that a source has, each with one of its games."""
    games = (each for each in choices.kinds if source.includes(each))
    if source == MINE:
        games = (replace(each, kind=with_usual_first_click(each.kind)) for each in games)
    return {each.kind: each for each in games}


class Filters(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._choices = Choices([], range(0))
        self._sources: list[Source] = []
        self._kinds: list[Kind | None] = []
        self._dates: list[range | None] = []
        self.kind = combo_box(self.tr("Kind of game"), 16)
        self.source = combo_box(self.tr("Whose games"), 12)
        self.date = combo_box(self.tr("Dates"), 9)
        self.flagless = QCheckBox(self.tr("Only wins without &flags"))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for widget, stretch in ((self.kind, 3), (self.source, 2), (self.date, 1)):
            row.addWidget(widget, stretch)
        row.addWidget(self.flagless)
        self.source.currentIndexChanged.connect(self._on_source)
        self.kind.currentIndexChanged.connect(self.changed)
        self.date.currentIndexChanged.connect(self.changed)
        self.flagless.toggled.connect(self.changed)

    def selection(self) -> Selection | None:
        """Return the games that the filters choose, or None while there are no games."""
        if not self._sources:
            return None
        return Selection(
            self._sources[self.source.currentIndex()],
            self._kinds[self.kind.currentIndex()],
            self._dates[self.date.currentIndex()],
            flagless_wins=self.flagless.isChecked(),
        )

    def offer(self, choices: Choices, wanted: Selection | None) -> None:
        """Fill the filters with choices, and select those of `wanted` that still exist."""
        has_just_claimed = choices.has_claims and self._sources and MINE not in self._sources
        self._choices = choices
        self._sources = _sources_in(choices)
        named = {source: self._source_name(source) for source in self._sources}
        _fill(self.source, named, wanted.source if wanted and not has_just_claimed else MINE)
        periods = self._periods(choices.dates)
        self._dates = list(periods)
        _fill(self.date, periods, wanted.dates if wanted else None)
        with QSignalBlocker(self.flagless):
            self.flagless.setChecked(bool(wanted and wanted.flagless_wins))
        if self._sources:
            self._offer_kinds([wanted.kind] if wanted else [])

    def _on_source(self) -> None:
        self._offer_kinds([self._kinds[self.kind.currentIndex()]])
        self.changed.emit()

    def _offer_kinds(self, wanted: list[Kind | None]) -> None:
        source = self._sources[self.source.currentIndex()]
        reports = _kinds_in(self._choices, source)
        if source == MINE:
            wanted = [kind and with_usual_first_click(kind) for kind in wanted]
        names = Counter(map(kind_name, reports.values()))
        named: dict[Kind | None, str] = {
            kind: kind_name(each)
            if names[kind_name(each)] == 1
            else formatting.kind(kind, each.name)
            for kind, each in reports.items()
        }
        named[None] = self.tr("All kinds")
        self._kinds = list(named)
        _fill(self.kind, named, [*wanted, *named][0])

    def _source_name(self, source: Source) -> str:
        if source == MINE:
            return self.tr("All my games")
        if source.is_anyone:
            return self.tr("All imported games")
        if source.player:
            return self.tr("Imported: {player}").format(player=source.player)
        return self.tr("Imported, with no name") if source.imported else self.tr("Played here")

    def _periods(self, dates: range) -> dict[range | None, str]:
        periods: dict[range | None, str] = {
            None: self.tr("All time"),
            range(day_began(), YEAR_3000): self.tr("Today"),
            range(day_began(6), YEAR_3000): self.tr("Last 7 days"),
            range(day_began(29), YEAR_3000): self.tr("Last 30 days"),
        }
        if dates:
            first, last = (QDateTime.fromSecsSinceEpoch(dates[i]).date().year() for i in (0, -1))
            last = min(last, today().year())
            for year in range(last, first - 1, -1)[:_MOST_YEARS]:
                edges = (QDate(y, 1, 1).startOfDay().toSecsSinceEpoch() for y in (year, year + 1))
                periods[range(*edges)] = str(year)
        return periods


def _fill(box: QComboBox, named: Mapping[T, str], wanted: T | None) -> None:
    with QSignalBlocker(box):
        box.clear()
        box.addItems(list(named.values()))
        box.setCurrentIndex(next((n for n, each in enumerate(named) if each == wanted), 0))
