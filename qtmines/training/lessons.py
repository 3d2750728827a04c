"""The lessons, as data. `ui/text/lessons.py` has their sentences, one for each step."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from qtmines.engine.game import Game
from qtmines.engine.grid import Size
from qtmines.engine.layout import Layout
from qtmines.engine.moves import Chord, Outcome
from qtmines.engine.visible import COVERED, FLAG, Position

ENOUGH_TO_PLAY = 3


class Goal(Enum):
    OPEN = auto()
    FLAG = auto()
    CHORD = auto()
    CLEAR = auto()

    def is_met(self, outcome: Outcome, game: Game) -> bool:
        move = outcome.move
        if self is Goal.FLAG:
            return bool(move and outcome.changed and game.visible.at(move.x, move.y) == FLAG)
        is_chord = self is Goal.CHORD and isinstance(move, Chord)
        return (self is Goal.OPEN or is_chord) and outcome.opened > 0


class Step(NamedTuple):
    goal: Goal
    clues: tuple[tuple[int, int], ...] = ()
    """The numbers that its sentence calls A, B and so on."""
    shades: bool = True


@dataclass(frozen=True, slots=True)
class Lesson:
    name: str
    """Saved progress names it."""
    drawings: tuple[str, ...]
    """`o` is open, `.` covered, `S` the ringed first cell, `*` a mine and `F` a flagged one."""
    steps: tuple[Step, ...]
    needs_flags: bool = False

    @property
    def layouts(self) -> list[Layout]:
        rows = self.drawings[0].split()
        size = Size(len(rows[0]), len(rows))
        cells = ("".join(drawing.split()) for drawing in self.drawings)
        return [Layout(size, bytes(symbol in "*F" for symbol in each)) for each in cells]

    @property
    def position(self) -> Position:
        layout, symbols = self.layouts[0], "".join(self.drawings[0].split())
        shown = (
            {"o": number, "F": FLAG}.get(symbol, COVERED)
            for symbol, number in zip(symbols, layout.numbers, strict=True)
        )
        return Position(layout.size, layout.mines, bytearray(shown))

    @property
    def start(self) -> int | None:
        place = "".join(self.drawings[0].split()).find("S")
        return place if place >= 0 else None


_CLEAR = Step(Goal.CLEAR)
LESSONS = (
    Lesson(
        "numbers", ("*..... .S.... ...... ......",), (Step(Goal.OPEN), Step(Goal.CLEAR, ((1, 1),)))
    ),
    Lesson(
        "flags",
        ("oooooo o*oooo oooooo oooo** ",),
        (Step(Goal.FLAG, ((0, 0),)), Step(Goal.CLEAR, ((4, 2),))),
        needs_flags=True,
    ),
    Lesson("enough", ("ooo... ooo.*. ooF... ooo..*",), (Step(Goal.OPEN, ((2, 3),)), _CLEAR)),
    Lesson("chords", ("ooo... oFo... ooo... ooo.*.",), (Step(Goal.CHORD, ((2, 1),)), _CLEAR)),
    Lesson("1-1", (".*..*. oooooo oooooo",), (Step(Goal.OPEN, ((0, 1), (1, 1))), _CLEAR)),
    Lesson(
        "1-2",
        (".*.**. oooooo oooooo",),
        (Step(Goal.FLAG, ((1, 1), (2, 1))), Step(Goal.OPEN, ((1, 1), (2, 1))), _CLEAR),
    ),
    Lesson(
        "1-2-1",
        (".*.*. ooooo ooooo",),
        (Step(Goal.FLAG, ((1, 1), (2, 1), (3, 1)), shades=False), Step(Goal.CLEAR)),
    ),
    Lesson(
        "1-2-2-1",
        ("*..**..* oooooooo oooooooo",),
        (Step(Goal.FLAG, ((2, 1), (3, 1), (4, 1), (5, 1)), shades=False), _CLEAR),
    ),
    Lesson(
        "subtracting",
        (".*.*. ooooo ooFoo ooooo",),
        (Step(Goal.FLAG, ((1, 1), (2, 1), (3, 1)), shades=False), _CLEAR),
    ),
    Lesson("counting", ("..ooo .*ooo ooFoo ooooo",), (Step(Goal.FLAG, ((2, 0), (0, 2))), _CLEAR)),
    Lesson("guessing", ("o..o. *...*", "o..o* *...."), (Step(Goal.OPEN, ((0, 0), (3, 0))),)),
)
