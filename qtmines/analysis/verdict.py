"""The verdict on the move that lost a game. It can be stored and shown without the solver."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from qtmines.solver.guess import Guess
    from qtmines.solver.proof import Proof


class VerdictKind(StrEnum):
    PROVABLE_MINE = "provable_mine"
    NEEDLESS_GUESS = "needless_guess"
    FORCED_GUESS = "forced_guess"
    WRONG_FLAG = "wrong_flag"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Verdict:
    kind: VerdictKind
    cell: int | None = None
    """The cell that the verdict points to: the mine, a safe or the safest cell, or a wrong flag."""
    proof: Proof | None = None
    risk: float | None = None
    """The chance that the cell that was hit held a mine. None where that is not known exactly."""
    lowest_risk: float | None = None
    guess: Guess | None = None
    """The solver's advice, if the guess was forced. In a sealed set, that is one of its cells."""
    win_chance: float | None = None
    """The chance of winning by the forced guess that was made, if the search was exact."""
    sealed: frozenset[int] = frozenset()
    """The sealed set that holds the cell that was hit, if there is one."""
    had_a_better_cell: bool = False
    """Whether another cell of that set was a better guess."""
