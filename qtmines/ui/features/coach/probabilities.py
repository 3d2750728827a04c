"""The chance of a mine in each covered cell, kept up to date while it is switched on."""

from functools import partial

from PySide6.QtCore import QObject

from qtmines.analysis.coaching import Chances, chances
from qtmines.engine.game import State
from qtmines.engine.moves import Forgiven, Hint, Odds, Outcome
from qtmines.engine.visible import Position
from qtmines.play.sandbox import SetCell, SetTotal
from qtmines.ui.base.widgets import label
from qtmines.ui.context import Context
from qtmines.ui.explain.overlay import Rewind
from qtmines.ui.features.coach.explainer import ignore_contradiction
from qtmines.ui.features.coach.tint import ProbabilityOverlay
from qtmines.ui.panel.page import show_text
from qtmines.ui.text import formatting

_NEW_FACTS = (Hint, Forgiven, SetCell, SetTotal)
"""The moves that change the chances without opening a cell."""


class Probabilities(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context, self._activities, self._model = context, context.activities, context.model
        self._rewind = Rewind(self)
        self._overlay = ProbabilityOverlay(context.slides.overlay, self)
        for overlay in (self._rewind, self._overlay):
            self._model.add_overlay(overlay, beneath=context.slides.overlay)
        self._far = label(wrap=True)
        self._far.hide()
        self._caption = ""
        context.slides.overlay.changed.connect(self._show_caption)
        context.panel.remarks.addWidget(self._far)
        self._query = context.solver_query(self)
        self._is_logged = False
        self._model.played.connect(self._on_played)
        self._model.modelReset.connect(self._on_new_board)
        for signal in (self._model.paused_changed, context.reports.arrived):
            signal.connect(self.update)

    def toggle(self) -> None:
        top, say = self._activities.top, self._context.noted.emit
        self._switch(not top.shows_chances)
        if top.shows_chances and top.session.game.state is State.READY:
            say(self.tr("The probabilities will appear once a cell is open."))
        else:
            on, off = self.tr("Probabilities are on."), self.tr("Probabilities are off.")
            self._context.announced.emit(on if top.shows_chances else off)

    def update(self) -> None:
        """Take the old figures off the board, and ask for new ones if they are switched on."""
        top, session = self._activities.top, self._model.session
        self._query.cancel()
        self._overlay.show(None)
        self._caption = ""
        self._show_caption()
        self._rewind.show(top.position if top.loss and top.shows_chances else None)
        has_numbers = top.loss or session.game.state is State.PLAYING
        if top.shows_chances and has_numbers and not session.is_paused:
            position = top.position.snapshot()
            show = partial(self._show, position)
            self._query.ask(partial(chances, position), show, ignore_contradiction)

    def _switch(self, on: bool) -> None:
        self._activities.top.shows_chances = on
        self._context.commands["odds"].setChecked(on)
        self.update()

    def _on_new_board(self) -> None:
        self._is_logged = False
        top = self._activities.top
        self._switch(top.shows_chances and not top.hides_numbers)

    def _on_played(self, outcome: Outcome) -> None:
        if not self._activities.top.shows_chances:
            return
        if outcome.ended:
            self._switch(False)  # Or they would hide how the game ended.
        elif outcome.opened or outcome.hit or isinstance(outcome.move, _NEW_FACTS):
            self.update()

    def _show_caption(self) -> None:
        show_text(self._far, "" if self._overlay.makes_way() else self._caption)

    def _show(self, position: Position, found: Chances) -> None:
        context = self._context
        self._overlay.labels_far_cell = not context.panel.is_open
        self._overlay.show((position, found))
        lines = [self.tr("Just before the fatal move.") if self._activities.top.loss else ""]
        if found.far_cell is not None:
            far = self.tr("Cells far from the numbers: {figure}% chance of a mine.")
            lines.append(far.format(figure=formatting.chance(found.solution, found.far_cell)))
        self._caption = formatting.join(*lines)
        self._show_caption()
        if not self._is_logged:
            self._is_logged = True
            context.own_game.note_help(Odds(0, 0), self._model.session)
        if not found.solution.exact:
            context.noted.emit(
                self.tr("This position is too tangled to count exactly. ~ marks an estimate.")
            )
