"""The chance of a mine in each covered cell, kept up to date while it is switched on."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from qtmines.engine.game import State
from qtmines.engine.moves import Hint, Odds, Outcome
from qtmines.engine.visible import Position
from qtmines.play.sandbox import SetCell, SetTotal
from qtmines.ui.base.solver_query import SolverQuery
from qtmines.ui.base.widgets import label
from qtmines.ui.context import Context
from qtmines.ui.features.coach.tint import ProbabilityOverlay
from qtmines.ui.features.coach.verdicts import Verdicts, ignore_contradiction
from qtmines.ui.game.mode import Mode
from qtmines.ui.text import wording
from qtmines.ui.window.page import show_text

if TYPE_CHECKING:
    from qtmines.analysis.coaching import Chances


class Probabilities(QObject):
    def __init__(self, context: Context, verdicts: Verdicts) -> None:
        super().__init__(context)
        self._context, self._games, self._verdicts = context, context.games, verdicts
        self._model, self._say = context.games.model, context.games.noted.emit
        self._overlay = ProbabilityOverlay(context.slides.overlay, self)
        self._model.add_overlay(self._overlay, beneath=context.slides.overlay)
        self._far = label(wrap=True)
        self._far.hide()
        self._caption = ""
        context.slides.overlay.changed.connect(self._show_caption)
        context.panel.remarks.addWidget(self._far)
        self._query = SolverQuery(context.solver, self)
        self.is_on = False
        self._is_logged = False
        self._mode = self._games.mode
        self._query.lost.connect(context.games.noted)
        self._model.played.connect(self._on_played)
        self._model.modelReset.connect(self._on_new_board)
        for signal in (self._model.paused_changed, verdicts.changed, context.slides.closed):
            signal.connect(self._update_if_on)

    def toggle(self) -> None:
        if self._is_hidden():
            self._say(self.tr("Probabilities are off under Hidden, since they give numbers away."))
            return
        self._switch(not self.is_on)
        if self.is_on and self._model.session.game.state is State.READY:
            self._say(self.tr("The probabilities will appear once a cell is open."))
        else:
            on, off = self.tr("Probabilities are on."), self.tr("Probabilities are off.")
            self._context.announced.emit(on if self.is_on else off)

    def _is_hidden(self) -> bool:
        session = self._model.session
        return bool(session.record.rules.hide_after_ms) and not session.game.is_over

    def _switch(self, on: bool) -> None:
        self.is_on = on
        self._context.commands["odds"].setChecked(on)
        self._update()

    def _on_new_board(self) -> None:
        """They stay on through a replay, but must not turn the next game into practice."""
        mode, before, self._mode = self._games.mode, self._mode, self._games.mode
        self._is_logged = False
        if mode is Mode.ANALYSING:
            self._switch(self.is_on or before is not mode)
        else:
            self._switch(self.is_on and mode is Mode.WATCHING and not self._is_hidden())

    def _on_played(self, outcome: Outcome) -> None:
        if outcome.ended and self.is_on:
            self._switch(False)  # Or they would hide how the game ended.
        elif outcome.opened or outcome.hit or isinstance(outcome.move, Hint | SetCell | SetTotal):
            self._update_if_on()

    def _update_if_on(self) -> None:
        if self.is_on:
            self._update()

    def _update(self) -> None:
        session, slides, loss = self._model.session, self._context.slides, self._verdicts.loss
        self._query.cancel()
        self._overlay.show(None)
        self._caption = ""
        self._show_caption()
        if not slides.shown:
            slides.rewind.show(loss.position if loss and self.is_on else None)
        if self.is_on and not session.is_paused and (loss or session.game.state is State.PLAYING):
            from qtmines.analysis.coaching import chances

            position = loss.position if loss else session.visible.snapshot()
            self._query.ask(
                partial(chances, position), partial(self._show, position), ignore_contradiction
            )

    def _show_caption(self) -> None:
        show_text(self._far, "" if self._overlay.makes_way() else self._caption)

    def _show(self, position: Position, found: Chances) -> None:
        self._overlay.labels_far_cell = not self._context.panel.is_open
        self._overlay.show((position, found))
        lines = [self.tr("Just before the fatal move.") if self._verdicts.loss else ""]
        if found.far_cell is not None:
            figure = wording.chance(found.solution, found.far_cell)
            lines.append(
                self.tr("Each cell with a dot: {figure}% chance of a mine.").format(figure=figure)
            )
        self._caption = wording.join(*lines)
        self._show_caption()
        if not self._is_logged and self._games.is_playing():
            self._is_logged = True
            self._model.play(Odds(0, 0))
        if not found.solution.exact:
            self._say(
                self.tr("This position is too tangled to count exactly. ~ marks an estimate.")
            )
