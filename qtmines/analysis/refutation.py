"""Follows a supposition, one small deduction at a time, to the number that breaks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from qtmines.analysis.frames import Frame, Idea, Known, Numbers

_STEPS = 150_000
"""Each look at the numbers costs the square of their count."""
_DEEPEST = 3


class _Pair(NamedTuple):
    first: int
    second: int
    wants_mines: bool


class _Case(NamedTuple):
    """A supposition, with the moves that refute it."""

    cell: int
    is_mine: bool
    script: tuple["_Move", ...]


_Move = int | _Pair | _Case
"""A number on its own is its cell."""


def refute(
    numbers: Numbers, known: Known, clues: Sequence[int], uses_total: bool, cell: int, is_mine: bool
) -> list[Frame]:
    """Show that a cell is a mine, or safe, by supposing the opposite."""
    search = _Refutation(numbers, clues, uses_total)
    for depth in range(_DEEPEST):
        if case := search.case(known, cell, not is_mine, depth):
            frames = search.frames(known, case)
            break
    else:
        supposed = known | {cell: not is_mine}
        frames = [
            Frame(Idea.SUPPOSE, known, found={cell: not is_mine}),
            Frame(Idea.TANGLED, supposed, {clue: numbers.area(supposed, clue) for clue in clues}),
            Frame(Idea.REFUTED, known, found={cell: is_mine}),
        ]
    marked = [replace(f, supposed=frozenset({*f.known, *f.found} - known.keys())) for f in frames]
    return [*marked[:-1], frames[-1]]


class _Refutation:
    def __init__(self, numbers: Numbers, clues: Sequence[int], uses_total: bool) -> None:
        self._numbers, self._clues, self._uses_total = numbers, clues, uses_total
        self._steps = _STEPS

    def case(self, known: Known, cell: int, is_mine: bool, depth: int) -> _Case | None:
        """`depth` is how many suppositions may stand inside this one."""
        start = state = known | {cell: is_mine}
        script: list[_Move] = []
        while self._may_go_on():
            if self._clash(state):
                return _Case(cell, is_mine, self._trimmed(start, script))
            for move in self._moves(state, depth):
                if frames := self.frames(state, move):
                    script.append(move)
                    state = state | dict(frames[-1].found)
                    break
            else:
                break
        return None

    def frames(self, known: Known, move: _Move) -> list[Frame]:
        """No frames, if the move does not follow from what is known."""
        if isinstance(move, int):
            return self._numbers.by_one(known, move)
        if isinstance(move, _Pair):
            return self._numbers.by_two(known, *move)
        cell, is_mine, script = move
        if cell in known or not (inside := self._played(known | {cell: is_mine}, script)):
            return []
        supposition = Frame(Idea.SUPPOSE, known, found={cell: is_mine})
        return [supposition, *inside, Frame(Idea.REFUTED, known, found={cell: not is_mine})]

    def _moves(self, known: Known, depth: int) -> Iterator[_Move]:
        """The simplest first."""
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

    def _played(self, known: Known, script: Sequence[_Move]) -> list[Frame]:
        """No frames, unless the script ends in a clash."""
        played: list[Frame] = []
        for move in script:
            if frames := self.frames(known, move):
                played += frames
                known = known | dict(frames[-1].found)
        clash = self._clash(known)
        return played + clash if clash else []

    def _trimmed(self, known: Known, script: list[_Move]) -> tuple[_Move, ...]:
        for place in reversed(range(len(script))):
            shorter = script[:place] + script[place + 1 :]
            if self._may_go_on() and self._played(known, shorter):
                script = shorter
        return tuple(script)

    def _clash(self, known: Known) -> list[Frame]:
        return self._numbers.clash(known, self._clues, self._uses_total)

    def _may_go_on(self) -> bool:
        self._steps -= (len(self._clues) + 4) ** 2
        return self._steps > 0
