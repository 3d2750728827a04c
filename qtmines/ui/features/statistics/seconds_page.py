"""The page that shows what each pattern and each part of the time costs in the latest wins."""

from functools import partial
from statistics import fmean

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from qtmines.analysis.patterns import REASONS, Reason, drill_for
from qtmines.analysis.time_split import Part, TimeSplit
from qtmines.storage.history.selection import Selection
from qtmines.storage.history.time_splits import RECENT_WINS, latest_splits
from qtmines.ui.base.text_table import TextTable
from qtmines.ui.base.widgets import button, label
from qtmines.ui.explain.proofs import pattern_name
from qtmines.ui.features.statistics.filtered_page import Ask, FilteredPage
from qtmines.ui.features.statistics.trends import FEWEST_COMPARED, direction
from qtmines.ui.text import formatting
from qtmines.ui.text.time_parts import part_label


class SecondsPage(FilteredPage):
    drill_asked = Signal(object)

    def __init__(self, ask: Ask) -> None:
        super().__init__(ask)
        self._ranked: list[Reason] = []
        self.headline = label(scale=1.1, wrap=True)
        self.headline.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        by_pattern, by_part = self.tr("Hesitation by pattern"), self.tr("Where a win’s time goes")
        self.patterns, self.parts = TextTable(by_pattern), TextTable(by_part)
        self.patterns.setSelectionBehavior(TextTable.SelectionBehavior.SelectRows)
        self.patterns.currentCellChanged.connect(self._name_drill)
        self._drill = button(str, self._ask_for_drill)
        self._tables = QWidget()
        grid = QGridLayout(self._tables)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(18)
        self.body.addWidget(self.headline)
        self.body.addSpacing(6)
        self.body.addWidget(self._tables, 1)
        self.body.addStretch()
        grid.addWidget(label(lambda: by_pattern, scale=1), 0, 0)
        grid.addWidget(self.patterns, 1, 0)
        grid.addWidget(self._drill, 2, 0, Qt.AlignmentFlag.AlignLeft)
        grid.addWidget(label(lambda: by_part, scale=1), 0, 1)
        grid.addWidget(self.parts, 1, 1)
        self._drill.hide()

    def load(self, selection: Selection) -> None:
        self.ask(partial(latest_splits, selection=selection, most=2 * RECENT_WINS), self._show)

    def _show(self, splits: list[TimeSplit]) -> None:
        can_compare = len(splits) >= 2 * FEWEST_COMPARED
        count = len(splits) // 2 if can_compare else len(splits)
        titles = [self.tr("Last %Ln win(s)", "", count)]
        if can_compare:
            titles += [self.tr("Before"), self.tr("Trend")]
        costs = {name: [each.patterns.get(name, 0) for each in splits] for name in REASONS.values()}
        self._ranked = sorted(
            (name for name, times in costs.items() if any(times)),
            key=lambda name: -sum(costs[name][:count]),
        )
        rows = [[pattern_name(name), *self._texts(costs[name], count)] for name in self._ranked]
        self.patterns.show_rows(titles, rows)
        self.patterns.setCurrentCell(0, 0)
        parts = {part_label(part).name: [each.parts[part] for each in splits] for part in Part}
        self.parts.show_rows(
            titles, [[name, *self._texts(times, count)] for name, times in parts.items() if times]
        )
        text = self.tr("After a win, you will see here which patterns cost you time.")
        if rows:
            text = self.tr("Your costliest pattern is “{pattern}”, at {time} a win.")
            text = text.format(pattern=rows[0][0], time=rows[0][1])
        self.headline.setText(text)
        self._tables.setVisible(bool(splits))
        self._name_drill()

    def _texts(self, times: list[int], count: int) -> list[str]:
        """Return the mean of the first `count` times, then that of any others, and the trend."""
        now, before = times[:count], times[count : 2 * count]
        means = [formatting.seconds(round(fmean(each))) for each in (now, before) if each]
        if not before:
            return means
        trends = {-1: self.tr("↓ falling"), 0: self.tr("much the same"), 1: self.tr("↑ rising")}
        return [*means, trends[direction(now, before)]]

    def _name_drill(self) -> None:
        self._drill.setVisible(bool(self._ranked))
        if self._ranked:
            name = pattern_name(self._chosen())
            self._drill.setText(self.tr("Dr&ill “{pattern}”").format(pattern=name))

    def _chosen(self) -> Reason:
        return self._ranked[min(max(self.patterns.currentRow(), 0), len(self._ranked) - 1)]

    def _ask_for_drill(self) -> None:
        self.drill_asked.emit(drill_for(self._chosen()))
