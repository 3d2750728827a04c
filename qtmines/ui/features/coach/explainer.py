"""The Explain command, which shows one more step of a proof with each press."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject

from qtmines.analysis.coaching import Explanation, explain
from qtmines.analysis.report import Loss
from qtmines.analysis.walkthrough import Walkthrough, walk_through
from qtmines.engine.game import State
from qtmines.engine.moves import Explain, Outcome
from qtmines.engine.visible import Position
from qtmines.play.sandbox import SetCell, SetTotal
from qtmines.solver.explain import AdviceKind, advise
from qtmines.solver.probability import Contradiction
from qtmines.ui.context import Context
from qtmines.ui.explain import proofs, reasoning
from qtmines.ui.explain.loss import loss_show
from qtmines.ui.explain.slide_show import Show
from qtmines.ui.explain.slides import Slide
from qtmines.ui.settings import options
from qtmines.ui.text import formatting, game_status


def ignore_contradiction(error: Exception) -> None:
    """Raise any error of the solver but a contradiction, which the analysis page reports."""
    if not isinstance(error, Contradiction):
        raise error


class Explainer(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context, self._slides = context, context.slides
        self._model, self._say = context.model, context.noted.emit
        self._query = context.solver_query(self)
        self._told: frozenset[int] = frozenset()
        """The mines that have been explained, so that Explain moves on even if none is flagged."""
        self._presses = 0
        self._model.played.connect(self._on_played)
        self._model.modelReset.connect(self._forget)
        self._model.paused_changed.connect(self._query.cancel)

    def explain(self) -> None:
        top, session = self._context.activities.top, self._model.session
        top.hold()
        if self._query.is_busy:
            self._presses += 1
        elif self._slides.shown:
            self._slides.forward()
        elif (loss := top.loss) and (proof := loss.verdict.proof):
            work = partial(walk_through, loss.position, proof)
            self._query.ask(work, partial(self._show_loss, loss))
        elif loss:
            self._show_loss(loss, None)
        elif session.game.state is State.READY:
            self._say(self.tr("Open a cell first. Then there are numbers to reason from."))
        else:
            self._ask(self._told)

    def _ask(self, told: frozenset[int] | None) -> None:
        self._presses = 0
        position = self._model.visible.snapshot()
        near = position.size.cell(*self._context.board.keyboard.at)
        self._query.ask(
            partial(explain, position, near, told),
            partial(self._on_explained, position, near),
            ignore_contradiction,
        )

    def _on_explained(self, position: Position, near: int, found: Explanation) -> None:
        """Show an explanation. A mine's offers another move, so first ask if any cell is safe."""
        if found.kind is AdviceKind.MINE:
            self._query.ask(
                partial(advise, position, near),
                lambda advice: self._show(position, found, must_guess=advice.proof is None),
            )
        else:
            self._show(position, found)

    def _show(self, position: Position, found: Explanation, must_guess: bool = False) -> None:
        self._context.own_game.note_help(Explain(0, 0), self._model.session)
        if found.walk:
            show = self._proof(position, found.kind, found.walk, must_guess)
            self._slides.begin(show, self._presses)
        elif found.guess and found.guess.cell is not None:
            slide = reasoning.guess_slide(position, found.guess)
            if self._model.session.game.rules.forgives_forced_guesses:
                fair = self.tr("With Fair on, a guess you have to make never loses.")
                text, spoken = (formatting.join(said, fair) for said in (slide.text, slide.spoken))
                slide = replace(slide, text=text, spoken=spoken)
            self._slides.begin(Show(position, reasoning.guess_heading(found.guess), [slide]))
        else:
            self._slides.close_show()
            self._say(self.tr("Every covered cell that is left is a mine. Flag them all."))

    def _show_loss(self, loss: Loss, walk: Walkthrough | None) -> None:
        heading = game_status.verdict_headline(loss.verdict.kind)
        show, settings = loss_show(loss, walk, heading), self._context.settings
        if not (settings[options.DETAILS] or settings[options.COURSE_FINISHED]):
            learn = self._context.commands["learn"]
            show = replace(show, offer=(self.tr("Learn to &play"), learn.trigger))
        self._slides.begin(show)

    def _proof(
        self, position: Position, kind: AdviceKind, walk: Walkthrough, must_guess: bool
    ) -> Show:
        heading, lead, task = {
            AdviceKind.SAFE: (
                self.tr("Finding a safe cell"),
                self.tr("There is a safe move: you need not guess."),
                self.tr("Your move: open a cell that is marked green."),
            ),
            AdviceKind.MINE: (
                self.tr("Finding a mine"),
                self.tr("The numbers show another mine.")
                if self._told
                else self.tr("The numbers show where a mine is."),
                self.tr("Your move: put a flag on a cell that is marked red."),
            ),
            AdviceKind.WRONG_FLAG: (
                self.tr("A wrong flag"),
                self.tr("One of your flags is on a cell that must be safe."),
                self.tr("Your move: take the crossed flag off."),
            ),
        }[kind]
        more = self.tr("Try to find it, or go on to see where to look.")
        slides = [
            Slide(formatting.join(lead, more)),
            proofs.where_to_look(position, walk),
            *proofs.proof_slides(position, walk),
        ]
        show = Show(position, heading, slides, proofs.pattern_line(walk.pattern))
        if kind is not AdviceKind.SAFE and not self._context.commands["flag_mode"].isChecked():
            task = formatting.join(task, self.tr("A right-click does that."))
        if self._model.session.takes_input and self._model.session.game.layout:
            show = replace(show, task=task)
        if kind is not AdviceKind.MINE:
            return show
        other = self.tr("&Suggest a guess") if must_guess else self.tr("Find a &safe cell instead")
        skip = other, partial(self._ask, None)
        return replace(show, offer=skip, go_on=partial(self._go_on, walk))

    def _go_on(self, walk: Walkthrough) -> None:
        self._told |= {cell for cell, is_mine in walk.deductions[-1].found.items() if is_mine}
        self._ask(self._told)

    def _on_played(self, outcome: Outcome) -> None:
        if outcome.changed or outcome.ended:
            self._query.cancel()
        if isinstance(outcome.move, SetCell | SetTotal):
            self._forget()

    def _forget(self) -> None:
        self._query.cancel()
        self._told = frozenset()
