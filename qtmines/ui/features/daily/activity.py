"""A try at a daily board: the activity, and the page of its result."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date

from qtmines.engine.game import State
from qtmines.storage.history.daily import DayResult, Results, current_streak, daily_results
from qtmines.ui.base.dates import this_day
from qtmines.ui.base.widgets import button, command_button
from qtmines.ui.context import Context
from qtmines.ui.features.daily.sharing import copy_result
from qtmines.ui.panel.page import side_by_side
from qtmines.ui.playing.activity import Playing
from qtmines.ui.playing.game_page import GamePage
from qtmines.ui.playing.result_page import ResultPage
from qtmines.ui.settings import options
from qtmines.ui.text import formatting


class DailyGame(Playing):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.results: Results = {}
        self.game_page, self.result_page = GamePage(context, self), DailyResult(context, self)
        self.game_page.show_goal(self._goal)

    @property
    def day(self) -> date:
        daily = self.session.record.daily
        assert daily
        return daily.day

    @property
    def first_win(self) -> DayResult | None:
        result = self.results.get(self.day)
        return result if result and result.won else None

    def show(self, paused: bool) -> None:
        super().show(paused)
        self.read_results()

    def read_results(self, then: Callable[[], object] = lambda: None) -> None:
        def keep(results: Results) -> None:
            self.results = results
            self.changed.emit()
            then()

        self.context.history.ask(daily_results, keep, failed=lambda _: keep({}))

    def _goal(self) -> str:
        if win := self.first_win:
            line = self.tr("You have won this board in {time}. That result stands.")
            return line.format(time=formatting.seconds(win.time_ms))
        return ""


class DailyResult(ResultPage):
    def __init__(self, context: Context, game: DailyGame) -> None:
        super().__init__(context, game)
        self._game, commands = game, context.commands
        self._copy = button(lambda: self.tr("C&opy result"), self._copy_result, primary=True)
        self._again = command_button(commands["retry"], lambda: self.tr("Retr&y"), primary=True)
        self._why = command_button(commands["explain"], lambda: self.tr("&Show why"))
        self._with_details = (
            command_button(commands["watch"], lambda: self.tr("&Watch")),
            command_button(commands["review"], lambda: self.tr("&Review")),
        )
        calendar = command_button(commands["calendar"], lambda: self.tr("Ca&lendar"))
        new_game = command_button(commands["new_game"], lambda: self.tr("&New game"))
        for each in (self._copy, self._again, self._why):
            self.foot.addWidget(each)
        self.foot.addLayout(side_by_side(*self._with_details))
        self.foot.addWidget(calendar)
        self.foot.addWidget(new_game)

    def sentence(self) -> str:
        if self.session.game.state is not State.WON:
            return super().sentence()
        if (win := self._game.first_win) is None:
            return ""
        if win.time_ms != self.session.game.time_ms:
            line = self.tr("Your first win, in {time}, stays the day’s result.")
            return line.format(time=formatting.seconds(win.time_ms))
        tries = self.tr("Won in %Ln try(ies).", "", win.tries)
        if win.is_late:
            return formatting.join(tries, self.tr("Earlier days do not count towards your streak."))
        streak = current_streak(self._game.results, this_day())
        in_a_row = self.tr("That is %Ln day(s) in a row!", "", streak)
        if self._game.day < this_day():
            return formatting.join(tries, self.tr("A new day’s board is ready!"))
        return formatting.join(tries, in_a_row if streak > 1 else self.tr("Come back tomorrow!"))

    def show_choices(self) -> None:
        game = self.session.game
        self._copy.setVisible(game.state is State.WON)
        self._copy.setEnabled(self._game.first_win is not None)
        for each in (self._again, self._why):
            each.setVisible(game.state is State.LOST)
        for each in self._with_details:
            each.setVisible(self.context.settings[options.DETAILS])

    def go_on(self) -> None:
        (self._copy if self.session.game.state is State.WON else self._again).click()

    def on_filed(self) -> None:
        self._game.read_results(then=self.announce)

    def _copy_result(self) -> None:
        copy_result(self.context, self._game.day, self.context.noted.emit)
