"""The verdict on a fatal move. Storing and showing one needs no solver."""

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
    """The mine, a safe cell, the safest cell, or the wrong flag if it can be told."""
    proof: Proof | None = None
    risk: float | None = None
    """Of the cell that was hit. None where it would be an estimate."""
    lowest_risk: float | None = None
    guess: Guess | None = None
    """For a forced guess, the advice in that position."""
    win_chance: float | None = None
    """For a forced guess, that of the cell that was hit, if the search was exact."""
    is_unavoidable: bool = False
    """The cell that was hit is half of an unavoidable 50/50."""
