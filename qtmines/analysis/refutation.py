"""Proves a cell by supposing the opposite, and following that until a number cannot be right."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from qtmines.analysis.deductions import Deduction, Idea, Known, NumberReader

_STEPS = 150_000
"""The budget of one search. Each look at the numbers costs about the square of their count."""
_DEEPEST = 3


class _Pair(NamedTuple):
    first: int
    second: int
    wants_mines: bool


class _Case(NamedTuple):
    """A supposition about a cell, with the reasoning that refutes it."""

    cell: int
    is_mine: bool
    script: tuple["_Move", ...]


_Move = int | _Pair | _Case
"""One piece of reasoning: a single number's cell, a pair of numbers, or a refuted supposition."""


def refute(
    numbers: NumberReader,
    known: Known,
    clues: Sequence[int],
    uses_total: bool,
    cell: int,
    is_mine: bool,
) -> list[Deduction]:
    """Show that a cell is a mine, or safe, by supposing the opposite."""
    search = _Refutation(numbers, clues, uses_total)
    for depth in range(_DEEPEST):
        if case := search.case(known, cell, not is_mine, depth):
            deductions = search.deductions(known, case)
            break
    else:
        supposed = known | {cell: not is_mine}
        areas = {clue: numbers.area(supposed, clue) for clue in clues}
        deductions = [
            Deduction(Idea.SUPPOSE, known, found={cell: not is_mine}),
            Deduction(Idea.TANGLED, supposed, areas),
            Deduction(Idea.REFUTED, known, found={cell: is_mine}),
        ]
    *inner, last = deductions
    marked = [replace(d, supposed=frozenset({*d.known, *d.found} - known.keys())) for d in inner]
    return [*marked, last]


class _Refutation:
    def __init__(self, numbers: NumberReader, clues: Sequence[int], uses_total: bool) -> None:
        self._numbers, self._clues, self._uses_total = numbers, clues, uses_total
        self._steps = _STEPS

    def case(self, known: Known, cell: int, is_mine: bool, depth: int) -> _Case | None:
        """Try to refute a supposition about a cell, with at most `depth` others nested in it."""
        start = state = known | {cell: is_mine}
        script: list[_Move] = []
        while self._may_go_on():
            if self._numbers.clash(state, self._clues, self._uses_total):
                return _Case(cell, is_mine, self._trimmed(start, script))
            for move in self._moves(state, depth):
                if deductions := self.deductions(state, move):
                    script.append(move)
                    state = state | dict(deductions[-1].found)
                    break
            else:
                break
        return None

    def deductions(self, known: Known, move: _Move) -> list[Deduction]:
        """Break one piece of reasoning into deductions. There are none if it does not hold."""
        if isinstance(move, int):
            return self._numbers.by_one(known, move)
        if isinstance(move, _Pair):
            return self._numbers.by_two(known, *move)
        cell, is_mine, script = move
        if cell in known or not (inside := self._played(known | {cell: is_mine}, script)):
            return []
        supposition = Deduction(Idea.SUPPOSE, known, found={cell: is_mine})
        return [supposition, *inside, Deduction(Idea.REFUTED, known, found={cell: not is_mine})]

    def _moves(self, known: Known, depth: int) -> Iterator[_Move]:
        yield from self._clues
        for first, second in self._numbers.pairs(known, self._clues):
            yield from (_Pair(first, second, wants_mines) for wants_mines in (False, True))
        cells = sorted({cell for clue in self._clues for cell in self._numbers.area(known, clue)})
        for inner in range(depth):
            cases = (
                self.case(known, cell, is_mine, inner)
                for cell in cells
                for is_mine in (True, False)
            )
            yield from filter(None, cases)

    def _played(self, known: Known, script: Sequence[_Move]) -> list[Deduction]:
        """Follow pieces of reasoning in order. Return their deductions if they end in a clash."""
        played: list[Deduction] = []
        for move in script:
            if deductions := self.deductions(known, move):
                played += deductions
                known = known | dict(deductions[-1].found)
        clash = self._numbers.clash(known, self._clues, self._uses_total)
        return played + clash if clash else []

    def _trimmed(self, known: Known, script: list[_Move]) -> tuple[_Move, ...]:
        for place in reversed(range(len(script))):
            shorter = script[:place] + script[place + 1 :]
            if self._may_go_on() and self._played(known, shorter):
                script = shorter
        return tuple(script)

    def _may_go_on(self) -> bool:
        self._steps -= (len(self._clues) + 4) ** 2
        return self._steps > 0
