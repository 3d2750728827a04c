"""How often Expert is won by following the advice, and how long the advice takes."""

import os
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from math import sqrt
from random import Random

from benchmarks.bench import Row, percentile
from qtmines.engine import masks
from qtmines.engine.layout import Layout, lay_mines
from qtmines.engine.rules import PRESETS, Logic
from qtmines.engine.visible import Position
from qtmines.solver.bitboard import Bitboard
from qtmines.solver.guess import best_guess
from qtmines.solver.probability import solve
from qtmines.solver.solvability import Trial

_EXPERT = PRESETS["expert"]
_BOARD = Bitboard(_EXPERT.size)
_GAMES = 40_000
_FIRST_SEED = 1_000_000
"""The seeds below it are for tuning."""
_GAMES_A_LINE = 500


@dataclass
class _Start:
    name: str
    first: int
    clear: list[int]
    must: float
    aim: float
    games: int = 0
    wins: int = 0
    guess_ms: list[float] = field(default_factory=list)

    def play(self, seed: int) -> None:
        layout = lay_mines(_EXPERT.size, _EXPERT.mines, self.clear, Random(seed))
        self.games += 1
        self.wins += is_won(layout, self.first, self.guess_ms)

    def __str__(self) -> str:
        rate = self.wins / self.games
        error = sqrt(rate * (1 - rate) / self.games)
        goals = (
            f"{goal:.1%}, {'met' if rate >= goal else 'missed'}" for goal in (self.must, self.aim)
        )
        work = f"Expert won from {self.name}, {self.wins} of {self.games} games"
        return f"| {work} | {100 * rate:.2f} ± {error:.2%} | | | {' | '.join(goals)} |"


def is_won(layout: Layout, first: int, guess_ms: list[float]) -> bool:
    """A `Trial` makes the moves that one or two numbers prove. The rest see only the position."""
    trial = Trial(_BOARD, _BOARD.from_mask(layout.mask), first)
    numbers, last = layout.numbers, first
    while True:
        trial.advance(Logic.MEDIUM)
        if trial.is_clear:
            return True
        cells = masks.translate_by(
            _BOARD.to_mask(trial.opened), numbers, inside=bytes(range(128)), outside=b"." * 128
        )
        position = Position(layout.size, layout.mines, bytearray(cells))
        began = time.process_time()
        solution = solve(position)
        moves = solution.safe
        if not moves:
            guess = best_guess(position, last, solution)
            guess_ms.append(1000 * (time.process_time() - began))
            assert guess.cell is not None
            last, moves = guess.cell, frozenset([guess.cell])
        if any(layout.mask[cell] for cell in moves):
            return False
        trial.undecided &= ~_BOARD.of(moves)


def rows() -> Iterator[object]:
    games = int(os.environ.get("QTMINES_GAMES", _GAMES))
    first_seed = int(os.environ.get("QTMINES_FIRST_SEED", _FIRST_SEED))
    inside = _EXPERT.size.cell(3, 3)
    opening = [inside, *_EXPERT.size.neighbours(inside)]
    starts = [
        _Start("a safe corner", 0, [0], 0.41, 0.415),
        _Start("an opening at 3,3", inside, opening, 0.547, 0.552),
    ]
    for played in range(1, games + 1):
        for start in starts:
            start.play(first_seed + played - 1)
        if played % _GAMES_A_LINE == 0 and played < games:
            print(*_totals(starts), sep="\n", file=sys.stderr, flush=True)
    yield from _totals(starts)


def _totals(starts: list[_Start]) -> Iterator[object]:
    yield from starts
    if times := [ms for start in starts for ms in start.guess_ms]:
        work = f"A guess on Expert, CPU time, 99th percentile of {len(times)}"
        yield Row(work, percentile(times, 0.99), "ms", "the limit", 100, 1, 0.3)
        yield Row("The same, median", percentile(times, 0.5), "ms")
        yield Row("The same, the slowest", max(times), "ms")
