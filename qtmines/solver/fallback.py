"""Advice for boards that are too large or tangled to look ahead on."""

from array import array
from bisect import bisect
from dataclasses import replace
from math import nan

from qtmines.engine import masks
from qtmines.engine.visible import CLOSED, Position
from qtmines.solver.probability import Solution, solve
from qtmines.solver.survey import survey
from qtmines.solver.sweep import Budget

SAME_RISK = 1e-12
MAX_NUMBERS = 5_000
_BAND_STEPS = 300_000


def solve_near(position: Position, near: int) -> Solution:
    """Like `solve`, but of very many numbers it counts only those in the rows round `near`.

    Then only the cells that touch none of the others have a chance.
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
        mask = bytearray(position.size.cells)
        for safe in solution.safe:
            mask[safe] = 1
    else:
        limit = min(chance for chance in solution.chances if chance >= 0) + SAME_RISK
        mask = bytearray([chance <= limit for chance in solution.chances])
    unflagged = masks.both(mask, masks.where(position.cells, CLOSED))
    best = unflagged if 1 in unflagged else bytes(mask)
    cell = masks.nearest(position.size, best, *position.size.xy(near))
    assert cell is not None
    return cell
