"""A proof that a cell is safe, or a mine, in steps that a person can follow."""

from dataclasses import dataclass
from enum import Enum, auto


class Rule(Enum):
    ONE = auto()
    """One number has all its mines, or only just room for them."""
    TWO = auto()
    """One number puts as many mines in the cells that it shares with a second as that allows."""
    SEVERAL = auto()
    """Several numbers together allow no layout in which the cell is otherwise."""
    TOTAL = auto()
    """The numbers and the board's count of mines allow no layout in which the cell is otherwise."""


@dataclass(frozen=True, slots=True)
class Step:
    rule: Rule
    clues: tuple[int, ...]
    safe: tuple[int, ...] = ()
    mines: tuple[int, ...] = ()
    established: bool = False
    """Whether the step goes untold, because its mines are flagged or it lies far back."""


@dataclass(frozen=True, slots=True)
class Proof:
    cell: int
    steps: tuple[Step, ...]
    """The steps, each of which follows from its numbers, earlier steps, and mines hinted or hit."""

    @property
    def clues(self) -> tuple[int, ...]:
        """All the numbers that the proof cites, which are enough to imply its conclusion."""
        return tuple(dict.fromkeys(clue for step in self.steps for clue in step.clues))

    @property
    def key_clues(self) -> tuple[int, ...]:
        """The numbers of only those steps that are worth telling the player."""
        told = (step for step in self.steps if not step.established)
        return tuple(dict.fromkeys(clue for step in told for clue in step.clues))
