"""The verdict on a loss, on the board."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from qtmines.analysis.report import Loss, Report
from qtmines.play.session import Session
from qtmines.ui.base.solver_query import SolverQuery
from qtmines.ui.context import Context
from qtmines.ui.text import reasoning
from qtmines.ui.text.slides import Slide
from qtmines.ui.window.slide_show import Show

if TYPE_CHECKING:
    from qtmines.analysis.walkthrough import Walkthrough


def ignore_contradiction(error: Exception) -> None:
    """Only a position that was entered by hand can have one, and its page shows where."""
    from qtmines.solver.probability import Contradiction

    if not isinstance(error, Contradiction):
        raise error


class Verdicts(QObject):
    changed = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context, self._model, self._slides = context, context.games.model, context.slides
        self._judged: tuple[Session, Loss] | None = None
        self._query = SolverQuery(context.solver, self)
        self._query.lost.connect(context.games.noted)
        context.reported.connect(self._on_reported)
        self._model.modelReset.connect(self._query.cancel)
        self._slides.closed.connect(self._mark)

    @property
    def loss(self) -> Loss | None:
        """Of the game that is shown."""
        return self._judged[1] if self._judged and self._judged[0] is self._model.session else None

    def explain(self) -> None:
        from qtmines.analysis.walkthrough import walk_through

        if (loss := self.loss) is None:
            return
        if proof := loss.verdict.proof:
            self._query.ask(partial(walk_through, loss.position, proof), partial(self._show, loss))
        else:
            self._show(loss, None)

    def _show(self, loss: Loss, walk: Walkthrough | None) -> None:
        from qtmines.ui.text import proofs

        slides = [
            reasoning.verdict_slide(loss),
            *(proofs.proof_slides(loss.position, walk) if walk else ()),
        ]
        heading = reasoning.verdict_headline(loss.verdict.kind)
        self._slides.begin(
            Show(loss.position, heading, slides, proofs.pattern_line(walk.pattern) if walk else "")
        )

    def _on_reported(self, session: Session, report: Report) -> None:
        if report.loss and session is self._model.session:
            self._judged = session, report.loss
            self._mark()
            self._context.commands.refresh()
            self.changed.emit()

    def _mark(self) -> None:
        if (loss := self.loss) and not self._slides.shown:
            self._slides.overlay.show(Slide("", marks=reasoning.verdict_marks(loss)), loss.position)
