"""What decides how a game plays."""

from dataclasses import dataclass
from enum import StrEnum

from qtmines.engine.grid import Size


class FirstClick(StrEnum):
    OPENING = "opening"
    SAFE = "safe"
    UNPROTECTED = "unprotected"


class Logic(StrEnum):
    """What it takes to clear a board without guessing."""

    EASY = "easy"
    """One number at a time is always enough."""
    MEDIUM = "medium"
    """Two numbers together are needed at least once, and nothing more."""
    HARD = "hard"


NO_GUESS = ("any", *(logic.value for logic in Logic))
"""What a player may ask of a no-guess board."""


@dataclass(frozen=True, slots=True)
class Difficulty:
    """A size and a number of mines, under the name that the player gave it, if any."""

    size: Size
    mines: int
    name: str = ""

    @property
    def is_playable(self) -> bool:
        return self.size.is_playable and 1 <= self.mines < self.size.cells

    @property
    def preset(self) -> str | None:
        """The key in `PRESETS` of the same board, if there is one."""
        unnamed = Difficulty(self.size, self.mines)
        return next((key for key, preset in PRESETS.items() if preset == unnamed), None)


PRESETS = {
    "beginner": Difficulty(Size(9, 9), 10),
    "intermediate": Difficulty(Size(16, 16), 40),
    "expert": Difficulty(Size(30, 16), 99),
}


@dataclass(frozen=True, slots=True)
class Rules:
    """Everything that decides how a game plays. Mods only ever change this."""

    size: Size
    mines: int
    first_click: FirstClick = FirstClick.OPENING
    hide_after_ms: int | None = None
    time_limit_ms: int | None = None
    mines_are_fatal: bool = True
    needs_flags: bool = False
    """The win waits until the player has flagged every mine."""
