"""The solver at the player's side: explanations, hints, probabilities and verdicts."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from qtmines.engine.game import State
from qtmines.engine.hint import choose_hint
from qtmines.ui.commands.menus import Menu
from qtmines.ui.context import Context
from qtmines.ui.features.coach.probabilities import Probabilities
from qtmines.ui.features.coach.verdicts import Verdicts
from qtmines.ui.game.mode import Mode

if TYPE_CHECKING:
    from qtmines.ui.features.coach.explainer import Explainer


def install(context: Context) -> None:
    Coach(context)


class Coach(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        games, add = context.games, context.commands.add
        self._games, self._keyboard = games, context.board.keyboard
        self._context, self._verdicts = context, Verdicts(context)
        verdicts, probabilities = self._verdicts, Probabilities(context, self._verdicts)
        add(
            "explain",
            lambda: self.tr("&Explain"),
            lambda: self._explainer.explain(),
            keys=["Shift+H"],
            preset_keys={"vi": ["Shift+I"]},
            menu=Menu.COACH,
            when=lambda: self._can_advise() and (verdicts.loss or not games.shown.game.is_over),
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
        context.slides.changed.connect(context.commands.refresh)
        add(
            "hint",
            lambda: self.tr("&Reveal a Mine"),
            self._reveal_mine,
            keys=["H"],
            preset_keys={"vi": ["I"]},
            menu=Menu.COACH,
            when=lambda: games.is_playing() and games.shown.takes_input,
        )
        add(
            "odds",
            lambda: self.tr("&Probabilities"),
            probabilities.toggle,
            keys=["O"],
            menu=Menu.COACH,
            when=self._can_advise,
            checked=lambda: probabilities.is_on,
        )

    @cached_property
    def _explainer(self) -> Explainer:
        from qtmines.ui.features.coach.explainer import Explainer

        return Explainer(self._context, self._verdicts)

    def _can_advise(self) -> bool:
        """A position can be analysed once it has its total of mines."""
        games = self._games
        has_total = games.mode is Mode.ANALYSING and games.shown.visible.mines > 0
        return games.shows_cells() and (games.shows_a_game() or has_total)

    def _reveal_mine(self) -> None:
        games = self._games
        if hint := choose_hint(games.shown.game, *self._keyboard.at):
            games.model.play(hint)
        elif games.shown.game.state is State.PLAYING:
            games.noted.emit(self.tr("You have already found every mine."))
        else:
            games.noted.emit(self.tr("Open a cell first. Then a mine can be revealed."))
