"""Why a cell is safe, or a mine, in steps that a person can follow."""

from dataclasses import dataclass
from enum import Enum, auto


class Rule(Enum):
    ONE = auto()
    """A number has all its mines, or only just room for them."""
    TWO = auto()
    """The first number puts at least as many mines in the shared cells as the second allows.
    So the first's other cells are mines, and the second's are safe."""
    SEVERAL = auto()
    """No layout that fits the numbers has it otherwise."""
    TOTAL = auto()
    """The same, with the count of mines."""


@dataclass(frozen=True, slots=True)
class Clash:
    """Where supposing the opposite ends, going one number at a time."""

    clue: int
    too_many: bool


@dataclass(frozen=True, slots=True)
class Step:
    rule: Rule
    clues: tuple[int, ...]
    safe: tuple[int, ...] = ()
    mines: tuple[int, ...] = ()
    count: int | None = None
    """For TWO, the mines in the shared cells. For TOTAL, the mines that are still to be found."""
    clash: Clash | None = None
    established: bool = False
    """Not worth telling: the player has flagged its mines, or it lies far back."""


@dataclass(frozen=True, slots=True)
class Proof:
    cell: int
    """The cell that it is about, which the last step concludes."""
    steps: tuple[Step, ...]
    """Each follows from its clues, the steps before it, and the mines that were hinted or hit."""

    @property
    def clues(self) -> tuple[int, ...]:
        """All the numbers cited. They imply the conclusion, with the total if it is used."""
        return tuple(dict.fromkeys(clue for step in self.steps for clue in step.clues))

    @property
    def key_clues(self) -> tuple[int, ...]:
        """The numbers of the steps that are worth telling."""
        told = (step for step in self.steps if not step.established)
        return tuple(dict.fromkeys(clue for step in told for clue in step.clues))

    @property
    def mines(self) -> tuple[int, ...]:
        return tuple(dict.fromkeys(mine for step in self.steps for mine in step.mines))

    @property
    def uses_total(self) -> bool:
        return any(step.rule is Rule.TOTAL for step in self.steps)
