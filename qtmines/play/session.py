"""A game with its clock and its log."""

import time
from datetime import date
from random import getrandbits

from qtmines.engine.game import Game, State
from qtmines.engine.layout import Layout
from qtmines.engine.moves import Consult, Flag, Move, Open, Outcome, forgiven
from qtmines.engine.rules import Logic
from qtmines.engine.visible import CLOSED, COVERED, Position
from qtmines.play.clock import Clock, Now
from qtmines.play.pointer import POINTER_STEP_MS, POINTER_UNITS, PointerStep
from qtmines.play.record import Daily, Held, Press, Record, TimedMove

_WARNING_S = 10
_QUICK_CELLS = 3000
_QUICK_MOVES = 1500


class Session:
    """A game with its clock, and the only writer of its record.

    Making one replays the record's moves, and leaves the clock stopped.
    """

    def __init__(self, record: Record, now: Now, seed: int | None = None) -> None:
        self.record = record
        self.whole_record = record
        """The log of the whole game, of which a replay's `record` is only the part so far."""
        self.game = Game(record.rules, record.layout, getrandbits(64) if seed is None else seed)
        for at_ms, move in record.moves:
            self.game.play(move, at_ms)
        self.game.advance(record.elapsed_ms)
        self.clock = Clock(now, record.elapsed_ms)
        self.time_limit_ms = record.rules.time_limit_ms
        """The time that the clock counts down from. Only that of the rules ends the game."""
        self.is_watched = False
        """Whether a replay makes the moves, and not the player."""
        self.waiting: list[Move] = []
        """Under Fair, a move that hits a mine and is being judged, then those made meanwhile."""
        self._pointer: tuple[int, int] | None = None
        self._curtain: Position | None = None

    @property
    def is_paused(self) -> bool:
        return self._curtain is not None

    @property
    def visible(self) -> Position:
        """What the player sees: nothing but covered cells during a pause."""
        return self._curtain or self.game.visible

    @property
    def takes_input(self) -> bool:
        return not (self.game.is_over or self.is_paused or self.is_watched)

    @property
    def ringed_cell(self) -> int | None:
        """The cell that is ringed before a game begins: a contest's first, or a retry's."""
        start, layout = self.record.start, self.game.layout
        if start is None or self.game.state is not State.READY or self.is_paused:
            return None
        was_fatal = layout and layout.mask[start] and not self.record.is_contest
        return start if self.visible.cells[start] == COVERED and not was_fatal else None

    @property
    def is_worth_keeping(self) -> bool:
        """Whether the game is unfinished, and the player has done something in it."""
        return self.game.state is State.PLAYING or (not self.game.is_over and self.game.flags > 0)

    @property
    def seconds_left(self) -> int | None:
        limit = self.time_limit_ms
        return None if limit is None else max(0, -((self.clock.elapsed_ms - limit) // 1000))

    @property
    def is_running_out(self) -> bool:
        left = self.seconds_left
        return self.game.state is State.PLAYING and left is not None and 0 < left <= _WARNING_S

    def has_just_begun(self, outcome: Outcome) -> bool:
        """Return whether the move with this outcome has opened the game's first cells."""
        game, tried = self.game, outcome.opened + outcome.hit + len(outcome.defused)
        return 0 < tried == game.opened + game.hits + len(game.visible.defused)

    def waits_for_layout(self, move: Move) -> bool:
        """Return whether a move is the first click on a no-guess board that is not made yet."""
        is_unlaid = self.record.no_guess is not None and self.game.layout is None
        return is_unlaid and isinstance(move, Open) and self.visible.at(move.x, move.y) in CLOSED

    def lay(self, layout: Layout, logic: Logic) -> None:
        self.game.layout = self.record.layout = layout
        self.record.chosen_logic = self.record.kind.no_guess
        self.record.no_guess = logic.value

    def must_wait(self, move: Move) -> bool:
        """Return whether a move cannot be played until Fair has judged it, or an earlier one."""
        game = self.game
        if not (game.rules.forgives_forced_guesses and self.takes_input):
            return False
        if self.waiting:
            return not isinstance(move, Consult)
        is_in_time = self.seconds_left != 0
        return game.state is State.PLAYING and is_in_time and bool(game.would_hit(move))

    def wait(self, move: Move) -> None:
        """Stop the clock and keep a move back. It enters the log only when it is played."""
        self.clock.stop()
        self.waiting.append(move)

    def end_wait(self, is_forgiven: bool) -> tuple[Outcome, list[Move]]:
        """Play the move that has been judged. Return its outcome, and the moves that waited."""
        (judged, *later), self.waiting = self.waiting, []
        return self.play(forgiven(judged) if is_forgiven else judged), later

    def play(self, move: Move) -> Outcome:
        """Play and log a move. A contest's first cell takes no flag, and any first click."""
        game = self.game
        if game.is_over or (self.is_paused and not isinstance(move, Consult)):
            return Outcome()
        if game.state is State.READY and self.record.is_contest:
            size = game.rules.size
            first = size.xy(self.record.start or 0)
            if isinstance(move, Flag) and (move.x, move.y) == first:
                return Outcome()
            if isinstance(move, Open) and size.contains(move.x, move.y):
                move = Open(*first)
        at_ms = self.clock.elapsed_ms
        outcome = game.play(move, at_ms)
        self.record.layout = game.layout
        if self.record.start is None:
            self.record.start = game.first_cell
        has_begun = outcome.opened or outcome.hit or outcome.defused
        if self.record.played_at is None and has_begun and not self.is_watched:
            self._note_beginning()
        if outcome.move:  # One that came after the time ran out does not count.
            self.record.moves.append(TimedMove(at_ms, outcome.move))
            self._log_pointer(at_ms)
        self._run_clock()
        return self._settle(outcome)

    def advance(self) -> Outcome:
        return self._settle(self.game.advance(self.clock.elapsed_ms))

    def point(self, x: float, y: float) -> None:
        """Note where the pointer is, in cells."""
        self._pointer = round(x * POINTER_UNITS), round(y * POINTER_UNITS)
        path, at_ms = self.record.pointer, self.clock.elapsed_ms
        if self.clock.is_running and (not path or at_ms - path[-1].at_ms >= POINTER_STEP_MS):
            self._log_pointer(at_ms)

    def hold(self, held: Held) -> None:
        """Note which buttons are down."""
        presses = self.record.presses
        is_logging = self.clock.is_running or self.waiting
        if is_logging and held != (presses[-1].held if presses else 0):
            presses.append(Press(self.clock.elapsed_ms, int(held)))
            self._log_pointer(presses[-1].at_ms)

    def _note_beginning(self) -> None:
        record = self.record
        record.played_at = int(time.time())
        if record.daily:
            day = record.daily.day
            record.daily = Daily(day, is_late=date.fromtimestamp(record.played_at) > day)

    def _log_pointer(self, at_ms: int) -> None:
        path = self.record.pointer
        if self._pointer and (not path or path[-1][1:] != self._pointer):
            path.append(PointerStep(at_ms, *self._pointer))

    def _settle(self, outcome: Outcome) -> Outcome:
        self.record.elapsed_ms = self.game.time_ms
        if outcome.ended:
            self.clock.stop(self.game.time_ms)
            self._curtain = None
        return outcome

    def pause(self) -> None:
        if not self.game.is_over and not self.is_watched:
            self.clock.stop()
            self._curtain = Position.covered(self.record.rules.size, self.record.rules.mines)

    def resume(self) -> None:
        self._curtain = None
        self._run_clock()

    def _run_clock(self) -> None:
        if self.game.state is State.PLAYING and not (self.is_paused or self.waiting):
            self.clock.start()


def is_slow_to_load(record: Record) -> bool:
    """Return whether replaying a record into a session may take longer than a frame."""
    is_large = record.rules.size.cells > _QUICK_CELLS
    return len(record.moves) > (0 if is_large else _QUICK_MOVES)


def replayed(record: Record) -> Game:
    """Return the game as it stood at the end of a record."""
    return Session(record, now=lambda: 0).game
