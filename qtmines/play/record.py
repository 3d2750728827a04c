"""The log of one game: enough to play it again, move for move."""

from dataclasses import dataclass, field
from typing import NamedTuple

from qtmines.engine.layout import Layout
from qtmines.engine.moves import Move
from qtmines.engine.rules import Difficulty, Rules


class TimedMove(NamedTuple):
    at_ms: int
    move: Move


@dataclass
class Record:
    difficulty: Difficulty
    """What the player chose."""
    rules: Rules
    mods: frozenset[str] = frozenset()
    """The names of the mods that made the rules what they are."""
    layout: Layout | None = None
    """None until the mines are laid."""
    start: int | None = None
    """The cell that is marked as the place to begin."""
    moves: list[TimedMove] = field(default_factory=list)
