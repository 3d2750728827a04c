"""Cuts an argument from many numbers down to the few that it needs."""

from collections.abc import Sequence
from dataclasses import dataclass

from qtmines.solver.constraints import Constraint, by_cell, spread
from qtmines.solver.counting import Budget, count
from qtmines.solver.proof import Clash

_STEPS_A_CONSTRAINT = 30


@dataclass(frozen=True, slots=True)
class Claim:
    cell: int
    is_mine: bool
    unknown: int = 0
    mines: int | None = None
    """With `unknown`, the total that it may use, as for `count`."""

    def follows_from(self, constraints: Sequence[Constraint], budget: Budget) -> bool:
        budget.steps -= _STEPS_A_CONSTRAINT * len(constraints)
        if budget.steps <= 0:
            return False
        tally = count(constraints, self.unknown, self.mines, budget)
        if self.cell in tally.chances:
            return self.cell in (tally.mines if self.is_mine else tally.safe)
        return tally.rest_is_mines if self.is_mine else tally.rest_is_safe


def fewest(constraints: list[Constraint], claim: Claim, budget: Budget) -> list[Constraint]:
    """Constraints that imply the claim, as all of them do, with none to spare if budget lasts."""
    kept = constraints
    if claim.mines is None:
        holders = by_cell(constraints)
        kept = [constraints[index] for index in spread(constraints, holders, holders[claim.cell])]
        length = 4
        while length < len(kept) and not claim.follows_from(kept[:length], budget):
            length *= 2
        kept = kept[:length]
    for index in reversed(range(len(kept))):
        if budget.steps <= 0:
            break
        if claim.follows_from(others := kept[:index] + kept[index + 1 :], budget):
            kept = others
    return kept


def find_clash(constraints: list[Constraint], claim: Claim) -> Clash | None:
    """Suppose the opposite, and see whether one number at a time is enough to refute it."""
    holders = by_cell(constraints)
    is_mine = {claim.cell: not claim.is_mine}
    waiting = list(holders[claim.cell])
    for index in waiting:
        clue, cells, need = constraints[index]
        unknown = [cell for cell in cells if cell not in is_mine]
        need -= sum(is_mine.get(cell, False) for cell in cells)
        if not 0 <= need <= len(unknown):
            return Clash(clue, too_many=need < 0)
        if need in (0, len(unknown)):
            for cell in unknown:
                is_mine[cell] = need > 0
                waiting += holders[cell]
    return None
