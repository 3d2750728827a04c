"""Chooses a guess by the chance of surviving both it and the move after it."""

from collections.abc import Iterator, Sequence
from operator import itemgetter

from qtmines.engine.grid import Size
from qtmines.engine.visible import Position
from qtmines.solver.component_count import Budget
from qtmines.solver.fifty_fifty import doomed_share, likely_numbers
from qtmines.solver.layout_counts import Field, LayoutCount, OverBudget, Share
from qtmines.solver.probability import Solution

_LEAST_SAFETY = 0.9
"""How safe a cell must be to be considered, as a share of the safest cell's safety."""
_FEW_CELLS = 30
_SECOND_CHOICE = 0.2
_PROGRESS = 0.001
_FORESTALLING = 0.9
"""The share of a guess's risk that is not held against it, where a 50/50 would force it later."""
_TIE = 1e-9


def look_ahead(
    position: Position, field: Field, solution: Solution, living: Sequence[int], budget: Budget
) -> int:
    """Choose the best of the `living` cells. Raises `OverBudget` if none can be scored."""
    cells = _candidates(position.size, field, solution, living)
    best, best_score, safe_with_best = cells[0], 0.0, set[int]()
    for cell in cells:
        try:
            doomed = doomed_share(position, solution, field, cell, budget)
            bonus = 1 + _FORESTALLING * doomed / (1 - solution.chances[cell])
            score, safe = _score(field, solution, cell, (best_score + _TIE) / bonus, budget)
        except OverBudget:
            if not best_score:
                raise
            break
        if score * bonus > best_score + _TIE:
            best, best_score, safe_with_best = cell, score * bonus, safe
    # A cell that is safe whenever the best one is can be opened first at no cost.
    safer = solution.chances[best] - _TIE
    swaps = (cell for cell in living if cell in safe_with_best and solution.chances[cell] < safer)
    return next(swaps, best)


def _candidates(size: Size, field: Field, solution: Solution, living: Sequence[int]) -> list[int]:
    """List the cells worth scoring, the safest first, skipping those that would score alike."""
    chances, rest = solution.chances, field.rest
    worthwhile = _worthwhile_rest(size, field)
    cells = [cell for cell in living if cell not in rest or cell in worthwhile] or [*living]
    cells.sort(key=lambda cell: (round(chances[cell], 9), len(field.near[cell])))
    least = _LEAST_SAFETY * (1 - chances[cells[0]])
    distinct: dict[object, int] = {}
    for cell in cells:
        if 1 - chances[cell] >= least:
            near = field.near[cell]
            is_far = cell in rest and len(rest) >= _FEW_CELLS
            distinct.setdefault((len(near), frozenset(near) - rest) if is_far else cell, cell)
    return list(distinct.values())


def _worthwhile_rest(size: Size, field: Field) -> frozenset[int]:
    """Pick the cells beside no number that are worth a guess: in corners, or two from a number."""
    if len(field.rest) < _FEW_CELLS:
        return field.rest
    cells = {cell for cell in field.rest if len(field.near[cell]) <= 3}
    for part in field.count.parts:
        for constraint in part.constraints:
            x, y = size.xy(constraint.clue)
            places = ((x - 2, y), (x + 2, y), (x, y - 2), (x, y + 2))
            cells.update(size.cell(*place) for place in places if size.contains(*place))
    return field.rest.intersection(cells)


def _score(
    field: Field, solution: Solution, cell: int, to_beat: float, budget: Budget
) -> tuple[float, set[int]]:
    """Return a guess's score, or 0 if below `to_beat`, and the cells that are safe if it is."""
    hope = unseen = 1 - solution.chances[cell]
    if hope * (1 + _PROGRESS) < to_beat:
        return 0.0, set()
    progress = 0.0
    safe_sets = []
    for outcome in field.outcomes(cell, likely_numbers(field, solution, cell), budget):
        chance = outcome.layouts / field.count.layouts
        shares = outcome.shares(budget)
        safe_sets.append({other for risk, cells in shares if not risk for other in cells})
        risks = _lowest_risks(field, cell, outcome, shares)
        first = next(risks, 0.0)
        hope -= chance * (first + _SECOND_CHOICE * (next(risks, first) - first))
        unseen -= chance
        if not first:
            progress += chance
        if hope * (1 + _PROGRESS * (progress + unseen)) < to_beat:
            return 0.0, set()
        if unseen < _TIE:
            break
    return hope * (1 + _PROGRESS * progress), set.intersection(*safe_sets)


def _lowest_risks(
    field: Field, opened: int, outcome: LayoutCount, shares: list[Share]
) -> Iterator[float]:
    """Yield the risks of the next move, lowest first. Dead cells count only if all are dead."""
    if outcome.rest:
        shares = [*shares, (outcome.rest_chance, [])]
    shares = sorted(shares, key=itemgetter(0))
    any_living = False
    for risk, cells in shares:
        if risk == 1:
            break
        living = sum(not _is_plainly_dead(field, opened, outcome, cell) for cell in cells)
        for _ in range(living if cells else min(outcome.rest, 2)):
            any_living = True
            yield risk
    if not any_living:
        yield from (risk for risk, _ in shares if 0 < risk < 1)


def _is_plainly_dead(field: Field, opened: int, outcome: LayoutCount, cell: int) -> bool:
    block = {cell, *field.near[cell]} - {opened}
    if len(block) == 1:
        return True
    part = next(part for part in outcome.parts if cell in part.cells)
    return block <= part.cells and any(
        len(cells) == len(block) and block.issuperset(cells) for _, cells, _ in part.constraints
    )
