"""The undecided part of a position, counted in full, and counted again as if a cell were open."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import comb
from operator import mul

from qtmines.engine import masks
from qtmines.engine.visible import HIT, OPEN, ZERO, Position
from qtmines.solver.constraints import Constraint, Contradiction, components
from qtmines.solver.probability import Solution
from qtmines.solver.survey import around
from qtmines.solver.sweep import Budget, Sweep, sweep

MAX_CELLS = 5_000
"""Of those that may be safe. With more, the counts get too long."""
_STEPS_A_CONSTRAINT = 25
_binomial = lru_cache(maxsize=4096)(comb)

Share = tuple[float, list[int]]
"""The chance of a mine in each of some cells."""


class OverBudget(Exception):
    pass


def spend(budget: Budget, steps: int) -> None:
    budget.steps -= steps
    if budget.steps < 0:
        raise OverBudget


class Part:
    """Constraints that are linked to each other, and to no others."""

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
        self.least, self.most = min(swept.ways), max(swept.ways)
        self.ways = [swept.ways.get(mines, 0) for mines in range(self.least, self.most + 1)]

    def shares(self, weights: list[int]) -> list[Share]:
        by_mines = {mines: weights[mines - self.least] for mines in self.sweep.ways}
        return [(mined / whole, cells) for cells, mined, whole in self.sweep.shares(by_mines)]

    @cached_property
    def fixed_shares(self) -> list[Share]:
        """Where its count of mines cannot vary, nothing outside it matters."""
        return self.shares([1])

    @cached_property
    def groups_with_one_mine_at_most(self) -> list[tuple[set[int], Sequence[int]]]:
        """Cells that touch the same numbers, with all the cells of one that lacks one mine."""
        groups = [set(layer[0]) for layer in self.sweep.layers if len(layer[0]) > 1]
        lone = [cells for _, cells, mines in self.constraints if mines == 1]
        return [(group, cells) for group in groups for cells in lone if min(group) in cells]


class Count:
    """The layouts of `mines` mines on some parts, and on `rest` cells that touch no number."""

    def __init__(self, parts: list[Part], rest: int, mines: int, budget: Budget) -> None:
        self.parts, self.rest, self.mines = parts, rest, mines
        self._extra = mines - sum(part.least for part in parts)
        # These lists are indexed by the mines beyond the fewest that the parts can hold.
        self._befores = [[1]]
        for part in parts:
            spend(budget, len(part.ways) * len(self._befores[-1]))
            self._befores.append(_convolve(self._befores[-1], part.ways))
        spend(budget, len(self._befores[-1]) * (1 + rest // 64))
        self._in_rest = [
            _binomial(rest, self._extra - taken) if taken <= self._extra else 0
            for taken in range(len(self._befores[-1]))
        ]
        layouts = map(mul, self._befores[-1], self._in_rest)
        self.by_rest = {self._extra - taken: ways for taken, ways in enumerate(layouts) if ways}
        """For each count of mines that the rest can hold, how many layouts have it."""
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


def _convolve(before: list[int], ways: list[int]) -> list[int]:
    product = [0] * (len(before) + len(ways) - 1)
    for mines, factor in enumerate(ways):
        for index, value in enumerate(before, mines):
            product[index] += value * factor
    return product


@dataclass(frozen=True, slots=True)
class Field:
    near: dict[int, list[int]]
    """For each covered cell that is not certainly a mine, its undecided neighbours."""
    part_of: dict[int, Part]
    rest: frozenset[int]
    """The undecided cells that touch no number."""
    count: Count

    def outcomes(self, cell: int, numbers: list[int], budget: Budget) -> Iterator[Count]:
        """The layouts in which the cell is safe, for each possible count of mines in `near` it."""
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
            if (count := Count(parts, rest, self.count.mines, budget)).layouts:
                yield count

    def layouts_with(self, is_mine: dict[int, bool], budget: Budget) -> int:
        """How many layouts have these undecided cells as given."""
        touched = dict.fromkeys(self.part_of[cell] for cell in is_mine if cell in self.part_of)
        parts = [part for part in self.count.parts if part not in touched]
        try:
            for part in touched:
                given = [Constraint(c, [c], is_mine[c]) for c in is_mine if c in part.cells]
                parts.append(Part([*given, *part.constraints], budget))
        except Contradiction:
            return 0
        in_rest = [is_mine[cell] for cell in is_mine if cell in self.rest]
        rest, mines = len(self.rest) - len(in_rest), self.count.mines - sum(in_rest)
        return Count(parts, rest, mines, budget).layouts


def field_of(position: Position, solution: Solution, budget: Budget) -> Field:
    """Raises `OverBudget` for a position that is huge or tangled."""
    size, cells = position.size, position.cells
    opened = masks.where(cells, OPEN)
    if not solution.exact or opened.count(0) - len(solution.mines) - cells.count(HIT) > MAX_CELLS:
        raise OverBudget
    covered = masks.members(masks.where(cells, b".?F"))
    blocks = {cell: around(size, cell) for cell in covered if cell not in solution.mines}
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
    return Field(near, part_of, rest, Count(parts, len(rest), mines, budget))


def lacks(position: Position, solution: Solution, clue: int) -> int:
    """How many of a number's mines are not yet certain."""
    cells, mines = position.cells, solution.mines
    found = [cell for cell in around(position.size, clue) if cell in mines or cells[cell] == HIT]
    return cells[clue] - ZERO - len(found)
