"""Finds the small deductions, each checked at a glance, that an explanation is made of."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from qtmines.engine import masks
from qtmines.engine.visible import OPEN, ZERO, Position

Known = dict[int, bool]
"""The cells that are settled so far, each with whether it is a mine."""
_PACKING_STEPS = 300


class Idea(Enum):
    """The kind of a deduction. Below, A is its first number and B its second."""

    SETTLED = auto()
    """The cells in `found` were settled by other numbers, whose reasons are not shown."""
    FULL = auto()
    """The number A already has its `count` mines, so its other cells are safe."""
    TIGHT = auto()
    """The number A needs `count` more mines and has only that many cells, so all are mines."""
    NEEDS = auto()
    """The number A needs `count` mines among its cells, all of which B touches too."""
    AT_LEAST = auto()
    """The number A needs `count` mines, so at least `other` lie in cells that B touches too."""
    AT_MOST = auto()
    """The number B needs only `count` mines, so the cells that it shares with A hold no more."""
    REST_SAFE = auto()
    """The cells that A and B share hold all the mines that B needs, so B's others are safe."""
    REST_MINES = auto()
    """The number A needs `count` mines, so the cells that it does not share with B are mines."""
    SUPPOSE = auto()
    TOO_MANY = auto()
    TOO_FEW = auto()
    TOO_MANY_SHARED = auto()
    """The number A puts at least `count` mines beside B, which needs only `other`."""
    REFUTED = auto()
    LEFT = auto()
    """The whole board has `count` mines that are not known yet."""
    TAKE = auto()
    """Some numbers that share no cell need `count` mines between them."""
    NONE_ELSEWHERE = auto()
    ALL_ELSEWHERE = auto()
    """The cells away from those numbers are as many as the `count` mines left, so all are mines."""
    TOO_FEW_LEFT = auto()
    """The numbers need `count` mines, but the board has only `other` left."""
    TOO_MANY_LEFT = auto()
    """The board has `other` mines left, but room for only `count`."""
    TANGLED = auto()
    """No layout of mines fits the numbers, for reasons that are too long to show."""


@dataclass(frozen=True, slots=True)
class Deduction:
    """One step of an explanation: an idea, the numbers that it reads, and what it finds."""

    idea: Idea
    known: Mapping[int, bool]
    """The cells that are settled or supposed before this step, with whether each is a mine."""
    areas: Mapping[int, Sequence[int]] = field(default_factory=dict)
    """The numbers that this step reads, each with its neighbours that are not settled."""
    found: Mapping[int, bool] = field(default_factory=dict)
    """The cells that this step settles or supposes, with whether each is a mine."""
    count: int = 0
    other: int = 0
    supposed: frozenset[int] = frozenset()
    """The cells of `known` and `found` that rest on a supposition."""


