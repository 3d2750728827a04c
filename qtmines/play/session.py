"""A game with its clock and its log."""

from qtmines.engine.game import Game, State
from qtmines.engine.moves import Move, Outcome
from qtmines.engine.visible import Position
from qtmines.play.clock import Clock, Now
from qtmines.play.record import Record, TimedMove


class Session:
    """The only writer of a record."""

    def __init__(self, record: Record, now: Now, seed: int = 0) -> None:
        self.record = record
        self.game = Game(record.rules, record.layout, seed)
        self.clock = Clock(now)
        self._curtain: Position | None = None

    @property
    def is_paused(self) -> bool:
        return self._curtain is not None

    @property
    def visible(self) -> Position:
        """What the player sees: nothing but covered cells during a pause."""
        return self._curtain or self.game.visible

    def play(self, move: Move) -> Outcome:
        game = self.game
        if self.is_paused or game.is_over:
            return Outcome(move)
        at_ms = self.clock.elapsed_ms
        outcome = game.play(move)
        self.record.layout = game.layout
        self.record.moves.append(TimedMove(at_ms, move))
        if outcome.ended:
            self.clock.stop(at_ms)
        elif game.state is State.PLAYING:
            self.clock.start()
        return outcome

    def pause(self) -> None:
        if not self.game.is_over:
            self.clock.stop()
            self._curtain = Position.covered(self.record.rules.size, self.record.rules.mines)

    def resume(self) -> None:
        self._curtain = None
        if self.game.state is State.PLAYING:
            self.clock.start()
