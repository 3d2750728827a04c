"""Works out the chance of a mine in each cell of a position."""

from array import array
from dataclasses import dataclass
from itertools import islice
from math import nan

from qtmines.engine import masks
from qtmines.engine.visible import HIT, Position
from qtmines.solver.constraints import Constraint, Contradiction
from qtmines.solver.counting import Budget, count
from qtmines.solver.single_numbers import Survey, survey

__all__ = ["Contradiction", "Solution", "constraints_of", "solve"]

MAX_CONSTRAINTS = 30_000


@dataclass(frozen=True, slots=True)
class Solution:
    safe: frozenset[int]
    mines: frozenset[int]
    """The covered or flagged cells that are certainly mines, whether or not the result is exact."""
    chances: "array[float]"
    """Each cell's chance of a mine. It is NaN for an open cell, and for a mine that was hit."""
    exact: bool
    """Whether the count was complete. If not, chances are estimates, and more may be certain."""


def solve(position: Position, seen: Survey | None = None, budget: Budget | None = None) -> Solution:
    """Find the certain cells, and each cell's chance of a mine. Raises `Contradiction`."""
    seen = seen or survey(position)
    constraints, unknown = constraints_of(position, seen), seen.unknown
    cells_left, mines_left = unknown.count(1), position.mines - seen.mines.count(1)
    tally = count(constraints, cells_left, mines_left, budget)
    if not tally.exact:
        _check_total_roughly(constraints, cells_left, mines_left)

    safe = list(masks.members(seen.safe))
    mines = [cell for cell in masks.members(seen.mines) if position.cells[cell] != HIT]
    by_mask = (nan, tally.rest_chance)
    chances = array("d", [by_mask[is_unknown] for is_unknown in unknown])
    for cell in safe:
        chances[cell] = 0.0
    for cell in mines:
        chances[cell] = 1.0
    for cell, chance in tally.chances.items():
        chances[cell] = chance
    if tally.rest_is_safe or tally.rest_is_mines:
        rest = safe if tally.rest_is_safe else mines
        rest += (cell for cell in masks.members(unknown) if cell not in tally.chances)
    return Solution(
        safe=frozenset(tally.safe.union(safe)),
        mines=frozenset(tally.mines.union(mines)),
        chances=chances,
        exact=tally.exact and seen.unfinished.count(1) <= MAX_CONSTRAINTS,
    )


def constraints_of(position: Position, seen: Survey) -> list[Constraint]:
    """Return a constraint for each number that touches an unknown cell, up to the limit."""
    neighbours, unknown = position.size.neighbours, seen.unknown
    return [
        Constraint(clue, [cell for cell in neighbours(clue) if unknown[cell]], seen.needs[clue])
        for clue in islice(masks.members(seen.unfinished), MAX_CONSTRAINTS)
    ]


def _check_total_roughly(constraints: list[Constraint], cells_left: int, mines_left: int) -> None:
    """Raise `Contradiction` if numbers that share no cell cannot fit the count of mines left."""
    taken: set[int] = set()
    mines = 0
    for _, cells, needs in sorted(constraints, key=lambda constraint: -constraint[2]):
        if taken.isdisjoint(cells):
            taken.update(cells)
            mines += needs
    if not mines <= mines_left <= mines + cells_left - len(taken):
        raise Contradiction(None)
