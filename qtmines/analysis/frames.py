"""The small deductions that a person can check at a glance, each as a frame to show."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from qtmines.engine import masks
from qtmines.engine.visible import OPEN, ZERO, Position

Known = dict[int, bool]
"""For each settled cell, whether it is a mine."""
_PACKING_STEPS = 300


class Idea(Enum):
    """A is the frame's first number, and B its second."""

    SETTLED = auto()
    """Other numbers have settled the known cells."""
    FULL = auto()
    """A has its `count` mines."""
    TIGHT = auto()
    """A needs `count` more, and has only that many cells."""
    NEEDS = auto()
    """A needs `count` in its cells, all of which B touches too."""
    AT_LEAST = auto()
    """A needs `count`, so at least `other` lie in the cells that it shares with B."""
    AT_MOST = auto()
    """B needs only `count`, so the cells that it shares with A hold no more."""
    REST_SAFE = auto()
    """The shared cells hold all that B needs."""
    REST_MINES = auto()
    """A needs `count`, so its other cells are mines."""
    SUPPOSE = auto()
    TOO_MANY = auto()
    TOO_FEW = auto()
    TOO_MANY_SHARED = auto()
    """A puts at least `count` in the shared cells, and B needs only `other`."""
    REFUTED = auto()
    LEFT = auto()
    """`count` mines are not known yet."""
    TAKE = auto()
    """The numbers share no cell, and need `count` between them."""
    NONE_ELSEWHERE = auto()
    ALL_ELSEWHERE = auto()
    """`count` mines are left for the other cells, which are as many."""
    TOO_FEW_LEFT = auto()
    """The numbers need `count`, and only `other` are left."""
    TOO_MANY_LEFT = auto()
    """There is room for `count`, and `other` are left."""
    TANGLED = auto()
    """No layout fits, for reasons that are too long to follow."""


@dataclass(frozen=True, slots=True)
class Frame:
    idea: Idea
    known: Mapping[int, bool]
    """What is settled before it, suppositions too."""
    areas: Mapping[int, Sequence[int]] = field(default_factory=dict)
    """Each of its numbers, with the cells around it that are not settled."""
    found: Mapping[int, bool] = field(default_factory=dict)
    """What it settles, or supposes."""
    count: int = 0
    other: int = 0
    supposed: frozenset[int] = frozenset()
    """The cells of `known` and `found` that rest on a supposition."""


class Numbers:
    """Reads a position's numbers, given what is known. A deduction that fails gives no frames."""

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

    def by_one(self, known: Known, clue: int) -> list[Frame]:
        area, need = self.area(known, clue), self.need(known, clue)
        if not area or need not in (0, len(area)):
            return []
        idea, count = (Idea.TIGHT, need) if need else (Idea.FULL, self.position.cells[clue] - ZERO)
        return [Frame(idea, known, {clue: area}, dict.fromkeys(area, need > 0), count)]

    def by_two(self, known: Known, first: int, second: int, wants_mines: bool) -> list[Frame]:
        """The first number puts as many mines into the shared cells as the second allows."""
        areas = {clue: self.area(known, clue) for clue in (first, second)}
        mines = [cell for cell in areas[first] if cell not in areas[second]]
        safe = [cell for cell in areas[second] if cell not in areas[first]]
        need, shared = self.need(known, first), self.need(known, second)
        if need - shared != len(mines) or not 0 < shared <= len(areas[first]) - len(mines):
            return []
        if wants_mines:
            return (
                [
                    Frame(Idea.AT_MOST, known, areas, count=shared),
                    Frame(Idea.REST_MINES, known, areas, dict.fromkeys(mines, True), need),
                ]
                if mines
                else []
            )
        if mines:
            lead = Frame(Idea.AT_LEAST, known, areas, count=need, other=shared)
        else:
            lead = Frame(Idea.NEEDS, known, {first: areas[first]}, count=need)
        end = Frame(Idea.REST_SAFE, known, areas, dict.fromkeys(safe, False), shared)
        return [lead, end] if safe else []

    def by_total(self, known: Known, clues: Sequence[int], cell: int, is_mine: bool) -> list[Frame]:
        """Numbers that share no cell take all the mines that are left, or all the safe cells."""
        left = self.left(known)
        apart = [clue for clue in clues if cell not in self.around(clue)]
        areas, taken = self._packing(known, apart, of_mines=not is_mine)
        if taken != (self.closed - len(known) - left if is_mine else left):
            return []
        need = sum(self.need(known, clue) for clue in areas)
        frames = [Frame(Idea.LEFT, known, count=left)]
        if areas:
            frames.append(Frame(Idea.TAKE, known, areas, count=need))
        end = Idea.ALL_ELSEWHERE if is_mine else Idea.NONE_ELSEWHERE
        return [*frames, Frame(end, known, areas, {cell: is_mine}, left - need)]

    def clash(self, known: Known, clues: Sequence[int], uses_total: bool) -> list[Frame]:
        areas = {clue: self.area(known, clue) for clue in clues}
        needs = {clue: self.need(known, clue) for clue in clues}
        for clue, area in areas.items():
            if not 0 <= needs[clue] <= len(area):
                idea = Idea.TOO_MANY if needs[clue] < 0 else Idea.TOO_FEW
                return [Frame(idea, known, {clue: area})]
        for first, second in self.pairs(known, clues):
            least = needs[first] - sum(cell not in areas[second] for cell in areas[first])
            if least > needs[second]:
                both = {clue: areas[clue] for clue in (first, second)}
                return [Frame(Idea.TOO_MANY_SHARED, known, both, count=least, other=needs[second])]
        if not uses_total:
            return []
        left, unknown = self.left(known), self.closed - len(known)
        packed, mines = self._packing(known, clues, of_mines=True)
        if mines > left:
            return [Frame(Idea.TOO_FEW_LEFT, known, packed, count=mines, other=left)]
        packed, safe = self._packing(known, clues, of_mines=False)
        if unknown - safe < left:
            return [Frame(Idea.TOO_MANY_LEFT, known, packed, count=unknown - safe, other=left)]
        return []

    def pairs(self, known: Known, clues: Sequence[int]) -> Iterator[tuple[int, int]]:
        """Both ways round, the numbers that share a cell."""
        areas = {clue: set(self.area(known, clue)) for clue in clues}
        for first, area in areas.items():
            for second, other in areas.items():
                if first != second and not area.isdisjoint(other):
                    yield first, second

    def _packing(
        self, known: Known, clues: Sequence[int], of_mines: bool
    ) -> tuple[dict[int, list[int]], int]:
        """Numbers that share no cell, and the most mines or safe cells that were found for such."""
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
