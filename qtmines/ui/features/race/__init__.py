"""Races against a replay or a friend's challenge."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFormLayout

from qtmines.engine.game import State
from qtmines.formats.values import LONGEST_CHALLENGER, as_name
from qtmines.late import late
from qtmines.ui.base.widgets import add_row
from qtmines.ui.commands.menus import Menu
from qtmines.ui.context import Context
from qtmines.ui.settings.controls import line_edit
from qtmines.ui.settings.preferences import Page
from qtmines.ui.settings.store import Option

if TYPE_CHECKING:
    from qtmines.ui.features.race import activity, starting
else:
    activity = late("qtmines.ui.features.race.activity")
    starting = late("qtmines.ui.features.race.starting")

NAME = Option("game/challenger", "", lambda text: as_name(text)[:LONGEST_CHALLENGER])


def install(context: Context) -> None:
    Races(context)


class Races(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context = context
        activities, add = context.activities, context.commands.add
        context.race = lambda record: starting.race(context, record)
        add(
            "race",
            lambda: self.tr("R&ace This Game"),
            lambda: context.race(activities.top.session.whole_record),
            menu=Menu.GAME_CONTESTS,
            when=lambda: activities.top.finished_record,
        )
        add(
            "race_file",
            lambda: self.tr("&Race a Replay File…"),
            lambda: starting.ask_for_file(context),
            menu=Menu.FILE,
        )
        add(
            "copy_challenge",
            lambda: self.tr("Copy C&hallenge"),
            lambda: starting.copy_challenge(context, context.settings[NAME]),
            menu=Menu.FILE_CLIPBOARD,
            when=self._shows_a_won_game,
        )
        context.preferences.add(Page.PLAYING, self._add_name)
        context.own_game.taken_up.connect(self._on_taken_up)

    @cached_property
    def _racing(self) -> activity.Racing:
        return activity.Racing(self._context)

    def _on_taken_up(self, paused: bool) -> None:
        record = self._context.own_game.session.record
        if record.rival and not record.daily:
            self._racing.show(paused)

    def _shows_a_won_game(self) -> bool:
        top = self._context.activities.top
        if not top.finished_record:
            return False
        report = self._context.reports.report_on(top.finished_record)
        return top.session.game.state is State.WON or bool(
            report and report.measures.result == "won"
        )

    def _add_name(self, form: QFormLayout) -> None:
        field = line_edit(self._context.settings, NAME, LONGEST_CHALLENGER)
        add_row(form, lambda: self.tr("Your name in c&hallenges:"), field)
