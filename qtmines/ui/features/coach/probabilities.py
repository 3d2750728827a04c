"""The chance of a mine in each covered cell, kept up to date while it is switched on."""

from functools import partial

from PySide6.QtCore import QObject

from qtmines.engine.game import State
from qtmines.engine.moves import Hint, Odds, Outcome
from qtmines.solver.probability import Solution, solve
from qtmines.ui.base.solver_query import SolverQuery
from qtmines.ui.context import Context
from qtmines.ui.features.coach.overlays import ProbabilityOverlay


class Probabilities(QObject):
    def __init__(self, context: Context, overlay: ProbabilityOverlay) -> None:
        super().__init__(context)
        self._context, self._overlay = context, overlay
        self._model, self._say = context.games.model, context.games.noted.emit
        self._query = SolverQuery(context.solver, self)
        self.is_on = False
        self._is_logged = False
        self._query.lost.connect(context.games.noted)
        self._model.played.connect(self._on_played)
        self._model.paused_changed.connect(self._update)
        self._model.modelReset.connect(self._on_new_board)

    def toggle(self) -> None:
        is_hidden = bool(self._model.session.record.rules.hide_after_ms)
        self._switch(not self.is_on and not is_hidden)
        if is_hidden:
            self._say(self.tr("Probabilities are off under Hidden, since they give numbers away."))
        elif self.is_on and self._model.session.game.state is State.READY:
            self._say(self.tr("The probabilities will appear once a cell is open."))
        else:
            on, off = self.tr("Probabilities are on."), self.tr("Probabilities are off.")
            self._context.announced.emit(on if self.is_on else off)

    def _switch(self, on: bool) -> None:
        self.is_on = on
        self._context.commands["odds"].setChecked(on)
        self._update()

    def _on_new_board(self) -> None:
        """They stay on through a replay, but must not turn the next game into practice."""
        session = self._model.session
        self._is_logged = False
        self._switch(self.is_on and session.is_watched and not session.record.rules.hide_after_ms)

    def _on_played(self, outcome: Outcome) -> None:
        if outcome.opened or outcome.hit or outcome.ended or isinstance(outcome.move, Hint):
            self._update()

    def _update(self) -> None:
        session = self._model.session
        self._query.cancel()
        self._overlay.show(None)
        if self.is_on and session.game.state is State.PLAYING and not session.is_paused:
            self._query.ask(partial(solve, session.visible.snapshot()), self._show)

    def _show(self, solution: Solution) -> None:
        self._overlay.show(solution)
        if not self._is_logged and not self._model.session.is_watched:
            self._is_logged = True
            self._model.play(Odds(0, 0))
        if not solution.exact:
            self._say(
                self.tr("This position is too tangled to count exactly. ~ marks an estimate.")
            )
