"""The moves that a player can make, and the outcome of one.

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


class Forgiven(Move):
    """A move that the Fair mod has forgiven: each mine that it would open is defused instead."""


class ForgivenOpen(Forgiven, Open):
    pass


class ForgivenChord(Forgiven, Chord):
    pass


def forgiven(move: Move) -> Forgiven:
    return (ForgivenChord if isinstance(move, Chord) else ForgivenOpen)(move.x, move.y)


class Flag(Move):
    """Flag a covered cell, or take its flag or question mark away."""


class Question(Move):
    """Turn a flag into a question mark."""


CLICKS = (Open, Chord, Flag, Question)
"""The moves that count as clicks. The others are help."""


class Hint(Move):
    """Reveal this mine, with a flag that cannot be taken away."""


class Consult(Move):
    """Get help that leaves the board as it is. It is recorded as a move, but is no click."""


class Share(Consult):
    """Export the layout of a game under way, as a code or a replay, which counts as help."""


class Explain(Consult):
    """A note in the log that the player asked for the next move to be explained."""


class Odds(Consult):
    """A note in the log that the player looked at each cell's chance of a mine."""


@dataclass(frozen=True, slots=True)
class Outcome:
    move: Move | None = None
    """The move that was played, or None when only time has passed."""
    changed: Sequence[Span] = ()
    """The cells that the move changed. The end of a game may change any other, too."""
    opened: int = 0
    """How many safe cells the move opened."""
    hit: int = 0
    """How many mines the move opened."""
    ended: bool = False
    faded: Sequence[Span] = ()
    """The cells whose numbers have just disappeared."""
    defused: Sequence[int] = ()
    """The mines that the move would have opened, had it not been forgiven."""
