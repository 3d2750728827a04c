"""The boards and steps of the lessons. `ui/features/learn/text.py` has their sentences."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from qtmines.analysis.patterns import PatternName
from qtmines.engine.game import Game
from qtmines.engine.grid import Size
from qtmines.engine.layout import Layout
from qtmines.engine.visible import CLOSED, COVERED, FLAG, Position

ENOUGH_TO_PLAY = 3
Points = tuple[tuple[int, int], ...]


class Goal(Enum):
    """The kind of move that a step asks for."""

    OPEN = auto()
    FLAG = auto()
    CHORD = auto()
    CLEAR = auto()


class Cue(Enum):
    """What a step's picture tells about a covered cell."""

    LOOK = auto()
    SAFE = auto()
    MINE = auto()
    MAYBE_MINE = auto()


class Step(NamedTuple):
    says: str
    """The key of the sentence that the step shows."""
    goal: Goal
    covered: Points = ()
    """The cells that must all be neither open nor flagged for the step to apply."""
    clues: Points = ()
    """The cells that the step's sentence calls A, B and so on."""
    near: Cue | None = Cue.LOOK
    """What is shown on the covered cells that touch a clue."""
    far: Cue | None = None
    """What is shown on the other covered cells."""

    @property
    def is_unaided(self) -> bool:
        """Whether the step points at no cell, and leaves the player to find the moves."""
        return not (self.covered or self.clues)

    def cues(self, position: Position) -> dict[int, Cue]:
        size = position.size
        near = {cell for at in self.clues for cell in size.neighbours(size.cell(*at))}
        closed = (cell for cell, symbol in enumerate(position.cells) if symbol in CLOSED)
        return {cell: cue for cell in closed if (cue := self.near if cell in near else self.far)}


@dataclass(frozen=True, slots=True)
class Lesson:
    name: str
    """The key under which the lesson's texts are found and its progress is saved."""
    drawings: tuple[str, ...]
    """The board, row by row: `o` open, `.` covered, `S` first cell, `*` mine, `F` flagged mine."""
    steps: tuple[Step, ...]
    needs_flags: bool = False
    teaches: PatternName | None = None

    def step_for(self, game: Game) -> Step | None:
        """Return the first step that applies to the board now, or None once the lesson is done."""
        if game.is_over:
            return None
        at = game.visible.at
        return next((s for s in self.steps if all(at(*cell) in CLOSED for cell in s.covered)), None)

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


def _only_cell(mine: tuple[int, int], clue: tuple[int, int]) -> Step:
    """Make a lesson step that asks the player to flag the only covered cell beside a number."""
    return Step("only_cell", Goal.FLAG, (mine,), (clue,), Cue.MINE)


_REST = Step("rest", Goal.CLEAR)
LESSONS = (
    Lesson(
        "numbers",
        (".*.... .S.... ...... ......",),
        (
            Step("ring", Goal.OPEN, ((1, 1),)),
            Step("number", Goal.OPEN, ((5, 3),), ((1, 1),), Cue.MAYBE_MINE, Cue.SAFE),
            Step("blank", Goal.OPEN, ((0, 0), (1, 0)), ((2, 0),), Cue.MINE, Cue.SAFE),
            Step("rest", Goal.OPEN),
        ),
    ),
    Lesson(
        "flags",
        ("oooooo o*oooo oooooo oooo**",),
        (
            _only_cell((1, 1), (0, 0)),
            Step("both", Goal.FLAG, ((4, 3), (5, 3)), ((4, 2),), Cue.MINE),
            Step("one_more", Goal.FLAG, (), ((4, 2),), Cue.MINE),
        ),
        needs_flags=True,
    ),
    Lesson(
        "enough",
        ("oooo.. oooo*. ooF... ooo..*",),
        (
            _only_cell((2, 2), (1, 2)),
            Step("has_its_mine", Goal.OPEN, ((3, 2), (3, 3)), ((2, 3),), Cue.SAFE),
            Step("keep_going", Goal.CLEAR),
        ),
    ),
    Lesson(
        "chords",
        ("ooo... oFo... oooo.. oooo*.",),
        (
            _only_cell((1, 1), (0, 0)),
            Step("chord", Goal.CHORD, ((3, 0),), ((2, 1),), Cue.SAFE),
            _only_cell((4, 3), (3, 3)),
            Step("chord", Goal.CHORD, ((5, 3),), ((5, 2),), Cue.SAFE),
        ),
    ),
    Lesson(
        "1-1",
        (".*..*. oooooo oooooo",),
        (Step("one_one", Goal.OPEN, ((2, 0),), ((0, 1), (1, 1))), _REST),
        teaches=PatternName.ONE_ONE,
    ),
    Lesson(
        "1-2",
        (".*.**. oooooo oooooo",),
        (
            Step("past_the_two", Goal.FLAG, ((3, 0),), ((1, 1), (2, 1))),
            Step("past_the_one", Goal.OPEN, ((0, 0),), ((1, 1), (2, 1))),
            _REST,
        ),
        teaches=PatternName.ONE_TWO,
    ),
    Lesson(
        "1-2-1",
        (".*.*. ooooo ooooo",),
        (
            Step("past_the_two", Goal.FLAG, ((3, 0),), ((1, 1), (2, 1))),
            Step("other_side", Goal.FLAG, ((1, 0),), ((3, 1), (2, 1))),
            Step("above_the_two", Goal.OPEN, ((2, 0),)),
            _REST,
        ),
        teaches=PatternName.ONE_TWO_ONE,
    ),
    Lesson(
        "1-2-2-1",
        ("*..**..* oooooooo oooooooo",),
        (
            Step("past_the_two", Goal.FLAG, ((4, 0),), ((2, 1), (3, 1))),
            Step("other_side", Goal.FLAG, ((3, 0),), ((5, 1), (4, 1))),
            _REST,
        ),
        teaches=PatternName.ONE_TWO_TWO_ONE,
    ),
    Lesson(
        "subtracting",
        (".*.*. ooooo ooFoo ooooo",),
        (
            _only_cell((2, 2), (1, 2)),
            Step("still_need", Goal.FLAG, ((1, 0), (3, 0)), ((1, 1), (2, 1), (3, 1)), near=None),
            _REST,
        ),
    ),
    Lesson(
        "counting",
        ("..ooo .*ooo ooFoo ooooo",),
        (
            _only_cell((2, 2), (3, 2)),
            Step("one_left", Goal.FLAG, ((1, 1),), ((2, 0), (0, 2))),
            Step("none_left", Goal.OPEN),
        ),
        teaches=PatternName.COUNT,
    ),
    Lesson(
        "guessing",
        ("o..o. *...*", "o..o* *...."),
        (Step("guess", Goal.OPEN, ((2, 0), (4, 0), (2, 1), (3, 1), (4, 1)), ((3, 0), (0, 0))),),
    ),
)


def next_lesson(done: Collection[str], after: int = -1) -> int | None:
    """Return the place of the next lesson that is not done, going round to the first if need be."""
    places = [*range(after + 1, len(LESSONS)), *range(after)]
    return next((place for place in places if LESSONS[place].name not in done), None)
