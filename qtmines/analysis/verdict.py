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
    """The solver's advice in the position, if the guess was forced."""
    win_chance: float | None = None
    """The chance of winning by the forced guess that was made, if the search was exact."""
    is_unavoidable: bool = False
    """Whether the cell that was hit is half of an unavoidable 50/50."""
