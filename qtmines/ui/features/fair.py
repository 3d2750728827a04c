"""Has the solver's process judge each move that hits a mine under the Fair mod."""

import logging
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from qtmines.engine.moves import Outcome
from qtmines.late import late
from qtmines.ui.base.solver_query import SolverQuery
from qtmines.ui.context import Context
from qtmines.ui.text import speech

if TYPE_CHECKING:
    from qtmines.analysis import guess_kind
else:
    guess_kind = late("qtmines.analysis.guess_kind")

_PATIENCE_MS = 200
"""How long a judgement may take before the player is told about the wait."""
_log = logging.getLogger(__name__)


def install(context: Context) -> None:
    Referee(context)


class Referee(QObject):
    """Judges the move that waits in the game on the board. A pause puts that off until it ends."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context, self._model = context, context.model
        self._query = SolverQuery(context.solver, self, outlives_the_process=False)
        self._query.lost.connect(lambda: self._decide(True))
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(
            lambda: context.noted.emit(self.tr("Checking whether you had to guess…"))
        )
        model = context.model
        for signal in (model.judgement_needed, model.modelReset, model.paused_changed):
            signal.connect(self._judge)
        model.played.connect(self._on_played)

    def _judge(self) -> None:
        self._query.cancel()
        self._patience.stop()
        session = self._model.session
        if session.waiting and session.takes_input:
            game, move = session.game, session.waiting[0]
            assert game.layout
            facts = game.visible.snapshot(), game.layout, move, game.would_hit(move)[0]
            self._patience.start()
            self._query.ask(
                partial(guess_kind.deserves_forgiving, *facts), self._decide, self._fail
            )

    def _fail(self, error: Exception) -> None:
        _log.error("A move could not be judged, and was forgiven.", exc_info=error)
        self._decide(True)

    def _decide(self, is_forgiven: bool) -> None:
        self._patience.stop()
        self._model.end_wait(is_forgiven)

    def _on_played(self, outcome: Outcome) -> None:
        if outcome.defused:
            self._context.panel.tell(speech.forgiveness(outcome))
