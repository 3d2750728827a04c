"""The log of one game: enough to play it again, move for move."""

from dataclasses import dataclass, field, replace
from datetime import date
from enum import IntFlag, StrEnum
from typing import NamedTuple

from qtmines.engine.layout import Layout
from qtmines.engine.mods import MODS
from qtmines.engine.moves import CLICKS, Move
from qtmines.engine.rules import Difficulty, Rules
from qtmines.play.pace import Pace
from qtmines.play.pointer import POINTER_UNITS, PointerPath

MOST_RIVAL_MOVES = 5000
"""The most moves of a rival that a race keeps. They are saved again at its first click."""


class Origin(StrEnum):
    """Where the layout came from. Only a random one is unknown to the player beforehand."""

    RANDOM = "random"
    SEED = "seed"
    RETRY = "retry"
    FILE = "file"
    CODE = "code"
    REPLAY = "replay"
    """Play went on from a moment of an earlier game."""
    IMPORT = "import"
    """Another program recorded the game."""


class Advantage(StrEnum):
    """What made an imported game practice where it was played."""

    KNOWN_BOARD = "known_board"
    HELP = "help"


class TimedMove(NamedTuple):
    at_ms: int
    move: Move


class Held(IntFlag):
    LEFT = 1
    RIGHT = 2
    MIDDLE = 4


class Press(NamedTuple):
    """A change of the mouse buttons: from this time on, these are down."""

    at_ms: int
    held: int


@dataclass(frozen=True, slots=True)
class Kind:
    """The rules, mods and logic that games must have in common to share their best times."""

    rules: Rules
    chosen_mines: int
    """The number of mines that the player chose, before any mod changed it."""
    mods: frozenset[str]
    no_guess: str | None = None

    @property
    def difficulty(self) -> Difficulty:
        return Difficulty(self.rules.size, self.chosen_mines)


class Daily(NamedTuple):
    """The date whose board a game is a try at."""

    day: date
    is_late: bool = False
    """Whether the game began after that date, by the player's calendar at its first click."""


class Rival(NamedTuple):
    """The game that a race is run against."""

    name: str
    time_ms: int
    has_won: bool
    pace: Pace
    moves: tuple[TimedMove, ...] = ()
    """Its moves, to watch after the race. A challenge has none, nor has a very long game."""


class Unfinished(NamedTuple):
    """A summary of a game that can be continued."""

    difficulty: Difficulty
    elapsed_ms: int
    rules: Rules
    daily: Daily | None
    rival: Rival | None


@dataclass
class Record:
    difficulty: Difficulty
    """The size and the number of mines that the player chose."""
    rules: Rules
    mods: frozenset[str] = frozenset()
    """The names of the mods that made the rules what they are."""
    layout: Layout | None = None
    """Where the mines are, or None until they are laid."""
    start: int | None = None
    """The cell that the first game on this layout began with."""
    origin: Origin = Origin.RANDOM
    moves: list[TimedMove] = field(default_factory=list)
    """Each move with its time on the game's clock, which is 0 until the first cell opens."""
    pointer: PointerPath = field(default_factory=PointerPath)
    elapsed_ms: int = 0
    no_guess: str | None = None
    """The grade of a no-guess board: that asked for, or once the mines are laid, that needed."""
    presses: list[Press] = field(default_factory=list)
    player: str | None = None
    played_at: int | None = None
    """When the game began, in seconds since 1970."""
    has_shifting_layout: bool = False
    """Whether mines moved during play. `layout` is then the last, and no guess can be judged."""
    chosen_logic: str | None = None
    """The no-guess grade that the player asked for, by which best times are kept apart."""
    daily: Daily | None = None
    rival: Rival | None = None
    advantage: Advantage | None = None

    @property
    def is_contest(self) -> bool:
        """Whether it is a daily board or a race, whose rules and first cell are set beforehand."""
        return bool(self.daily or self.rival)

    @property
    def was_known(self) -> bool:
        """Whether the player could know the layout beforehand."""
        if self.origin is Origin.IMPORT:
            return self.is_contest or self.advantage is Advantage.KNOWN_BOARD
        return self.is_contest or self.origin is not Origin.RANDOM

    @property
    def kind(self) -> Kind:
        logic = self.no_guess and (self.chosen_logic or self.no_guess)
        # A retry keeps the mines that a mod has laid, without the mod.
        is_modded = any(MODS[name].lays_mines for name in self.mods)
        mines = self.difficulty.mines if is_modded else self.rules.mines
        return Kind(self.rules, mines, self.mods, logic)

    def traced_pointer(self) -> PointerPath:
        """Return the pointer's path, or if none was recorded, the way from click to click."""
        middle, size = POINTER_UNITS // 2, self.rules.size
        return self.pointer or PointerPath(
            (at_ms, move.x * POINTER_UNITS + middle, move.y * POINTER_UNITS + middle)
            for at_ms, move in self.moves
            if isinstance(move, CLICKS) and size.contains(move.x, move.y)
        )

    def as_unfinished(self, elapsed_ms: int) -> Unfinished:
        return Unfinished(self.difficulty, elapsed_ms, self.rules, self.daily, self.rival)

    def begun_again(self) -> "Record":
        """Return the empty log of another try at the same contest."""
        board = self.difficulty, self.rules, self.mods, self.layout, self.start
        daily = self.daily and Daily(self.daily.day)
        return Record(*board, Origin.RETRY, no_guess=self.no_guess, daily=daily, rival=self.rival)

    def as_imported(self) -> "Record":
        """Return the game as an import, which stays practice if its layout was known."""
        advantage = Advantage.KNOWN_BOARD if self.was_known else self.advantage
        return replace(self, origin=Origin.IMPORT, advantage=advantage)

    def snapshot(self) -> "Record":
        """Return a copy that later moves do not reach."""
        return replace(
            self, moves=list(self.moves), pointer=self.pointer[:], presses=list(self.presses)
        )
