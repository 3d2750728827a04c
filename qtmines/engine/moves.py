"""What a player can do, and what came of it.

A move may lie off the board or change nothing. It still counts as a click.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from qtmines.engine.grid import Span


@dataclass(frozen=True, slots=True)
class Move:
    x: int
    y: int


class Open(Move):
    """Open a covered cell."""


class Chord(Move):
    """Open the neighbours of a number that has its count of flags."""


class Flag(Move):
    """Flag a covered cell, or take its flag or question mark away."""


class Question(Move):
    """Turn a flag into a question mark."""


class Hint(Move):
    """Reveal this mine, with a flag that cannot be taken away."""


class Consult(Move):
    """Get help that leaves the board as it is. It is no click, but it is logged like one."""


class Share(Consult):
    """Take the layout out of a game under way, as a code or a replay."""


class Explain(Consult):
    """Have a deduction explained."""


class Odds(Consult):
    """See the probabilities."""


@dataclass(frozen=True, slots=True)
class Outcome:
    move: Move | None = None
    """None when only time has passed."""
    changed: Sequence[Span] = ()
    """The cells that the move changed. The end of a game may change any other, too."""
    opened: int = 0
    """How many safe cells opened."""
    hit: int = 0
    """How many mines opened."""
    ended: bool = False
    faded: Sequence[Span] = ()
    """The cells whose numbers have just disappeared."""
