"""Keeps a huge board solved while it is played, by counting again only what has changed."""

from array import array
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from math import nan

from qtmines.engine import masks
from qtmines.engine.visible import HIT, OPEN, ZERO, Position
from qtmines.solver.component_count import Budget, sweep
from qtmines.solver.constraints import Constraint, components, simplify
from qtmines.solver.counting import count
from qtmines.solver.layout_counts import MAX_CELLS
from qtmines.solver.probability import Solution
from qtmines.solver.single_numbers import survey

MOST_CHANGES = 20_000
"""How many cells may change at once before it is quicker to start again from the whole board."""
_PART_STEPS = 100_000
_MOST_OPEN_ENDED = 12
"""How many parts with a varying count of mines are weighed together against the board's total."""


@dataclass(eq=False)
class _Part:
    """Numbers that share undecided cells with each other only."""

    constraints: list[Constraint]
    cells: set[int]
    mines: int | None
    """How many mines the cells hold, or None if that varies between layouts."""


class Frontier:
    """Holds what the numbers of a position have settled, and the parts that they leave open.

    The position may change between calls, as long as open cells stay open.
    """

    def __init__(self, position: Position) -> None:
        self._position = position
        self._start_again()

    def solve(self, cells: Collection[int], supposed_safe: Collection[int] = ()) -> Solution:
        """Return the certain cells of the whole board, and the chance of a mine in `cells` alone.

        While many parts and thousands of cells share the mines that are left, the total says
        little. Each part is then weighed as if it were alone on the board, which counts as exact.
        """
        self._catch_up()
        position, unknown = self._position, self.unknown
        own = {self._part_of[cell] for cell in (*cells, *supposed_safe) if cell in self._part_of}
        if len(self._open_ended) > _MOST_OPEN_ENDED and unknown.count(1) > MAX_CELLS:
            counted, room, mines = own, position.size.cells, position.mines
        else:
            counted = own | self._open_ended
            others = self._parts - counted
            room = unknown.count(1) - sum(len(part.cells) for part in others)
            mines = position.mines - len(self._mines) - len(self._hit)
            mines -= sum(part.mines or 0 for part in others)
        constraints = [Constraint(cell, [cell], 0) for cell in supposed_safe if unknown[cell]]
        constraints += sorted(each for part in counted for each in part.constraints)
        tally = count(constraints, room, mines)
        safe, found = tally.safe, tally.mines
        if tally.rest_is_safe or tally.rest_is_mines:
            rest = {cell for cell in masks.members(unknown) if cell not in self._part_of}
            (safe if tally.rest_is_safe else found).update(rest - tally.chances.keys())
        chances = array("d", [nan]) * position.size.cells
        for cell in cells:
            in_rest = tally.rest_chance if unknown[cell] else cell in self._mines
            chances[cell] = tally.chances.get(cell, in_rest)
        return Solution(
            frozenset(chain(safe, self._safe)),
            frozenset(chain(found, self._mines)),
            chances,
            tally.exact,
        )

    def _start_again(self) -> None:
        position, seen = self._position, survey(self._position)
        self._cells = position.cells.copy()
        self.unknown = bytearray(seen.unknown)
        """The mask of the covered cells that the numbers had not settled at the last call."""
        self._hit = set(masks.members(masks.where(position.cells, bytes([HIT]))))
        self._mines = set(masks.members(seen.mines)) - self._hit
        self._safe = set(masks.members(seen.safe))
        self._parts: set[_Part] = set()
        self._open_ended: set[_Part] = set()
        self._part_of: dict[int, _Part] = {}
        self._read(masks.members(seen.unfinished))

    def _catch_up(self) -> None:
        position = self._position
        changed = list(islice(self._changed_cells(), MOST_CHANGES))
        if len(changed) == MOST_CHANGES:
            self._start_again()
            return
        self._cells[:] = position.cells
        opened = [cell for cell in changed if position.cells[cell] in OPEN]
        hit = [cell for cell in changed if position.cells[cell] == HIT]
        settled = dict.fromkeys(opened, False) | dict.fromkeys((*hit, *position.hinted), True)
        numbers = [cell for cell in opened if ZERO <= position.cells[cell] <= ZERO + 8]
        near = (other for cell in numbers for other in position.size.neighbours(cell))
        clues = self._take_apart([*settled, *near])
        self._settle(settled)
        self._safe.difference_update(opened)
        self._mines.difference_update(hit)
        self._hit.update(hit)
        self._read([*clues, *numbers])

    def _changed_cells(self) -> Iterator[int]:
        old, new, width = self._cells, self._position.cells, self._position.size.width
        for start in range(0, len(new), width):
            if old[start : start + width] != new[start : start + width]:
                yield from (cell for cell in range(start, start + width) if old[cell] != new[cell])

    def _take_apart(self, cells: Iterable[int]) -> list[int]:
        """Forget the parts that hold any of the cells, and return their numbers."""
        parts = {self._part_of[cell] for cell in cells if cell in self._part_of}
        self._parts -= parts
        self._open_ended -= parts
        for part in parts:
            for cell in part.cells:
                del self._part_of[cell]
        return [constraint.clue for part in parts for constraint in part.constraints]

    def _settle(self, is_mine: dict[int, bool]) -> None:
        for cell, mine in is_mine.items():
            self.unknown[cell] = 0
            (self._mines if mine else self._safe).add(cell)

    def _read(self, clues: Iterable[int]) -> None:
        """Settle what some numbers prove, and keep the rest of them as parts."""
        settled, constraints = simplify([self._constraint(clue) for clue in sorted(clues)])
        self._settle(settled)
        for linked in components(constraints):
            self._count(linked)

    def _count(self, constraints: list[Constraint]) -> None:
        """Count the layouts of linked numbers, settle their certain cells, and keep the part."""
        swept = sweep(constraints, Budget(_PART_STEPS), _PART_STEPS)
        shares = swept.shares(dict.fromkeys(swept.ways, 1)) if swept else ()
        certain = {
            cell: mined > 0
            for cells, mined, whole in shares
            if mined in (0, whole)
            for cell in cells
        }
        if certain:
            self._settle(certain)
            self._read(constraint.clue for constraint in constraints)
            return
        cells = {cell for constraint in constraints for cell in constraint.cells}
        part = _Part(
            constraints, cells, min(swept.ways) if swept and len(swept.ways) == 1 else None
        )
        self._parts.add(part)
        self._part_of |= dict.fromkeys(cells, part)
        if part.mines is None:
            self._open_ended.add(part)

    def _constraint(self, clue: int) -> Constraint:
        near = self._position.size.neighbours(clue)
        mines = sum(cell in self._mines or cell in self._hit for cell in near)
        lacking = self._position.cells[clue] - ZERO - mines
        return Constraint(clue, [cell for cell in near if self.unknown[cell]], lacking)
