"""Advises on boards that are too large or tangled for the solver to look ahead."""

from array import array
from bisect import bisect
from dataclasses import replace
from math import nan

from qtmines.engine import masks
from qtmines.engine.visible import Position
from qtmines.solver.component_count import Budget
from qtmines.solver.explain import mask_of, without_flags
from qtmines.solver.probability import Solution, solve
from qtmines.solver.single_numbers import survey

SAME_RISK = 1e-12
MAX_NUMBERS = 5_000
_BAND_STEPS = 300_000


def solve_near(position: Position, near: int) -> Solution:
    """Solve a position. If it has very many numbers, read only those in the rows round `near`.

    Cells outside those rows then get no chance of a mine, but NaN.
    """
    seen, size = survey(position), position.size
    if seen.unfinished.count(1) <= MAX_NUMBERS:
        return solve(position, seen)
    numbers = list(masks.members(seen.unfinished))
    first = min(max(bisect(numbers, near) - MAX_NUMBERS // 2, 0), len(numbers) - MAX_NUMBERS)
    start, stop = numbers[first], numbers[first + MAX_NUMBERS - 1] + 1
    band = bytes(start) + seen.unfinished[start:stop] + bytes(size.cells - stop)
    solution = solve(position, replace(seen, unfinished=band), Budget(_BAND_STEPS))
    inside = slice(start + size.width + 1, stop - size.width - 1)
    chances = array("d", [nan]) * size.cells
    chances[inside] = solution.chances[inside]
    return replace(solution, chances=chances, exact=False)


def safest_of_many(position: Position, solution: Solution, near: int) -> int:
    if solution.safe:
        mask = mask_of(position, solution.safe)
    else:
        limit = min(chance for chance in solution.chances if chance >= 0) + SAME_RISK
        mask = bytes(chance <= limit for chance in solution.chances)
    cell = masks.nearest(position.size, without_flags(position, mask), *position.size.xy(near))
    assert cell is not None
    return cell
