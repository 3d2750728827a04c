"""Finds sealed sets: undecided cells about which nothing outside them can ever tell anything.

A sealed set holds equally many mines in every layout. So does each share of it that a number
touches, or a covered cell outside it that may be safe. A guess in it is therefore forced.

The undecided cells first fall into *blocks*, whose mines can be arranged independently. A block is
sealed together with all the blocks that can *see* it: those with a cell whose number would depend
on the block's arrangement. If a safe cell can see it, it is not sealed.
"""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations

from qtmines.engine.visible import ZERO, Position
from qtmines.solver.component_count import Budget
from qtmines.solver.constraints import Constraint, Contradiction, components
from qtmines.solver.fifty_fifty import unavoidable_pairs
from qtmines.solver.layout_counts import (
    Field,
    LayoutCount,
    OverBudget,
    Part,
    field_of,
    lacks,
    spend,
)
from qtmines.solver.probability import Solution

STEPS = 300_000
_ROUNDING = 1e-9


@dataclass(frozen=True, slots=True)
class SealedSet:
    cells: frozenset[int]
    field: Field
    """The set as a board of its own, whose layouts are the set's arrangements."""


def sealed_sets(position: Position, solution: Solution, field: Field) -> list[SealedSet]:
    """List the smallest sealed set round each cell, the smaller sets first.

    With no safe cell, all that is left of a board is sealed, which says nothing. So sets that
    only the total of mines holds together are then left out. Past the budget, the list is empty.
    """
    with suppress(OverBudget):
        blocks = _Blocks(position, solution, field, Budget(STEPS))
        found = {cells for block in set(blocks.of.values()) if (cells := blocks.sealed_with(block))}
        return [blocks.alone(cells) for cells in sorted(found, key=lambda c: (len(c), sorted(c)))]
    return []


def sealed_set_of(position: Position, solution: Solution, cell: int) -> SealedSet | None:
    """Return the smallest sealed set that holds a cell, or None if none is found.

    It leaves out the same sets as `sealed_sets`. A tangled position yields only its 50/50s.
    """
    if cell in solution.safe or not _may_be_safe(position, solution, cell):
        return None
    with suppress(OverBudget):
        try:
            field = field_of(position, solution, Budget(STEPS))
        except OverBudget:
            field = _field_round(position, solution, cell, Budget(STEPS))
        blocks = _Blocks(position, solution, field, Budget(STEPS))
        cells = blocks.sealed_with(blocks.of[cell]) if cell in blocks.of else None
        return blocks.alone(cells) if cells else None
    if solution.chances[cell] != 0.5:  # Searching a huge board for its pairs takes a while.
        return None
    pair = next((pair for pair in unavoidable_pairs(position, solution) if cell in pair), None)
    return _as_board(position, pair, [], 1) if pair else None


