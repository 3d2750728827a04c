"""The first page of the statistics, which shows whether the player is getting better."""

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel, QVBoxLayout, QWidget

from qtmines.analysis.measures import Unit
from qtmines.storage.history.statistics import LATEST, Period, Statistics
from qtmines.ui.base.theme import Theme
from qtmines.ui.base.widgets import label, muted, scrolling
from qtmines.ui.features.statistics import trends
from qtmines.ui.features.statistics.filters import combo_box
from qtmines.ui.features.statistics.plot import Plot
from qtmines.ui.features.statistics.table import verdict_name
from qtmines.ui.text import formatting
from qtmines.ui.text.measures import figure

_PERIODS = 3


def _focusable(made: QLabel) -> QLabel:
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # Then a screen reader can reach it by Tab.
    return made


class Overview(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._found: Statistics | None = None
        self.headline = _focusable(label(scale=1.1, wrap=True))
        self._measures = (
            (self.tr("Games"), Unit.COUNT, "games"),
            (self.tr("Win rate"), Unit.SHARE, "win_rate"),
            (self.tr("Mean time"), Unit.TIME, "mean_ms"),
            (self.tr("Best time"), Unit.TIME, "best_ms"),
            (self.tr("Mean 3BV/s"), Unit.RATE, "mean_speed"),
            (self.tr("Best 3BV/s"), Unit.RATE, "best_speed"),
            (self.tr("Efficiency"), Unit.SHARE, "mean_efficiency"),
            (self.tr("Needless guesses a game"), Unit.RATE, "needless_guesses"),
            (self.tr("Opening losses"), Unit.COUNT, "opening_losses"),
            (self.tr("Restarts, not counted"), Unit.COUNT, "restarts"),
        )
        self._titles = [muted(label()) for _ in range(_PERIODS)]
        self.rows = [
            [_focusable(muted(label())), *(label(scale=1) for _ in range(_PERIODS))]
            for _ in self._measures
        ]
        self._streaks, self._losses = (_focusable(label(wrap=True)) for _ in range(2))
        self._counting = muted(label(lambda: self.tr("Needless guesses are still being counted.")))
        self._counting.hide()
        self._losses_title = label(lambda: self.tr("Why you lost"), scale=1)
        self.measure = combo_box(self.tr("Measure to plot"))
        self.measure.addItems([trends.name_of(key) for key in trends.KEYS])
        self._caption = muted(label(wrap=True))
        self.plot = Plot(theme)
        self.measure.currentIndexChanged.connect(lambda: self._show_trend(self.plot.chosen))
        self._lay_out()

    def _lay_out(self) -> None:
        grid = QGridLayout()
        grid.setHorizontalSpacing(16)
        grid.setVerticalSpacing(7)
        for row, cells in enumerate([self._titles, *self.rows]):
            for place, cell in enumerate(cells, 0 if row else 1):
                grid.addWidget(cell, row, place)
                if place:
                    cell.setAlignment(Qt.AlignmentFlag.AlignRight)
        figures = QWidget()
        left = QVBoxLayout(figures)
        left.setContentsMargins(0, 4, 0, 0)
        left.addLayout(grid)
        for widget, gap in (
            (self._counting, 0),
            (self._streaks, 8),
            (self._losses_title, 8),
            (self._losses, 0),
        ):
            left.addSpacing(gap)
            left.addWidget(widget)
        left.addStretch()
        above, right, both = QHBoxLayout(), QVBoxLayout(), QHBoxLayout()
        above.addWidget(self.measure)
        above.addWidget(self._caption, 1)
        right.addLayout(above)
        right.addWidget(self.plot, 1)
        both.addWidget(scrolling(figures), 9)
        both.addSpacing(18)
        both.addLayout(right, 11)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 12, 0, 0)
        column.addWidget(self.headline)
        column.addSpacing(6)
        column.addLayout(both, 1)

    def summary(self) -> str:
        """Return the headline, the count of games and the win rate, for a screen reader."""
        return formatting.join(
            self.headline.text(), *(row[0].accessibleName() for row in self.rows[:2])
        )

    def show_statistics(
        self, found: Statistics, dates: str, is_one_kind: bool, chosen: int | None
    ) -> None:
        """Show the figures and the plot. `dates` is the title of the whole period's column."""
        self._found = found
        if found.whole.helped and not found.whole.played:
            self.headline.setText(self.tr("Games with help set no times and no win rate."))
        elif not found.whole.played:
            self.headline.setText(self.tr("No game counts here. Practice and restarts do not."))
        elif is_one_kind:
            self.headline.setText(trends.progress(found.wins))
        else:
            self.headline.setText(self.tr("Choose one kind of game to compare its times."))
        titles = self.tr("Today"), self.tr("Last {count}").format(count=LATEST), dates
        for cell, title in zip(self._titles, titles, strict=True):
            cell.setText(title)
        periods = found.today, found.latest, found.whole
        for (name, unit, field), cells in zip(self._measures, self.rows, strict=True):
            values = [figure(unit, getattr(period, field)) for period in periods]
            for cell, text in zip(cells, (name, *values), strict=True):
                cell.setText(text)
            pairs = (f"{title} {value}" for title, value in zip(titles, values, strict=True))
            cells[0].setAccessibleName(f"{name}: {', '.join(pairs)}.")
        self._counting.setVisible(found.is_incomplete)
        self._show_record(found.whole)
        self._show_trend(chosen)

    def _show_record(self, whole: Period) -> None:
        count = QLocale().toString
        wins = self.tr("Won: {won}  ·  With help: {helped}  ·  Without flags: {flagless}")
        streaks = self.tr("Current streak: {streak}  ·  Longest: {longest}")
        self._streaks.setText(
            wins.format(
                won=count(whole.wins),
                helped=count(whole.won_with_help),
                flagless=count(whole.won_flagless),
            )
            + "\n"
            + streaks.format(streak=count(whole.streak), longest=count(whole.longest_streak))
        )
        total, line = sum(whole.losses.values()), self.tr("{verdict}: {count} ({share})")
        parts = [
            line.format(
                verdict=verdict_name(why), count=count(n), share=formatting.percent(n / total)
            )
            for why, n in sorted(whole.losses.items(), key=lambda loss: -loss[1])
        ]
        self._losses.setText("\n".join(parts))
        for widget in (self._losses_title, self._losses):
            widget.setVisible(bool(parts))

    def _show_trend(self, chosen: int | None) -> None:
        if self._found:
            trend = trends.trend_of(self._found, trends.KEYS[self.measure.currentIndex()])
            self._caption.setText(trend.caption())
            self.plot.show_trend(trend, chosen)
