"""The rules that a game is played by, and the difficulties."""

from dataclasses import dataclass
from enum import StrEnum

from qtmines.engine.grid import Size


class FirstClick(StrEnum):
    OPENING = "opening"
    SAFE = "safe"
    UNPROTECTED = "unprotected"


class Logic(StrEnum):
    """The grade of reasoning that it takes to clear a board without guessing."""

    EASY = "easy"
    """Reading one number at a time is always enough to clear the board."""
    MEDIUM = "medium"
    """Two numbers must be read together at least once, but nothing harder is needed."""
    HARD = "hard"


NO_GUESS = ("any", *(logic.value for logic in Logic))
"""The grades of logic that a player can ask a no-guess board to have."""


@dataclass(frozen=True, slots=True)
class Difficulty:
    """A board's size and count of mines, under the name that the player gave it, if any."""

    size: Size
    mines: int
    name: str = ""

    @property
    def is_playable(self) -> bool:
        return self.size.is_playable and 1 <= self.mines < self.size.cells

    @property
    def preset(self) -> str | None:
        """The key of the preset with the same size and mines, or None for a custom board."""
        unnamed = Difficulty(self.size, self.mines)
        return next((key for key, preset in PRESETS.items() if preset == unnamed), None)


PRESETS = {
    "beginner": Difficulty(Size(9, 9), 10),
    "intermediate": Difficulty(Size(16, 16), 40),
    "expert": Difficulty(Size(30, 16), 99),
}


@dataclass(frozen=True, slots=True)
class Rules:
    """The settings that decide how a game plays. A mod, such as Timed, works by changing them."""

    size: Size
    mines: int
    first_click: FirstClick = FirstClick.OPENING
    hide_after_ms: int | None = None
    time_limit_ms: int | None = None
    mines_are_fatal: bool = True
    needs_flags: bool = False
    """Whether the player must also flag every mine to win."""
    forgives_forced_guesses: bool = False
