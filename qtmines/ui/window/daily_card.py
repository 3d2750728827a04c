"""The start screen's cards for today's board and for the calendar."""

from PySide6.QtWidgets import QHBoxLayout

from qtmines.engine.daily import has_board, plan_of
from qtmines.ui.base.dates import this_day
from qtmines.ui.base.language import Text, keep_translated
from qtmines.ui.base.widgets import label
from qtmines.ui.commands.registry import Commands
from qtmines.ui.text import formatting
from qtmines.ui.window.cards import Card


class DailyCards(QHBoxLayout):
    """Names today's board from the date alone. What the history says of it is added later."""

    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self._status: Text = str
        self._streak: Text = str
        self._is_won = False
        self._today, self._calendar, self._streak_label = Card(), Card(), label()
        self._today.add_beside_title(self._streak_label)
        self._today.clicked.connect(
            lambda: commands["calendar" if self._is_won else "daily"].trigger()
        )
        self._calendar.clicked.connect(commands["calendar"].trigger)
        self.addWidget(self._today, 1)
        self.addWidget(self._calendar)
        keep_translated(self, self._describe)

    def show_status(self, status: Text, streak: Text, is_won: bool) -> None:
        """Show what has become of today's board. Once it is won, its card opens the calendar."""
        self._status, self._streak, self._is_won = status, streak, is_won
        self._describe()

    def _describe(self) -> None:
        day = this_day()
        line = " · ".join(filter(None, [formatting.board(plan_of(day).difficulty), self._status()]))
        if not has_board(day):
            line = self.tr("There is none for this year.")
        self._today.describe(self.tr("Toda&y’s board"), line, self._streak())
        self._streak_label.setText(self._streak())
        self._calendar.describe(self.tr("Cal&endar"), self.tr("Earlier days"))