class NumberReader:
    """Makes deductions from a position's numbers. A method gives an empty list if it finds none."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.closed = position.size.cells - masks.where(position.cells, OPEN).count(1)
        self._around: dict[int, list[int]] = {}

    def around(self, clue: int) -> list[int]:
        if clue not in self._around:
            cells, near = self.position.cells, self.position.size.neighbours(clue)
            self._around[clue] = [cell for cell in near if cells[cell] not in OPEN]
        return self._around[clue]

    def area(self, known: Known, clue: int) -> list[int]:
        return [cell for cell in self.around(clue) if cell not in known]

    def need(self, known: Mapping[int, bool], clue: int) -> int:
        mines = sum(known.get(cell, False) for cell in self.around(clue))
        return self.position.cells[clue] - ZERO - mines

    def left(self, known: Known) -> int:
        return self.position.mines - sum(known.values())

    def by_one(self, known: Known, clue: int) -> list[Deduction]:
        area, need = self.area(known, clue), self.need(known, clue)
        if not area or need not in (0, len(area)):
            return []
        idea, count = (Idea.TIGHT, need) if need else (Idea.FULL, self.position.cells[clue] - ZERO)
        return [Deduction(idea, known, {clue: area}, dict.fromkeys(area, need > 0), count)]

    def by_two(self, known: Known, first: int, second: int, wants_mines: bool) -> list[Deduction]:
        """Deduce safe cells or mines from two numbers whose covered neighbours overlap."""
        areas = {clue: self.area(known, clue) for clue in (first, second)}
        mines = [cell for cell in areas[first] if cell not in areas[second]]
        safe = [cell for cell in areas[second] if cell not in areas[first]]
        need, shared = self.need(known, first), self.need(known, second)
        if need - shared != len(mines) or not 0 < shared <= len(areas[first]) - len(mines):
            return []
        if wants_mines:
            lead = Deduction(Idea.AT_MOST, known, areas, count=shared)
            end = Deduction(Idea.REST_MINES, known, areas, dict.fromkeys(mines, True), need)
            return [lead, end] if mines else []
        if mines:
            lead = Deduction(Idea.AT_LEAST, known, areas, count=need, other=shared)
        else:
            lead = Deduction(Idea.NEEDS, known, {first: areas[first]}, count=need)
        end = Deduction(Idea.REST_SAFE, known, areas, dict.fromkeys(safe, False), shared)
        return [lead, end] if safe else []

    def by_total(
        self, known: Known, clues: Sequence[int], cell: int, is_mine: bool
    ) -> list[Deduction]:
        """Deduce a cell when some numbers account for all the mines, or safe cells, left."""
        left = self.left(known)
        apart = [clue for clue in clues if cell not in self.around(clue)]
        areas, taken = self._packing(known, apart, of_mines=not is_mine)
        if taken != (self.closed - len(known) - left if is_mine else left):
            return []
        need = sum(self.need(known, clue) for clue in areas)
        deductions = [Deduction(Idea.LEFT, known, count=left)]
        if areas:
            deductions.append(Deduction(Idea.TAKE, known, areas, count=need))
        end = Idea.ALL_ELSEWHERE if is_mine else Idea.NONE_ELSEWHERE
        return [*deductions, Deduction(end, known, areas, {cell: is_mine}, left - need)]

    def clash(self, known: Known, clues: Sequence[int], uses_total: bool) -> list[Deduction]:
        areas = {clue: self.area(known, clue) for clue in clues}
        needs = {clue: self.need(known, clue) for clue in clues}
        for clue, area in areas.items():
            if not 0 <= needs[clue] <= len(area):
                idea = Idea.TOO_MANY if needs[clue] < 0 else Idea.TOO_FEW
                return [Deduction(idea, known, {clue: area})]
        for first, second in self.pairs(known, clues):
            least = needs[first] - sum(cell not in areas[second] for cell in areas[first])
            if least > (most := needs[second]):
                both = {clue: areas[clue] for clue in (first, second)}
                return [Deduction(Idea.TOO_MANY_SHARED, known, both, count=least, other=most)]
        if not uses_total:
            return []
        left, unknown = self.left(known), self.closed - len(known)
        packed, mines = self._packing(known, clues, of_mines=True)
        if mines > left:
            return [Deduction(Idea.TOO_FEW_LEFT, known, packed, count=mines, other=left)]
        packed, safe = self._packing(known, clues, of_mines=False)
        if unknown - safe < left:
            return [Deduction(Idea.TOO_MANY_LEFT, known, packed, count=unknown - safe, other=left)]
        return []

    def pairs(self, known: Known, clues: Sequence[int]) -> Iterator[tuple[int, int]]:
        """Yield each pair of numbers that share an unsettled cell, in both orders."""
        areas = {clue: set(self.area(known, clue)) for clue in clues}
        for first, area in areas.items():
            for second, other in areas.items():
                if first != second and not area.isdisjoint(other):
                    yield first, second

    def _packing(
        self, known: Known, clues: Sequence[int], of_mines: bool
    ) -> tuple[dict[int, list[int]], int]:
        """Pick numbers that share no cell, and together hold the most mines, or safe cells.

        Returns the cells of each picked number, and how many mines or safe cells they hold.
        """
        areas = {clue: self.area(known, clue) for clue in clues}
        worth = {
            clue: self.need(known, clue) if of_mines else len(area) - self.need(known, clue)
            for clue, area in areas.items()
        }
        best: tuple[int, tuple[int, ...]] = 0, ()
        waiting = [(best, sorted((c for c in clues if worth[c] > 0), key=worth.__getitem__))]
        for _ in range(_PACKING_STEPS + len(clues)):
            if not waiting:
                break
            (total, chosen), rest = waiting.pop()
            best = max(best, (total, chosen), key=lambda each: each[0])
            if total + sum(worth[clue] for clue in rest) > best[0]:
                clue, taken = rest[-1], set(areas[rest[-1]])
                free = [other for other in rest[:-1] if taken.isdisjoint(areas[other])]
                waiting += [
                    ((total, chosen), rest[:-1]),
                    ((total + worth[clue], (*chosen, clue)), free),
                ]
        return {clue: areas[clue] for clue in sorted(best[1])}, best[0]
