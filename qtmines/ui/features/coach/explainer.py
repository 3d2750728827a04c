"""Explain, which goes a step further with each press, and the verdict on a loss."""

from functools import partial

from PySide6.QtCore import QObject

from qtmines.analysis.report import Report
from qtmines.analysis.verdict import VerdictKind
from qtmines.engine.game import State
from qtmines.engine.moves import Explain, Outcome
from qtmines.play.gestures import Point
from qtmines.play.session import Session
from qtmines.solver.explain import Advice, AdviceKind, advise
from qtmines.solver.proof import Proof
from qtmines.ui.base.solver_query import SolverQuery
from qtmines.ui.context import Context
from qtmines.ui.features.coach.overlays import CLUE, DOUBTED, PROVED_MINE, SAFE, SAFEST, MarkOverlay
from qtmines.ui.text import reasoning

_EXISTS, _NUMBERS, _REASONING = 1, 2, 3
_ADVISED_MARK = {
    AdviceKind.SAFE: SAFE,
    AdviceKind.WRONG_FLAG: DOUBTED,
    AdviceKind.GUESS: SAFEST,
}
_JUDGED_MARK = {
    VerdictKind.NEEDLESS_GUESS: SAFE,
    VerdictKind.FORCED_GUESS: SAFEST,
}


class Explainer(QObject):
    def __init__(self, context: Context, marks: MarkOverlay) -> None:
        super().__init__(context)
        self._model, self._say = context.games.model, context.games.noted.emit
        self._board, self._marks = context.board, marks
        self._query = SolverQuery(context.solver, self)
        self._advice: Advice | None = None
        self._stage = 0
        self._query.lost.connect(context.games.noted)
        context.reported.connect(self._show_loss)
        self._model.played.connect(self._on_played)
        self._model.modelReset.connect(self._forget)
        self._model.paused_changed.connect(self._query.cancel)

    def explain(self, near: Point) -> None:
        session = self._model.session
        if session.record.rules.hide_after_ms:
            self._say(self.tr("Explain is off under Hidden, since it would give numbers away."))
        elif session.game.state is State.READY:
            self._say(self.tr("Open a cell first. Then there are numbers to reason from."))
        elif self._advice or self._query.is_busy:
            self._stage = min(self._stage + 1, _REASONING)
            self._present()
        else:
            self._stage = _EXISTS
            position = session.visible.snapshot()
            self._query.ask(partial(advise, position, position.size.cell(*near)), self._on_advice)

    def _show_loss(self, session: Session, report: Report) -> None:
        if (loss := report.loss) is None or session is not self._model.session:
            return
        verdict = loss.verdict
        marks = _proof_marks(verdict.proof, _NUMBERS)  # The board now shows the mines itself.
        if verdict.cell is not None and verdict.cell != loss.hit and verdict.kind in _JUDGED_MARK:
            marks[verdict.cell] = _JUDGED_MARK[verdict.kind]
        self._marks.show(marks)

    def _on_advice(self, advice: Advice) -> None:
        self._advice = advice
        if not self._model.session.is_watched:
            self._model.play(Explain(0, 0))
        self._present()

    def _present(self) -> None:
        if (advice := self._advice) is None:
            return
        stage = self._stage if advice.proof else _REASONING
        marks = _proof_marks(advice.proof, stage)
        if stage == _REASONING and advice.cell is not None and advice.kind in _ADVISED_MARK:
            marks[advice.cell] = _ADVISED_MARK[advice.kind]
        self._marks.show(marks)
        if marks:
            self._board.bring_into_view(next(reversed(marks)))
        self._say(reasoning.explain_advice(advice, self._model.visible, stage))

    def _on_played(self, outcome: Outcome) -> None:
        if outcome.changed or outcome.ended:
            self._forget()

    def _forget(self) -> None:
        self._query.cancel()
        self._advice = None
        self._marks.show({})


def _proof_marks(proof: Proof | None, stage: int) -> dict[int, str]:
    if proof is None or stage < _NUMBERS:
        return {}
    mines = proof.mines if stage == _REASONING else ()
    return dict.fromkeys(mines, PROVED_MINE) | dict.fromkeys(proof.key_clues, CLUE)
