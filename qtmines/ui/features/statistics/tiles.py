"""The tiles that sum up the player's games: games, wins, streak, best times and a calendar."""

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QVBoxLayout

from qtmines.ui.base.dates import day_began, today
from qtmines.ui.base.widgets import label, muted, restyle
from qtmines.ui.panel.figures import Figures
from qtmines.ui.text import formatting

_WEEKS = 4


class Tile(QFrame):
    """A titled box, which a screen reader reaches by Tab and reads as a whole."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._title, self._remark = label(scale=1, wrap=True), muted(label(wrap=True))
        self._title.setText(title)
        self.body, column = QVBoxLayout(), QVBoxLayout(self)
        column.setContentsMargins(14, 10, 14, 10)
        column.addWidget(self._title)
        column.addLayout(self.body)
        column.addWidget(self._remark)
        column.addStretch()

    def describe(self, contents: str, remark: str) -> None:
        """Show a remark at the foot. `contents` puts the tile's body into words."""
        self._remark.setText(remark)
        self.setAccessibleName(formatting.join(f"{self._title.text()}: {contents}.", remark))


class CountTile(Tile):
    def __init__(self, title: str) -> None:
        super().__init__(title)
        self._count = label(scale=2.6)
        self.body.addWidget(self._count)

    def show_count(self, count: int, remark: str) -> None:
        self._count.setText(QLocale().toString(count))
        self.describe(self._count.text(), remark)


class TimesTile(Tile):
    def __init__(self, title: str) -> None:
        super().__init__(title)
        self._figures = Figures()
        self.body.addWidget(self._figures)

    def show_times(self, times: dict[str, str], remark: str) -> None:
        self._figures.show_figures([(name, time, "") for name, time in times.items()])
        self.describe(", ".join(f"{name} {time}" for name, time in times.items()), remark)


class CalendarTile(Tile):
    """Shows the last four weeks up to today, with each day that was played filled in."""

    def __init__(self, title: str) -> None:
        super().__init__(title)
        locale, grid, last = QLocale(), QGridLayout(), today()
        into_week = (last.dayOfWeek() - locale.firstDayOfWeek().value) % 7
        first = last.addDays(-into_week - 7 * (_WEEKS - 1))
        months = (locale.standaloneMonthName(day.month()) for day in (first, last))
        self._months = " – ".join(dict.fromkeys(months))
        self.days: dict[range, QLabel] = {}
        """The label of each day, by the day's range of seconds since 1970."""
        for place in range(first.daysTo(last) + 1):
            date, (week, weekday) = first.addDays(place), divmod(place, 7)
            if not week:
                name = locale.standaloneDayName(date.dayOfWeek(), QLocale.FormatType.ShortFormat)
                grid.addWidget(muted(_centred(name)), 0, weekday)
                grid.setColumnStretch(weekday, 1)
            ago, day = date.daysTo(last), _centred(locale.toString(date.day()))
            self.days[range(day_began(ago), day_began(ago - 1))] = day
            day.setObjectName("day")
            grid.addWidget(day, week + 1, weekday)
        grid.setSpacing(3)
        self.body.addLayout(grid)

    def show_days(self, played: set[range]) -> None:
        for seconds, day in self.days.items():
            restyle(day, "played", seconds in played)
        self.describe(self.tr("%Ln day(s) in the last four weeks", "", len(played)), self._months)


def _centred(text: str) -> QLabel:
    made = label()
    made.setText(text)
    made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return made
