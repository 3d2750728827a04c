"""Grades a forced guess against the other cells that were on offer."""

from contextlib import suppress
from enum import StrEnum
from typing import NamedTuple

from qtmines.engine.visible import Position
from qtmines.solver.component_count import Budget
from qtmines.solver.endgame import MAX_LAYOUTS, Endgame
from qtmines.solver.fifty_fifty import dead_cells, inseparable_pairs
from qtmines.solver.guess import Guess, Reason
from qtmines.solver.layout_counts import Field, OverBudget, field_of
from qtmines.solver.lookahead import LEAST_SAFETY, share_of_score
from qtmines.solver.probability import Solution
from qtmines.solver.sealed import SealedSet, sealed_sets

_GOOD, _PASSABLE = 0.97, 0.9
"""The least that a good and a passable guess are worth, as a share of what the safest cell is."""
_COUNT_STEPS = 100_000
_SEARCH_STEPS = 15_000
"""A short search, since a review makes one for each doubtful guess."""


class Grade(StrEnum):
    GOOD = "good"
    PASSABLE = "passable"
    POOR = "poor"


class Graded(NamedTuple):
    grade: Grade
    lowest_risk: float
    """The risk of the safest cell that would have served as well, or else the guess's own."""


def grade(position: Position, solution: Solution, cell: int) -> Graded | None:
    """Grade a forced guess, or return None if it was not forced, or cannot be counted.

    A guess in a sealed set competes only with the other cells of that set.
    """
    chances = solution.chances
    if cell in solution.mines:
        return None
    with suppress(OverBudget):
        field = field_of(position, solution, Budget(_COUNT_STEPS))
        sets = (each for each in sealed_sets(position, solution, field) if cell in each.cells)
        if sealed := next(sets, None):
            field = sealed.field
            rival = min((cell, *sorted(sealed.cells)), key=chances.__getitem__)
        elif solution.safe:
            return None
        else:
            rival = _safest_rival(position, solution, field, cell)
        worth = (1 - chances[cell]) / (1 - chances[rival])
        if worth < _GOOD:
            worth = max(worth, _worth_in_the_end(position, solution, field, cell, rival))
        if worth >= _GOOD:
            return Graded(Grade.GOOD, chances[rival])
        return Graded(Grade.PASSABLE if worth >= _PASSABLE else Grade.POOR, chances[rival])
    return None


def advice_within(sealed: SealedSet, solution: Solution, near: int) -> Guess:
    """Advise the best cell of a sealed set. That is `near` itself, unless another is better."""
    chances = solution.chances
    cells = sorted(sealed.cells, key=lambda cell: (round(chances[cell], 9), cell != near, cell))
    safest = cells[0]
    try:
        best = max((near, *cells), key=Endgame(sealed.field, Budget(_SEARCH_STEPS)).wins)
    except OverBudget:
        best = near if 1 - chances[near] >= _GOOD * (1 - chances[safest]) else safest
    if round(chances[best], 9) == round(chances[safest], 9):
        safest = best
    risks = best, chances[best], safest, chances[safest]
    return Guess(*risks, None, None, Reason.SEALED, sealed=(tuple(sorted(sealed.cells)),))


def _safest_rival(position: Position, solution: Solution, field: Field, cell: int) -> int:
    """Return the safest cell that is not dead, or the guess itself if none serves better.

    None does if the guess was half of a pair that no number can tell apart.
    """
    if any(cell in pair for pair in inseparable_pairs(position, solution, field)):
        return cell
    chances, budget = solution.chances, Budget(_COUNT_STEPS)
    safer = [other for other in field.near if chances[other] < chances[cell]]
    for other in sorted(safer, key=chances.__getitem__):
        if not dead_cells(field, solution, [other], budget):
            return other
    return cell


def _worth_in_the_end(
    position: Position, solution: Solution, field: Field, cell: int, rival: int
) -> float:
    """Return what a guess is worth beside a safer one, by the moves that follow. 0 if unknown.

    A search tells exactly. The look-ahead only estimates, so it is heard only if it finds the guess
    good. A guess that a longer search might vindicate counts as passable.
    """
    with suppress(OverBudget):
        endgame = Endgame(field, Budget(_SEARCH_STEPS))
        return endgame.wins(cell) / endgame.wins(rival)
    is_safe_enough = 1 - solution.chances[cell] >= LEAST_SAFETY * (1 - solution.chances[rival])
    # A cell among eight undecided ones tells too little to be worth the time of a look-ahead.
    if is_safe_enough and len(field.near[cell]) < 8:
        with suppress(OverBudget):
            score = share_of_score(position, field, solution, (cell, rival), Budget(_COUNT_STEPS))
            if score >= _GOOD:
                return score
    return _PASSABLE if field.count.layouts <= MAX_LAYOUTS else 0.0
