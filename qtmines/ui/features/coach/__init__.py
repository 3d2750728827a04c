"""The solver at the player's side: explanations, hints and probabilities."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFormLayout

from qtmines.engine.game import State
from qtmines.engine.hint import choose_hint
from qtmines.late import late
from qtmines.ui.commands.menus import Menu
from qtmines.ui.context import Context
from qtmines.ui.settings.controls import check_box
from qtmines.ui.settings.options import DETAILS, KEEPS_COACH_OUT
from qtmines.ui.settings.preferences import Page

if TYPE_CHECKING:
    from qtmines.ui.features.coach import explainer, probabilities
else:
    explainer = late("qtmines.ui.features.coach.explainer")
    probabilities = late("qtmines.ui.features.coach.probabilities")


def install(context: Context) -> None:
    Coach(context)


class Coach(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context, self._activities = context, context.activities
        activities, add = context.activities, context.commands.add
        add(
            "explain",
            lambda: self.tr("&Explain"),
            context.help_warning.before(lambda: self._explainer.explain()),
            keys=["Shift+H"],
            preset_keys={"vi": ["Shift+I"]},
            menu=Menu.COACH,
            when=self._can_explain,
        )
        add(
            "explain_back",
            lambda: self.tr("Explain: a Step &Back"),
            context.slides.back,
            keys=["Backspace"],
            menu=Menu.COACH,
            when=lambda: context.slides.shown,
            repeats=True,
        )
        add(
            "hint",
            lambda: self.tr("&Reveal a Mine"),
            context.help_warning.before(self._reveal_mine),
            keys=["H"],
            preset_keys={"vi": ["I"]},
            menu=Menu.COACH,
            when=self._can_reveal,
        )
        add(
            "odds",
            lambda: self.tr("&Probabilities (Chance of a Mine)"),
            context.help_warning.before(lambda: self._probabilities.toggle()),
            keys=["O"],
            menu=Menu.COACH,
            when=self._can_advise,
            checked=lambda: activities.top.shows_chances,
        )
        context.slides.changed.connect(context.commands.refresh)
        activities.switched.connect(self._show_chances_if_on)
        context.preferences.add(Page.PLAYING, self._add_switch, KEEPS_COACH_OUT)
        context.settings.watch(self, self._leave_if_kept_out, KEEPS_COACH_OUT, DETAILS)

    @cached_property
    def _explainer(self) -> explainer.Explainer:
        return explainer.Explainer(self._context)

    @cached_property
    def _probabilities(self) -> probabilities.Probabilities:
        return probabilities.Probabilities(self._context)

    def _add_switch(self, form: QFormLayout) -> None:
        settings = self._context.settings
        box = check_box(
            settings, KEEPS_COACH_OUT, lambda: self.tr("No c&oach while a best time is at stake")
        )
        form.addRow(box)
        settings.watch(box, lambda: box.setVisible(settings[DETAILS]), DETAILS)

    def _leave_if_kept_out(self) -> None:
        """Switch off probabilities that were asked for before the game's first cell."""
        top = self._activities.top
        if top.keeps_coach_out and top.shows_chances:
            self._probabilities.toggle()

    def _show_chances_if_on(self) -> None:
        if self._activities.top.shows_chances:
            self._probabilities.update()

    def _can_advise(self) -> bool:
        return self._context.screens.shows_cells() and self._activities.top.can_be_coached

    def _can_reveal(self) -> bool:
        top = self._activities.top
        return top.is_own_game and top.session.takes_input and not top.keeps_coach_out

    def _can_explain(self) -> bool:
        top = self._activities.top
        return self._can_advise() and (top.loss is not None or not top.session.game.is_over)

    def _reveal_mine(self) -> None:
        context, session = self._context, self._context.own_game.session
        if hint := choose_hint(session.game, *context.board.keyboard.at):
            context.own_game.note_help(hint, session)
        elif session.game.state is State.PLAYING:
            context.noted.emit(self.tr("You have already found every mine."))
        else:
            context.noted.emit(self.tr("Open a cell first. Then a mine can be revealed."))
