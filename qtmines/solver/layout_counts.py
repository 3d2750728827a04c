"""Counts the layouts of a position's undecided cells, as they are and as if a cell were open."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import comb
from operator import mul

from qtmines.engine import masks
from qtmines.engine.visible import HIT, OPEN, ZERO, Position
from qtmines.solver.component_count import Budget, Sweep, convolve, sweep
from qtmines.solver.constraints import Constraint, Contradiction, components
from qtmines.solver.probability import Solution

MAX_CELLS = 5_000
"""The most cells that may still be safe in a position that is counted. More would be too slow."""
_STEPS_A_CONSTRAINT = 25
_binomial = lru_cache(maxsize=4096)(comb)

Share = tuple[float, list[int]]
"""A chance of a mine, and the cells that each have that chance."""


class OverBudget(Exception):
    """The work would take more steps than its budget has."""


def spend(budget: Budget, steps: int) -> None:
    budget.steps -= steps
    if budget.steps < 0:
        raise OverBudget


class Part:
    """A set of constraints that share cells with each other only, and the count of its layouts."""

    def __init__(self, constraints: list[Constraint], budget: Budget) -> None:
        before = budget.steps
        spend(budget, _STEPS_A_CONSTRAINT * len(constraints))
        swept = sweep(constraints, budget, budget.steps)
        if not swept:
            raise OverBudget
        self.constraints = constraints
        self.sweep: Sweep = swept
        self.steps = before - budget.steps
        self.cells = {cell for layer in swept.layers for cell in layer[0]}
        self.least, self.ways = min(swept.ways), swept.listed_ways()

    def shares(self, weights: list[int]) -> list[Share]:
        by_mines = {mines: weights[mines - self.least] for mines in self.sweep.ways}
        return [(mined / whole, cells) for cells, mined, whole in self.sweep.shares(by_mines)]

    @cached_property
    def fixed_shares(self) -> list[Share]:
        """Each cell's chance of a mine, for a part that holds equally many in every layout."""
        return self.shares([1])

    @cached_property
    def groups_with_one_mine_at_most(self) -> list[tuple[set[int], Sequence[int]]]:
        """The groups of cells at a number that lacks one mine, each with that number's cells."""
        groups = [set(layer[0]) for layer in self.sweep.layers if len(layer[0]) > 1]
        lone = [cells for _, cells, mines in self.constraints if mines == 1]
        return [(group, cells) for group in groups for cells in lone if min(group) in cells]


