"""Finds the 50/50s that may be about to form, and how much of a guess's risk they would force.

A *toss* is two cells side by side with one mine, or a square of four with mines on one diagonal.
Its *flanks* are the cells whose numbers could tell which way round its mines lie. If all the flanks
are mines, the toss is a 50/50, and half of those layouts are lost whatever the player does.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from qtmines.engine.visible import ZERO, Position
from qtmines.solver.component_count import Budget
from qtmines.solver.layout_counts import Field, OverBudget
from qtmines.solver.probability import Solution

_STEPS = 100_000
_WEIGHT = 0.6
"""How much of the gain counts. The look-ahead sees some of these 50/50s by itself."""
_MAX_MINES = 4
"""The most undecided cells that a toss and its flanks may need as mines. More is too unlikely."""


class _Toss(NamedTuple):
    mines: tuple[int, ...]
    clear: tuple[int, ...]


def bonuses(
    position: Position, solution: Solution, field: Field, cells: Sequence[int]
) -> dict[int, float]:
    """Return for each cell the factor by which these 50/50s raise the worth of a guess there.

    Dying costs less in a layout that a 50/50 might lose anyway. So a cell gains if it is likelier
    to be a mine in those layouts, and a guess in the toss itself gains most, since it runs that
    risk at once. Past the budget, some tosses are left out.
    """
    factors, budget = dict.fromkeys(cells, 1.0), Budget(_STEPS)
    with suppress(OverBudget):
        for given in _fifty_fifties(position, field):
            if count := field.count_with(given, budget):
                share = count.layouts / field.count.layouts
                chances = count.chances((cell for cell in cells if cell not in given), budget)
                for cell in cells:
                    risk = solution.chances[cell]
                    spared = share * (chances.get(cell, 1.0) - risk) / (1 - share)
                    factors[cell] *= 1 + _WEIGHT * spared / (1 - risk)
    return factors


def _fifty_fifties(position: Position, field: Field) -> Iterator[dict[int, bool]]:
    """Yield what would make each toss a 50/50: which cells must be mines, and which safe."""
    for mines, clear in _tosses(position.size.width, field):
        toss = (*mines, *clear)
        flanks = _touching_oddly(field.near[cell] for cell in toss).difference(toss)
        if len(mines) + len(flanks) <= _MAX_MINES:
            around = _touching_oddly(map(position.size.neighbours, toss))
            if not any(ZERO <= position.cells[cell] <= ZERO + 8 for cell in around):
                yield dict.fromkeys((*mines, *sorted(flanks)), True) | dict.fromkeys(clear, False)


def _tosses(width: int, field: Field) -> Iterator[_Toss]:
    """Yield the pairs and squares, each one way round. Those in open country have many flanks."""
    hemmed_in = {cell: near for cell, near in field.near.items() if len(near) < 8}
    for cell, near in hemmed_in.items():
        right, below, across = cell + 1, cell + width, cell + width + 1
        sides = (right, below) if right % width else (below,)
        beside = [other for other in sides if other in near and other in hemmed_in]
        for twin in beside:
            yield _Toss((cell,), (twin,))
        if len(beside) == 2 and across in near:
            yield _Toss((cell, across), (right, below))


def _touching_oddly(neighbourhoods: Iterable[Iterable[int]]) -> set[int]:
    """Return the cells that lie in an odd count of the neighbourhoods."""
    cells: set[int] = set()
    for neighbourhood in neighbourhoods:
        cells.symmetric_difference_update(neighbourhood)
    return cells
