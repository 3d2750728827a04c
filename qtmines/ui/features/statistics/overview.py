"""The figures and the best times of one kind of game."""

from itertools import pairwise

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QVBoxLayout, QWidget

from qtmines.analysis.measures import Unit
from qtmines.storage.statistics import Statistics
from qtmines.ui.base.widgets import label, muted
from qtmines.ui.features.statistics.table import FIGURES, GamesTable
from qtmines.ui.text import wording
from qtmines.ui.text.measures import figure

_FIGURES_A_ROW = 5


class Overview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.table = GamesTable(self.tr("Best times"), ("date", *FIGURES))
        self._figures = QGridLayout()
        self._figures.setVerticalSpacing(0)
        self._figures.setHorizontalSpacing(14)
        self._values: dict[str, QLabel] = {}
        column = QVBoxLayout(self)
        column.addLayout(self._figures)
        self._losses_title = label(lambda: self.tr("Why you lost"), scale=1)
        self._losses = label(wrap=True)
        self._losses.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        column.addWidget(self._losses_title)
        column.addWidget(self._losses)
        column.addSpacing(6)
        column.addWidget(label(lambda: self.tr("Best times"), scale=1))
        column.addWidget(self.table, 1)

    def show_statistics(self, statistics: Statistics) -> None:
        count = QLocale().toString
        win_rate = statistics.won / statistics.played if statistics.played else None
        figures = {
            self.tr("Played"): count(statistics.played),
            self.tr("Won"): count(statistics.won),
            self.tr("Win rate"): figure(Unit.SHARE, win_rate),
            self.tr("Current streak"): count(statistics.streak),
            self.tr("Longest streak"): count(statistics.longest_streak),
            self.tr("Won without flags"): count(statistics.won_flagless),
            self.tr("Mean 3BV/s"): figure(Unit.RATE, statistics.mean_speed),
            self.tr("Best 3BV/s"): figure(Unit.RATE, statistics.best_speed),
            self.tr("Mean efficiency"): figure(Unit.SHARE, statistics.mean_efficiency),
        }
        for name, value in figures.items():
            if name not in self._values:
                self._add_figure(name)
            self._values[name].setText(value)
            self._values[name].setAccessibleName(f"{name}: {value}")
        stops = [self.table, *self._values.values(), self._losses]
        for earlier, later in pairwise(stops):
            self.setTabOrder(earlier, later)
        self._show_losses(statistics.losses)
        self.table.show_games(statistics.best)

    def _show_losses(self, losses: dict[str | None, int]) -> None:
        names: dict[str | None, str] = {
            "provable_mine": self.tr("Provable mine: {count} ({share})"),
            "needless_guess": self.tr("Needless guess: {count} ({share})"),
            "forced_guess": self.tr("Forced guess: {count} ({share})"),
            "wrong_flag": self.tr("Wrong flag: {count} ({share})"),
            "out_of_time": self.tr("Out of time: {count} ({share})"),
            "unknown": self.tr("Not judged: {count} ({share})"),
            None: self.tr("Abandoned: {count} ({share})"),
        }
        total = sum(losses.values())
        parts = [
            name.format(count=QLocale().toString(count), share=wording.percent(count / total))
            for verdict, name in names.items()
            if (count := losses.get(verdict))
        ]
        self._losses.setText("  ·  ".join(parts))
        for widget in (self._losses_title, self._losses):
            widget.setVisible(bool(parts))

    def _add_figure(self, name: str) -> None:
        row, column = divmod(len(self._values), _FIGURES_A_ROW)
        value = self._values[name] = label(scale=1.5)
        value.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # So that a screen reader comes by.
        caption = muted(label(lambda: name))
        caption.setContentsMargins(0, 0, 0, 6)
        self._figures.addWidget(value, 2 * row, column)
        self._figures.addWidget(caption, 2 * row + 1, column)