class LayoutCount:
    """Counts the layouts of `mines` mines on some parts and on `rest` cells beside no number."""

    def __init__(self, parts: list[Part], rest: int, mines: int, budget: Budget) -> None:
        self.parts, self.rest, self.mines = parts, rest, mines
        self._extra = mines - sum(part.least for part in parts)
        # These lists are indexed by the mines beyond the fewest that the parts can hold.
        self._befores = [[1]]
        for part in parts:
            spend(budget, len(part.ways) * len(self._befores[-1]))
            self._befores.append(convolve(self._befores[-1], part.ways))
        spend(budget, len(self._befores[-1]) * (1 + rest // 64))
        self._in_rest = [
            _binomial(rest, self._extra - taken) if taken <= self._extra else 0
            for taken in range(len(self._befores[-1]))
        ]
        layouts = map(mul, self._befores[-1], self._in_rest)
        self.by_rest = {self._extra - taken: ways for taken, ways in enumerate(layouts) if ways}
        """How many layouts there are with each count of mines in the cells beside no number."""
        self.layouts = sum(self.by_rest.values())

    @property
    def rest_chance(self) -> float:
        mined = sum(mines * ways for mines, ways in self.by_rest.items())
        return mined / (self.layouts * self.rest)

    def shares(self, budget: Budget) -> list[Share]:
        found: list[Share] = []
        after = self._in_rest
        for part, before in zip(reversed(self.parts), self._befores[-2::-1], strict=True):
            spread = len(part.ways)
            if spread == 1:
                found += part.fixed_shares
                continue
            spend(budget, part.steps // 2 + 2 * spread * len(before))
            found += part.shares([sum(map(mul, before, after[n:])) for n in range(spread)])
            after = [sum(map(mul, part.ways, after[n : n + spread])) for n in range(len(before))]
        return found

    def chances(self, cells: Iterable[int], budget: Budget) -> dict[int, float]:
        """Return the chance of a mine in each of some undecided cells."""
        in_parts = {cell: chance for chance, group in self.shares(budget) for cell in group}
        in_rest = self.rest_chance if self.rest else 0.0
        return {cell: in_parts.get(cell, in_rest) for cell in cells}


@dataclass(frozen=True, slots=True)
class Field:
    """The cells of a position that may be safe, with the count of the layouts that fit them."""

    near: dict[int, list[int]]
    """The undecided neighbours of each covered cell that is not certainly a mine."""
    part_of: dict[int, Part]
    rest: frozenset[int]
    """The undecided cells that touch no number."""
    count: LayoutCount

    def outcomes(self, cell: int, numbers: list[int], budget: Budget) -> Iterator[LayoutCount]:
        """Count the layouts in which a cell is safe, for each number that it may then show."""
        near, part_of = self.near[cell], self.part_of
        touched = dict.fromkeys(part_of[other] for other in (cell, *near) if other in part_of)
        kept = [part for part in self.count.parts if part not in touched]
        rest = len(self.rest) - len(self.rest.intersection((cell, *near)))
        constraints = [
            Constraint(clue, [other for other in cells if other != cell], mines)
            for part in touched
            for clue, cells, mines in part.constraints
        ]
        if near:
            constraints.append(Constraint(cell, near, 0))
        linked: list[Constraint] = []
        for group in components([each for each in constraints if each.cells]):
            if any(each.clue == cell for each in group):
                linked = group
            else:
                kept.append(Part(group, budget))
        for number in numbers:
            supposed = [Constraint(cell, near, number) if c.clue == cell else c for c in linked]
            try:
                parts = [*kept, Part(supposed, budget)] if near else kept
            except Contradiction:
                continue
            if (count := LayoutCount(parts, rest, self.count.mines, budget)).layouts:
                yield count

    def after(self, cell: int, outcome: LayoutCount) -> "Field":
        """Return the field that is left when a cell is open, with one of its outcomes."""
        near = self.near | {c: [n for n in self.near[c] if n != cell] for c in self.near[cell]}
        del near[cell]
        part_of = {other: part for part in outcome.parts for other in part.cells}
        return Field(near, part_of, self.rest.difference((cell,), part_of), outcome)

    def count_with(self, is_mine: dict[int, bool], budget: Budget) -> LayoutCount | None:
        """Count the layouts in which each given cell is a mine, or safe. None if there are none."""
        touched = dict.fromkeys(self.part_of[cell] for cell in is_mine if cell in self.part_of)
        parts = [part for part in self.count.parts if part not in touched]
        try:
            for part in touched:
                given = [Constraint(c, [c], is_mine[c]) for c in is_mine if c in part.cells]
                parts.append(Part([*given, *part.constraints], budget))
        except Contradiction:
            return None
        in_rest = [is_mine[cell] for cell in is_mine if cell in self.rest]
        rest, mines = len(self.rest) - len(in_rest), self.count.mines - sum(in_rest)
        count = LayoutCount(parts, rest, mines, budget)
        return count if count.layouts else None


def field_of(position: Position, solution: Solution, budget: Budget) -> Field:
    """Count the layouts of a position. Raises `OverBudget` if it is huge or tangled."""
    size, cells = position.size, position.cells
    opened = masks.where(cells, OPEN)
    if not solution.exact or opened.count(0) - len(solution.mines) - cells.count(HIT) > MAX_CELLS:
        raise OverBudget
    covered = masks.members(masks.where(cells, b".?F"))
    blocks = {cell: size.neighbours(cell) for cell in covered if cell not in solution.mines}
    undecided = blocks.keys() - solution.safe
    held: dict[int, list[int]] = {}
    near = {}
    for cell, block in blocks.items():
        near[cell] = [other for other in block if other in undecided]
        if cell in undecided and len(near[cell]) < len(block):
            for other in block:
                if ZERO <= cells[other] <= ZERO + 8:
                    held.setdefault(other, []).append(cell)
    constraints = [
        Constraint(clue, own, lacks(position, solution, clue)) for clue, own in held.items()
    ]
    parts = [Part(group, budget) for group in components(constraints)]
    part_of = {cell: part for part in parts for cell in part.cells}
    rest = frozenset(undecided - part_of.keys())
    mines = position.mines - len(solution.mines) - cells.count(HIT)
    return Field(near, part_of, rest, LayoutCount(parts, len(rest), mines, budget))


def lacks(position: Position, solution: Solution, clue: int) -> int:
    """Return how many of a number's mines are not yet certain."""
    cells, mines = position.cells, solution.mines
    found = [cell for cell in position.size.neighbours(clue) if cell in mines or cells[cell] == HIT]
    return cells[clue] - ZERO - len(found)