class _Blocks:
    """The undecided cells of a field, in blocks whose mines can be arranged independently."""

    def __init__(
        self, position: Position, solution: Solution, field: Field, budget: Budget
    ) -> None:
        self._position, self._solution, self._field = position, solution, field
        self._budget = budget
        count = field.count
        self._chances = count.chances(field.part_of, budget)
        if not all(0 < chance < 1 for chance in self._chances.values()):
            raise OverBudget  # The solution was cut short, and missed a certain cell.
        if field.rest:
            self._chances |= dict.fromkeys(field.rest, count.rest_chance)
        groups = [field.rest, *(layer[0] for part in count.parts for layer in part.sweep.layers)]
        self._alike = {cell: group for group in map(frozenset, groups) for cell in group}
        """For each cell, those that touch just the same numbers, and so can swap mines with it."""
        self._parts = [finer for part in count.parts for finer in self._split(part)]
        blocks = [frozenset(part.cells) for part in self._parts if self._is_fixed(part)]
        if solution.safe and count.rest == len(field.rest):
            # The total of mines links all the other cells, which is known only on a whole board.
            blocks.append(frozenset(self._chances).difference(*blocks))
        self.of = {cell: block for block in blocks for cell in block}
        """The block of each cell that may be in a sealed set."""

    def sealed_with(self, first: frozenset[int]) -> frozenset[int] | None:
        """Return a block with all those that can see it, or None if that is not sealed."""
        blocks = [first]
        for block in blocks:
            for watcher in self._watchers(block):
                if watcher not in self.of:
                    return None
                if self.of[watcher] not in blocks:
                    blocks.append(self.of[watcher])
        return frozenset().union(*blocks)

    def alone(self, cells: frozenset[int]) -> SealedSet:
        parts = [part for part in self._parts if part.cells <= cells]
        mines = round(sum(self._chances[cell] for cell in cells))
        return _as_board(self._position, cells, parts, mines)

    def _watchers(self, block: frozenset[int]) -> Iterator[int]:
        """Yield the covered cells outside a block whose numbers depend on its arrangement."""
        neighbours = self._position.size.neighbours
        around = {other for cell in block for other in neighbours(cell)} - block
        for cell in sorted(around):
            if _may_be_safe(self._position, self._solution, cell):
                seen = [other for other in neighbours(cell) if other in block]
                if self._mines_in(seen) is None:
                    yield cell

    def _split(self, part: Part) -> list[Part]:
        """Split a part wherever a number's cells fall into groups with fixed counts of mines."""
        groups = [group for each in part.constraints for group in self._fixed_groups(each)]
        if len(groups) == len(part.constraints):
            return [part]
        return [Part(linked, self._budget) for linked in components(groups)]

    def _fixed_groups(self, constraint: Constraint) -> Iterator[Constraint]:
        """Cut a constraint into the smallest groups that each hold a fixed count of mines."""
        clue, cells, need = constraint
        kinds = dict.fromkeys(self._alike[cell] for cell in cells)
        for size in range(1, len(kinds) // 2 + 1):
            for chosen in combinations(kinds, size):
                group = [cell for kind in chosen for cell in kind]
                if (mines := self._mines_in(group)) is not None:
                    yield Constraint(clue, group, mines)
                    others = [cell for cell in cells if cell not in group]
                    yield from self._fixed_groups(Constraint(clue, others, need - mines))
                    return
        yield constraint

    def _mines_in(self, cells: Sequence[int]) -> int | None:
        """Return how many mines a few cells hold, or None if that differs between layouts."""
        spend(self._budget, 1)
        mean = sum(self._chances[cell] for cell in cells)
        mines, field = round(mean), self._field
        if abs(mean - mines) > _ROUNDING or not 0 < mines < len(cells):
            return None
        if not all(self._alike[cell].issubset(cells) for cell in cells):
            return None
        touched = dict.fromkeys(field.part_of[cell] for cell in cells if cell in field.part_of)
        constraints = [each for part in touched for each in part.constraints]
        try:
            joined = Part([Constraint(cells[0], cells, mines), *constraints], self._budget)
        except Contradiction:
            return None
        parts = [joined, *(part for part in field.count.parts if part not in touched)]
        rest = field.count.rest - len(field.rest.intersection(cells))
        layouts = LayoutCount(parts, rest, field.count.mines, self._budget).layouts
        return mines if layouts == field.count.layouts else None

    def _is_fixed(self, part: Part) -> bool:
        """Return whether a part holds equally many mines in every layout."""
        if len(part.ways) == 1:
            return True
        mean = sum(self._chances[cell] for cell in part.cells)
        mines, count = round(mean), self._field.count
        if abs(mean - mines) > _ROUNDING:
            return False
        others = [other for other in self._parts if other is not part]
        elsewhere = LayoutCount(others, count.rest, count.mines - mines, self._budget).layouts
        return part.sweep.ways.get(mines, 0) * elsewhere == count.layouts


def _may_be_safe(position: Position, solution: Solution, cell: int) -> bool:
    return position.cells[cell] in b".?F" and cell not in solution.mines


def _field_round(position: Position, solution: Solution, cell: int, budget: Budget) -> Field:
    """Count only the cells that numbers link to one cell, as if the total of mines were unknown."""
    neighbours = position.size.neighbours
    constraints: dict[int, Constraint] = {}
    cells, seen = [cell], {cell}
    for linked in cells:
        for clue in neighbours(linked):
            if ZERO <= position.cells[clue] <= ZERO + 8 and clue not in constraints:
                spend(budget, 50)
                own = [c for c in neighbours(clue) if _may_be_safe(position, solution, c)]
                own = [other for other in own if other not in solution.safe]
                constraints[clue] = Constraint(clue, own, lacks(position, solution, clue))
                cells += [other for other in own if other not in seen]
                seen.update(own)
    if not constraints:
        raise OverBudget
    part = Part(components(list(constraints.values()))[0], budget)
    # Spare cells take up the mines that the part does not, so that each of its counts is possible.
    spare = len(part.ways) - 1
    count = LayoutCount([part], spare, part.least + spare, budget)
    return Field({}, dict.fromkeys(cells, part), frozenset(), count)


def _as_board(
    position: Position, cells: Collection[int], parts: list[Part], mines: int
) -> SealedSet:
    """Make a sealed set of some cells, with the parts that lie in them and their count of mines."""
    neighbours = position.size.neighbours
    near = {cell: [c for c in neighbours(cell) if c in cells] for cell in sorted(cells)}
    part_of = {cell: part for part in parts for cell in part.cells}
    rest = frozenset(near.keys() - part_of.keys())
    count = LayoutCount(parts, len(rest), mines, Budget(STEPS))
    return SealedSet(frozenset(cells), Field(near, part_of, rest, count))
