"""Keeps the score of a race. It counts on a timer and off the UI thread, so no click waits."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from qtmines.analysis.pacing import Pacer
from qtmines.analysis.racing import lead_ms
from qtmines.play.pace import Pace
from qtmines.play.record import Record, Rival, TimedMove
from qtmines.play.session import Session
from qtmines.ui.base.jobs import Jobs
from qtmines.ui.game.activity import Activity

_EVERY_MS = 200
_CLEAR_LEAD_MS = 500
"""The least lead that counts as one, so that speech does not chatter in a close race."""


class Score(NamedTuple):
    """A race as it stands at one time."""

    rival: Rival
    own: Pace = Pace()
    at_ms: int = 0
    whole: int = 0
    """The board's 3BV, or 0 until it has been counted."""
    is_final: bool = False

    @property
    def has_begun(self) -> bool:
        return bool(self.own.solved or self.at_ms)

    @property
    def lead_ms(self) -> int | None:
        return lead_ms(self.own, self.rival, self.at_ms)


class Scoreboard(QObject):
    begun = Signal()
    """Another race has been taken up."""
    updated = Signal()
    lead_changed = Signal(bool)
    """The other side has taken the lead. It carries whether that is the player."""

    def __init__(self, race: Activity) -> None:
        super().__init__(race)
        self._race, self._jobs = race, Jobs(self)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._count)
        self._begin(race.session)
        race.stack.changed.connect(self._follow)
        race.stack.switched.connect(self._follow)

    def _begin(self, session: Session) -> None:
        assert session.record.rival
        self._session, self.score = session, Score(session.record.rival)
        self._player_leads: bool | None = None
        self._pacer: Pacer | None = None

    def _follow(self) -> None:
        """Count soon, since the game has been replaced, begun, paused, resumed or ended."""
        if self._race.session is not self._session:
            self._jobs.cancel()
            self._begin(self._race.session)
            self.begun.emit()
        if self._race.stack.top is self._race and not self.score.is_final:
            self._timer.start(0)

    def _count(self) -> None:
        session = self._session
        if self._jobs.is_busy:
            self._timer.start(_EVERY_MS)
            return
        # A pacer belongs to one job at a time. One whose job is cancelled is made again.
        pacer, self._pacer = self._pacer, None
        moves = session.record.moves[pacer.played if pacer else 0 :]
        now = self.score._replace(at_ms=session.clock.elapsed_ms, is_final=session.game.is_over)
        self._jobs.run(partial(_followed, session.record, pacer, moves), partial(self._show, now))
        if session.clock.is_running or session.waiting:
            self._timer.start(_EVERY_MS)

    def _show(self, then: Score, counted: tuple[Pacer, Pace]) -> None:
        self._pacer, own = counted
        self.score = then._replace(own=own, whole=self._pacer.bbbv)
        self.updated.emit()
        lead = self.score.lead_ms
        if not self.score.is_final and (lead is None or abs(lead) >= _CLEAR_LEAD_MS):
            player_leads = lead is None or lead > 0
            if player_leads != self._player_leads:
                self._player_leads = player_leads
                self.lead_changed.emit(player_leads)


def _followed(record: Record, pacer: Pacer | None, moves: list[TimedMove]) -> tuple[Pacer, Pace]:
    pacer = pacer or Pacer(record)
    return pacer, pacer.follow(moves)
