"""Rates the position that a guess would leave, by the moves that would then be on offer."""

from bisect import insort
from collections.abc import Iterator, Sequence
from operator import itemgetter, mul
from typing import NamedTuple

from qtmines.solver.component_count import Budget
from qtmines.solver.layout_counts import Field, LayoutCount, Share

_WEIGHTS = (0.55, 0.25, 0.1, 0.1)
"""How much each of the four cheapest next moves counts."""
_COST_OF_A_NEIGHBOUR = 0.011
"""A number among few undecided cells is likelier to settle one, so each adds to a move's cost."""
_ROUNDING = 1e-9


class Prospect(NamedTuple):
    """What follows when a guess survives and shows one particular number."""

    chance: float
    """The chance that the guess survives and shows this number."""
    worth: float
    """One less the weighted cost of the cheapest next moves."""
    next_cell: int | None
    """The cheapest next move, or None if no cell would tell anything."""
    safe: set[int]
    outcome: LayoutCount


def prospects(
    field: Field, cell: int, risk: float, numbers: list[int], nooks: Sequence[int], budget: Budget
) -> Iterator[Prospect]:
    """Rate each of the `numbers` that a cell may show, in their order.

    Of the cells beside no number, only those in `nooks` are weighed as next moves.
    """
    nooks = [c for c in nooks if c in field.rest and c != cell and c not in field.near[cell]]
    unseen = 1 - risk
    for count in field.outcomes(cell, numbers, budget):
        chance, shares = count.layouts / field.count.layouts, count.shares(budget)
        if count.rest:
            shares.append((count.rest_chance, nooks))
        safe = {other for its_risk, cells in shares if not its_risk for other in cells}
        yield Prospect(chance, *_rate(field, cell, shares), safe, count)
        unseen -= chance
        if unseen < _ROUNDING:
            return


def _rate(field: Field, opened: int, shares: list[Share]) -> tuple[float, int | None]:
    """Return the worth of a position, and its cheapest move."""
    settled = {opened, *(cell for risk, cells in shares if risk in (0, 1) for cell in cells)}
    shares = sorted((share for share in shares if share[0] < 1), key=itemgetter(0))
    cheapest: list[tuple[float, int]] = []
    for risk, cells in shares:
        if len(cheapest) == len(_WEIGHTS) and risk > cheapest[-1][0]:
            break
        for cell in cells:
            if undecided := len(set(field.near[cell]) - settled):
                insort(cheapest, (risk + (1 - risk) * _COST_OF_A_NEIGHBOUR * undecided, cell))
        del cheapest[len(_WEIGHTS) :]
    if not cheapest:
        return 1 - next((risk for risk, _ in shares if risk), 0.0), None
    costs = [cost for cost, _ in cheapest] + [cheapest[-1][0]] * len(_WEIGHTS)
    return 1 - sum(map(mul, _WEIGHTS, costs)), cheapest[0][1]
