"""A game with its clock and its log."""

import secrets

from qtmines.engine.game import Game, State
from qtmines.engine.moves import Move, Outcome
from qtmines.engine.visible import Position
from qtmines.play.clock import Clock, Now
from qtmines.play.record import Record, TimedMove

_WARNING_S = 10


class Session:
    """The only writer of a record."""

    def __init__(self, record: Record, now: Now, seed: int | None = None) -> None:
        self.record = record
        self.seed = seed
        self.game = Game(
            record.rules, record.layout, secrets.randbits(64) if seed is None else seed
        )
        for at_ms, move in record.moves:
            self.game.play(move, at_ms)
        self.clock = Clock(now)
        self._curtain: Position | None = None

    @property
    def is_paused(self) -> bool:
        return self._curtain is not None

    @property
    def visible(self) -> Position:
        """What the player sees: nothing but covered cells during a pause."""
        return self._curtain or self.game.visible

    @property
    def seconds_left(self) -> int | None:
        limit = self.record.rules.time_limit_ms
        return None if limit is None else max(0, -((self.clock.elapsed_ms - limit) // 1000))

    @property
    def is_running_out(self) -> bool:
        left = self.seconds_left
        return self.game.state is State.PLAYING and left is not None and left <= _WARNING_S

    def play(self, move: Move) -> Outcome:
        game = self.game
        if self.is_paused or game.is_over:
            return Outcome()
        at_ms = self.clock.elapsed_ms
        outcome = game.play(move, at_ms)
        self.record.layout = game.layout
        if outcome.move:  # One that came after the time ran out does not count.
            self.record.moves.append(TimedMove(at_ms, move))
        if game.state is State.PLAYING:
            self.clock.start()
        return self._settle(outcome)

    def advance(self) -> Outcome:
        return self._settle(self.game.advance(self.clock.elapsed_ms))

    def _settle(self, outcome: Outcome) -> Outcome:
        if outcome.ended:
            self.clock.stop(self.game.time_ms)
        return outcome

    def pause(self) -> None:
        if not self.game.is_over:
            self.clock.stop()
            self._curtain = Position.covered(self.record.rules.size, self.record.rules.mines)

    def resume(self) -> None:
        self._curtain = None
        if self.game.state is State.PLAYING:
            self.clock.start()
