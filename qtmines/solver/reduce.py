"""Cuts an argument from many numbers down to the few that it needs."""

from collections.abc import Sequence
from dataclasses import dataclass

from qtmines.solver.constraints import Constraint, by_cell, spread
from qtmines.solver.counting import Budget, count

_STEPS_A_CONSTRAINT = 30


@dataclass(frozen=True, slots=True)
class Claim:
    """A statement that a cell is a mine, or safe, which some constraints may imply."""

    cell: int
    is_mine: bool
    unknown: int = 0
    mines: int | None = None
    """How many mines the board's `unknown` cells hold, if the argument may use that total."""

    def follows_from(self, constraints: Sequence[Constraint], budget: Budget) -> bool:
        budget.steps -= _STEPS_A_CONSTRAINT * len(constraints)
        if budget.steps <= 0:
            return False
        tally = count(constraints, self.unknown, self.mines, budget)
        if self.cell in tally.chances:
            return self.cell in (tally.mines if self.is_mine else tally.safe)
        return tally.rest_is_mines if self.is_mine else tally.rest_is_safe


def fewest(constraints: list[Constraint], claim: Claim, budget: Budget) -> list[Constraint]:
    """Drop the constraints that a claim does not need, for as long as the budget lasts."""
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
