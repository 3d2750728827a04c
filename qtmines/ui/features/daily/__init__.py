"""The daily board: its card on the start screen, its games and its calendar."""

from __future__ import annotations

import time
from datetime import date
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer

from qtmines.formats.problem import Problem
from qtmines.formats.values import check_day
from qtmines.late import late
from qtmines.ui.base.dates import day_began, this_day
from qtmines.ui.commands.menus import Menu
from qtmines.ui.context import Context

if TYPE_CHECKING:
    from qtmines.training import daily_board
    from qtmines.ui.features.daily import activity, calendar, card
else:
    daily_board = late("qtmines.training.daily_board")
    activity = late("qtmines.ui.features.daily.activity")
    calendar = late("qtmines.ui.features.daily.calendar")
    card = late("qtmines.ui.features.daily.card")


def install(context: Context) -> None:
    DailyBoards(context)


class DailyBoards(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context, self._own = context, context.own_game
        add = partial(context.commands.add, menu=Menu.GAME_CONTESTS)
        add("daily", lambda: self.tr("Toda&y’s Board"), lambda: self.play(this_day()), keys=["4"])
        add("calendar", lambda: self.tr("Ca&lendar of Daily Boards…"), self._show_calendar)
        self._midnight = QTimer(self, singleShot=True, timerType=Qt.TimerType.VeryCoarseTimer)
        self._own.taken_up.connect(self._on_taken_up)
        for signal in (
            context.activities.emptied,
            context.history.filed,
            context.window.activated,
            self._midnight.timeout,
        ):
            signal.connect(self._update_card)

    def play(self, day: date) -> None:
        """Go on with the try at a date's board that is under way, or else begin one."""
        try:
            check_day(day)
        except Problem as problem:
            self._context.complain(problem)
            return
        if self._own.daily_under_way() == day:
            self._own.resume_daily()
        else:
            self._own.loading.cancel()
            self._own.loading.run(partial(daily_board.daily_record, day), self._own.begin)

    @cached_property
    def _game(self) -> activity.DailyGame:
        return activity.DailyGame(self._context)

    def _on_taken_up(self, paused: bool) -> None:
        if self._own.session.record.daily:
            self._game.show(paused)

    def _show_calendar(self) -> None:
        top = self._context.activities.top
        daily = top.record.daily if top.record else None
        dialog = calendar.CalendarDialog(self._context, daily.day if daily else this_day())
        dialog.accepted.connect(lambda: self.play(dialog.chosen))
        self._context.show_dialog(dialog)

    def _update_card(self) -> None:
        self._midnight.stop()
        if self._context.window.is_at_start():
            card.update(self._context)
            self._midnight.start(1000 * (day_began(days_ago=-1) - int(time.time()) + 1))
