"""Finds a game's pace, by counting the 3BV that each move solves."""

from collections.abc import Iterable

from qtmines.analysis.bbbv import bbbv, lone_numbers
from qtmines.engine import masks
from qtmines.engine.flood import flood
from qtmines.engine.game import Game
from qtmines.engine.grid import Span
from qtmines.engine.moves import Move, Outcome
from qtmines.engine.visible import OPEN
from qtmines.play.pace import Pace
from qtmines.play.record import Record, TimedMove


class Pacer:
    """Plays a record's moves on a board of its own, so it can follow a game from any thread."""

    def __init__(self, record: Record) -> None:
        layout = record.layout
        assert layout
        self.game = Game(record.rules, layout)
        self.bbbv = bbbv(layout)[0]
        self.played = 0
        """How many moves it has followed."""
        self._steps: list[tuple[int, int]] = []
        self._lone = lone_numbers(layout)
        self._untouched = bytearray(masks.where(layout.numbers, b"0"))
        """The mask of the zeros in openings of which no zero is open yet."""
        self._begun: list[list[Span]] = []
        """For each opening that flags keep from being solved, the runs still to be checked."""

    @property
    def pace(self) -> Pace:
        return Pace(tuple(self._steps))

    def follow(self, moves: Iterable[TimedMove]) -> Pace:
        """Play more moves, and return the pace of the game so far."""
        for at_ms, move in moves:
            self.play(move, at_ms)
        return self.pace

    def play(self, move: Move, at_ms: int) -> tuple[Outcome, int]:
        """Play one move, and return its outcome and the 3BV that it solved."""
        self.played += 1
        outcome = self.game.play(move, at_ms)
        if gain := self._count_solved(outcome.changed) if outcome.opened else 0:
            solved = self._steps[-1][1] if self._steps else 0
            self._steps.append((self.game.time_ms, solved + gain))
        return outcome, gain

    def _count_solved(self, opened: Iterable[Span]) -> int:
        numbers, size = 0, self.game.rules.size
        for start, stop in opened:
            numbers += self._lone.count(1, start, stop)
            while (zero := self._untouched.find(1, start, stop)) >= 0:
                band, touched = flood(size, self._untouched, zero)
                self._begun.append(masks.runs(size, touched, band))
        begun, cells = self._begun, self.game.visible.cells
        for runs in begun:
            while runs and not cells[slice(*runs[-1])].translate(None, OPEN):
                runs.pop()
        self._begun = [runs for runs in begun if runs]
        return numbers + len(begun) - len(self._begun)


def pace_of(record: Record) -> Pace:
    return Pacer(record).follow(record.moves)
