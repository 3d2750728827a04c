"""The statistics' page for drills: accuracy and time for each pattern, over time."""

from collections.abc import Sequence
from statistics import mean

from PySide6.QtWidgets import QVBoxLayout, QWidget

from qtmines.analysis.patterns import PatternName
from qtmines.storage.progress import Progress
from qtmines.training.rounds import Attempt
from qtmines.ui.base.dates import day_began
from qtmines.ui.base.dialogs import while_alive
from qtmines.ui.base.text_table import TextTable
from qtmines.ui.base.widgets import label, muted
from qtmines.ui.explain import proofs
from qtmines.ui.features.learn.progress_jobs import ProgressJobs
from qtmines.ui.text import formatting

_DAYS_BACK = (30, 7, 0)
"""How many days ago the period of each column begins. The first column has no limit."""


class DrillStatistics(QWidget):
    def __init__(self, progress: ProgressJobs) -> None:
        super().__init__()
        self._legend = muted(label(wrap=True))
        self.table = TextTable(self.tr("Drills by pattern"))
        column = QVBoxLayout(self)
        column.addWidget(self._legend)
        column.addWidget(self.table, 1)
        column.addStretch()
        progress.ask(Progress.attempts, while_alive(self, self._show), list[Attempt]())

    def _periods(self) -> list[str]:
        return [
            self.tr("Earlier"),
            self.tr("8 to 30 days ago"),
            self.tr("1 to 7 days ago"),
            self.tr("Today"),
        ]

    def _show(self, attempts: list[Attempt]) -> None:
        none = self.tr("No drills yet. Try a round, from the Coach menu.")
        self._legend.setText(
            self.tr("The share that you solved, the mean time, and the number of drills.")
            if attempts
            else none
        )
        starts = [day_began(days) for days in _DAYS_BACK]
        cells: dict[tuple[PatternName, int], list[Attempt]] = {}
        for attempt in attempts:
            cells.setdefault(
                (attempt.pattern, sum(attempt.at >= start for start in starts)), []
            ).append(attempt)
        names = [name for name in PatternName if any(pattern is name for pattern, _ in cells)]
        periods = self._periods()
        rows = [
            [
                proofs.pattern_name(name),
                *(_summed_up(cells.get((name, column), ())) for column in range(len(periods))),
            ]
            for name in names
        ]
        self.table.show_rows(periods, rows)
        self.table.setVisible(bool(rows))
        self.table.setCurrentCell(0, len(_DAYS_BACK))


def _summed_up(attempts: Sequence[Attempt]) -> str:
    if not attempts:
        return "–"
    share, ms = mean(each.solved for each in attempts), mean(each.ms for each in attempts)
    return f"{formatting.percent(share)} · {formatting.tenths(round(ms))} ({len(attempts)})"
