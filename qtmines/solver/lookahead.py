"""Chooses a guess by its chance of surviving, and by the moves that would follow it."""

from collections.abc import Sequence
from contextlib import suppress
from heapq import nsmallest
from typing import NamedTuple

from qtmines.engine.visible import Position
from qtmines.solver.component_count import Budget
from qtmines.solver.fifty_fifty import likely_numbers
from qtmines.solver.forming import bonuses
from qtmines.solver.layout_counts import Field, OverBudget
from qtmines.solver.probability import Solution
from qtmines.solver.prospect import Prospect, prospects

LEAST_SAFETY = 0.5
"""How safe a cell must be to be scored, as a share of the safest cell's safety."""
_FEW_CELLS = 30
"""With fewer cells than this beside no number, each is scored, and not just one of each kind."""
_NOOKS = 14
"""How many cells beside no number count as later moves: those with the fewest neighbours."""
FINALISTS = 3
_CLOSE = 0.988
"""How near to the highest first score a finalist must come, as a share of it."""
_RARE = 0.03
"""A number less likely than this is not followed to the second move."""
_TIE = 1e-9


class _Scored(NamedTuple):
    cell: int
    score: float
    bonus: float
    prospects: list[Prospect]


def look_ahead(
    position: Position, field: Field, solution: Solution, living: Sequence[int], budget: Budget
) -> int:
    """Choose the best of the `living` cells. Raises `OverBudget` if none can be scored."""
    scorer, cells = _Scorer(field, solution, budget), _candidates(field, solution, living)
    finalists = scorer.finalists(bonuses(position, solution, field, cells))
    best = finalists[0]
    if len(finalists) > 1:
        with suppress(OverBudget):
            best = max(finalists, key=lambda each: round(scorer.second_score(each), 9))
    # A cell that is safe whenever the best one is can be opened first at no cost.
    safe_with_best = set.intersection(*(each.safe for each in best.prospects))
    safer = solution.chances[best.cell] - _TIE
    swaps = (cell for cell in living if cell in safe_with_best and solution.chances[cell] < safer)
    return next(swaps, best.cell)


def share_of_score(
    position: Position, field: Field, solution: Solution, cells: tuple[int, int], budget: Budget
) -> float:
    """Return one cell's first score as a share of another's. Raises `OverBudget`."""
    scorer, bonus_of = _Scorer(field, solution, budget), bonuses(position, solution, field, cells)
    one, other = (scorer.first_score(cell, bonus_of[cell]) for cell in cells)
    return one.score / other.score


class _Scorer:
    """Scores guesses: first by the next move, and then by the two next moves."""

    def __init__(self, field: Field, solution: Solution, budget: Budget) -> None:
        self._field, self._solution, self._budget = field, solution, budget
        self._nooks = nsmallest(_NOOKS, sorted(field.rest), lambda cell: len(field.near[cell]))

    def finalists(self, bonus_of: dict[int, float]) -> list[_Scored]:
        """Return the leaders by first score, the best first. Of equal cells, it keeps one."""
        found: dict[float, _Scored] = {}
        for cell, bonus in bonus_of.items():
            try:
                scored = self.first_score(cell, bonus, _CLOSE * max(found, default=0))
            except OverBudget:
                if not found:
                    raise
                break
            found.setdefault(round(scored.score, 9), scored)
        scores = sorted(found, reverse=True)[:FINALISTS]
        return [found[score] for score in scores if score >= _CLOSE * scores[0]]

    def first_score(self, cell: int, bonus: float, to_beat: float = 0.0) -> _Scored:
        """Score a guess by the next move. It stops short once the score is below `to_beat`."""
        field, risk = self._field, self._solution.chances[cell]
        numbers = likely_numbers(field.near[cell], self._solution.chances)
        following = prospects(field, cell, risk, numbers, self._nooks, self._budget)
        hope, seen = 1 - risk, []
        while hope * bonus >= to_beat and (prospect := next(following, None)):
            seen.append(prospect)
            hope -= prospect.chance * (1 - prospect.worth)
        return _Scored(cell, hope * bonus, bonus, seen)

    def second_score(self, scored: _Scored) -> float:
        """Score a guess by the first score of the move that follows it."""
        further = sum(each.chance * self._further(scored.cell, each) for each in scored.prospects)
        return scored.bonus * further

    def _further(self, opened: int, prospect: Prospect) -> float:
        """Return the score of the cheapest move that follows a guess."""
        cell = prospect.next_cell
        if cell is None or prospect.chance < _RARE:
            return prospect.worth**2
        field = self._field.after(opened, prospect.outcome)
        chances = field.count.chances((cell, *field.near[cell]), self._budget)
        numbers = likely_numbers(field.near[cell], chances)
        following = prospects(field, cell, chances[cell], numbers, self._nooks, self._budget)
        return sum(each.chance * each.worth for each in following)


def _candidates(field: Field, solution: Solution, living: Sequence[int]) -> list[int]:
    """List the cells worth scoring, the safest first, skipping those that would score alike."""
    chances, rest = solution.chances, field.rest
    least = LEAST_SAFETY * (1 - min(chances[cell] for cell in living))
    cells = [cell for cell in living if 1 - chances[cell] >= least]
    distinct: dict[object, int] = {}
    for cell in sorted(cells, key=lambda cell: (round(chances[cell], 9), len(field.near[cell]))):
        near = field.near[cell]
        is_far = cell in rest and len(rest) >= _FEW_CELLS
        distinct.setdefault((len(near), frozenset(near) - rest) if is_far else cell, cell)
    return list(distinct.values())
