"""Constraints, which say how many mines some cells hold, and ways to split and simplify them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Constraint(NamedTuple):
    clue: int
    """The cell that shows the number."""
    cells: Sequence[int]
    mines: int


class Contradiction(Exception):
    """No layout of mines fits a position. `cell` is a number at fault, or None for the total."""

    def __init__(self, cell: int | None) -> None:
        super().__init__(cell)
        self.cell = cell


def by_cell(constraints: Sequence[Constraint]) -> dict[int, list[int]]:
    """Map each cell to the indexes of the constraints that hold it."""
    holders: dict[int, list[int]] = {}
    for index, constraint in enumerate(constraints):
        for cell in constraint.cells:
            holders.setdefault(cell, []).append(index)
    return holders


def spread(
    constraints: Sequence[Constraint], holders: dict[int, list[int]], first: Iterable[int]
) -> list[int]:
    """Return the indexes of the constraints linked to `first` by shared cells, nearest first."""
    found = list(first)
    seen = set(found)
    for index in found:
        for cell in constraints[index].cells:
            for other in holders[cell]:
                if other not in seen:
                    seen.add(other)
                    found.append(other)
    return found


def components(constraints: Sequence[Constraint]) -> list[list[Constraint]]:
    """Split constraints into sets that share no cell."""
    holders = by_cell(constraints)
    seen: set[int] = set()
    parts = []
    for first in range(len(constraints)):
        if first not in seen:
            found = spread(constraints, holders, [first])
            seen.update(found)
            parts.append([constraints[index] for index in found])
    return parts


def simplify(constraints: Sequence[Constraint]) -> tuple[dict[int, bool], list[Constraint]]:
    """Settle the cells that follow from a single constraint or from a pair, in linear time.

    Returns whether each settled cell is a mine, and the constraints on the other cells.
    """
    holders = by_cell(constraints)
    cells = [set(constraint.cells) for constraint in constraints]
    needs = [constraint.mines for constraint in constraints]
    settled: dict[int, bool] = {}
    waiting = dict.fromkeys(range(len(constraints)))

    def settle(found: set[int], is_mine: bool) -> None:
        for cell in sorted(found):
            settled[cell] = is_mine
            for holder in holders[cell]:
                cells[holder].remove(cell)
                needs[holder] -= is_mine
                waiting[holder] = None

    while waiting:
        index, _ = waiting.popitem()
        own = cells[index]
        if not 0 <= needs[index] <= len(own):
            raise Contradiction(constraints[index].clue)
        if needs[index] in (0, len(own)):
            settle(own, needs[index] > 0)
        for other in {holder for cell in own for holder in holders[cell]} - {index}:
            for first, second in ((index, other), (other, index)):
                mines = cells[first] - cells[second]
                if needs[first] - needs[second] == len(mines):
                    settle(cells[second] - cells[first], False)
                    settle(mines, True)
    rest = zip(constraints, cells, needs, strict=True)
    return settled, [Constraint(old.clue, sorted(own), need) for old, own, need in rest if own]
