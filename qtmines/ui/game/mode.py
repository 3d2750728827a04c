"""What the window shows."""

from enum import Enum, auto


class Mode(Enum):
    """In every mode but PLAYING, the player's own game waits, paused."""

    CHOOSING = auto()
    """The start screen."""
    PLAYING = auto()
    WATCHING = auto()
    """A replay."""
    ANALYSING = auto()
    """A position, which is no game."""
    LEARNING = auto()
    """A lesson or a drill, which is none either."""
