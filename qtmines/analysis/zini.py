"""Counts a board's greedy ZiNi, an estimate of the fewest clicks with flags and chords."""

from functools import lru_cache
from heapq import heappop, heappush

from qtmines.analysis.bbbv import lone_numbers
from qtmines.engine import masks
from qtmines.engine.game import Game
from qtmines.engine.layout import Layout
from qtmines.engine.moves import Chord, Flag, Move, Open
from qtmines.engine.rules import Rules
from qtmines.engine.visible import COVERED, ZERO

MOST_CELLS = 10_000


@lru_cache(maxsize=1)
def zini(layout: Layout) -> int | None:
    """Return the ZiNi of a board, or None if it has more than `MOST_CELLS` cells."""
    return _GreedyPlayer(layout).clear_board() if layout.size.cells <= MOST_CELLS else None


class _GreedyPlayer:
    """Clears a board whose mines it knows, always by the chord that saves the most clicks."""

    def __init__(self, layout: Layout) -> None:
        self._size, self._mask = layout.size, layout.mask
        self._game = Game(Rules(layout.size, layout.mines), layout)
        self._cells = self._game.visible.cells
        self._clicks = 0
        self._targets = _targets(layout)
        numbers = list(masks.members(masks.where(layout.numbers, b"12345678")))
        self._blocks = {cell: [cell, *layout.size.neighbours(cell)] for cell in numbers}
        self._queue: list[tuple[int, int, int]] = []
        """A heap of each number's negated premium, column and row. An entry may be out of date."""
        self._enqueue(set(numbers))

    def clear_board(self) -> int:
        """Play until the board is clear, and return the number of clicks."""
        size = self._size
        by_column = iter(sorted(map(size.xy, self._targets)))
        while not self._game.is_over:
            if (number := self._best_number()) is not None:
                self._chord(number)
            else:
                first = next(at for at in by_column if self._cells[size.cell(*at)] == COVERED)
                self._click(Open, size.cell(*first))
        return self._clicks

    def _premium(self, number: int) -> int:
        """Return how many clicks are saved by opening a number, flagging its mines and chording."""
        covered = [cell for cell in self._blocks[number] if self._cells[cell] == COVERED]
        solved = {self._targets[cell] for cell in covered if cell in self._targets}
        flags = sum(self._mask[cell] for cell in covered)
        return len(solved) - flags - 1 - (number in covered)

    def _enqueue(self, cells: set[int]) -> None:
        for number in self._blocks.keys() & cells:
            if (premium := self._premium(number)) >= 0:
                heappush(self._queue, (-premium, *self._size.xy(number)))

    def _best_number(self) -> int | None:
        while self._queue:
            negated, x, y = heappop(self._queue)
            if self._premium(number := self._size.cell(x, y)) == -negated:
                return number
        return None

    def _chord(self, number: int) -> None:
        if self._cells[number] == COVERED:
            self._click(Open, number)
        for cell in self._blocks[number]:
            if self._mask[cell] and self._cells[cell] == COVERED:
                self._click(Flag, cell)
        self._click(Chord, number)

    def _click(self, kind: type[Move], cell: int) -> None:
        self._clicks += 1
        spans = self._game.play(kind(*self._size.xy(cell))).changed
        changed = {each for span in spans for each in range(*span)}
        self._enqueue(changed.union(*map(self._size.neighbours, changed)))


def _targets(layout: Layout) -> dict[int, int]:
    """Map each cell that solves 3BV when it is opened to a cell that stands for that 3BV.

    A number that touches no zero stands for itself. All zeros of an opening share their first.
    """
    targets = {cell: cell for cell in masks.members(lone_numbers(layout))}
    zeros = bytearray(masks.where(layout.numbers, b"0"))
    for first in masks.members(zeros):
        for run in masks.drain(layout.size, zeros, first):
            targets |= {cell: first for cell in range(*run) if layout.numbers[cell] == ZERO}
    return targets
