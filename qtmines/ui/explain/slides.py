"""Slides, the steps of an explanation. Each has a sentence and the marks to draw with it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import islice

from PySide6.QtCore import QCoreApplication

from qtmines.engine.visible import ZERO, Position
from qtmines.ui.text import formatting

translate = QCoreApplication.translate
_LETTER = "\ue000"
"""The character that encloses a number's letter in a sentence, so that a page can colour it."""


class Mark(Enum):
    SAFE = auto()
    MINE = auto()
    MAYBE_MINE = auto()
    RULED_OUT = auto()
    """The cell is known to be safe from an earlier step."""
    KNOWN_MINE = auto()
    SUPPOSED_SAFE = auto()
    SUPPOSED_MINE = auto()
    WRONG_FLAG = auto()
    BROKEN = auto()
    """The number cannot be right under the supposition that is being followed."""
    PLAYED = auto()
    CHOSEN = auto()
    BEST = auto()
    SAFEST = auto()
    DEAD = auto()
    FIFTY_FIFTY = auto()
    SEALED = auto()
    """The outline of a sealed set. On the board, `Slide.outlines` draws it."""


@dataclass(frozen=True, slots=True)
class Slide:
    text: str
    spoken: str = ""
    """The text for a screen reader, which gives rows and columns where `text` has letters."""
    letters: Mapping[int, int] = field(default_factory=dict)
    """The numbers that are labelled with a letter, each with its letter's place in the alphabet."""
    areas: Mapping[int, Sequence[int]] = field(default_factory=dict)
    """The cells to shade in the colour of each lettered number."""
    marks: Mapping[int, Mark] = field(default_factory=dict)
    legend: Sequence[tuple[Mark, str]] = ()
    outlines: Sequence[Collection[int]] = ()
    """The sealed sets to draw a line round. They share no cell."""
    dims: bool = False
    """Whether the rest of the board is dimmed."""
    step: tuple[int, int] | None = None
    """The slide's number and the count of slides, if it is part of a proof."""
    supposition: int | None = None
    """The cell that a supposition is about, as opposed to those that follow from it."""


def letter(place: int) -> str:
    """Return the letter for a place in the alphabet: A to Z, then A2 and so on."""
    lap, index = divmod(place, 26)
    return chr(ord("A") + index) + (str(lap + 1) if lap else "")


def lettered(place: int) -> str:
    return f"{_LETTER}{place}{_LETTER}"


def pieces(text: str) -> list[str | int]:
    """Split a slide's text into runs of words, and its letters as places in the alphabet."""
    return [int(part) if n % 2 else part for n, part in enumerate(text.split(_LETTER))]


def plain_text(text: str) -> str:
    return "".join(letter(part) if isinstance(part, int) else part for part in pieces(text))


def place_name(position: Position, cell: int) -> str:
    x, y = position.size.xy(cell)
    return translate("Slides", "row {row}, column {column}").format(row=y + 1, column=x + 1)


def clue_name(position: Position, cell: int, place: int) -> str:
    text = translate("Slides", "{letter} (the {number} at {place})")
    number = position.cells[cell] - ZERO
    return text.format(letter=letter(place), number=number, place=place_name(position, cell))


def mark_name(mark: Mark) -> str:
    return {
        Mark.SAFE: translate("Slides", "safe"),
        Mark.MINE: translate("Slides", "proved to be a mine"),
        Mark.MAYBE_MINE: translate("Slides", "may be a mine"),
        Mark.RULED_OUT: translate("Slides", "known to be safe"),
        Mark.KNOWN_MINE: translate("Slides", "known mine"),
        Mark.SUPPOSED_SAFE: translate("Slides", "supposed safe"),
        Mark.SUPPOSED_MINE: translate("Slides", "supposed mine"),
        Mark.WRONG_FLAG: translate("Slides", "wrong flag"),
        Mark.BROKEN: translate("Slides", "cannot be right"),
        Mark.PLAYED: translate("Slides", "the cell that you opened"),
        Mark.CHOSEN: translate("Slides", "your move"),
        Mark.BEST: translate("Slides", "advised guess"),
        Mark.SAFEST: translate("Slides", "safest guess"),
        Mark.DEAD: translate("Slides", "would tell you nothing new"),
        Mark.FIFTY_FIFTY: translate("Slides", "a 50/50 that cannot be avoided"),
        Mark.SEALED: translate("Slides", "outlined, needs a guess"),
    }[mark]


def spoken_marks(position: Position, marks: Mapping[int, Mark]) -> str:
    """Say where the first eight marks are, for a player who cannot see them."""
    text = translate("Slides", "{place}: {mark}.")
    named = [(place_name(position, cell), mark_name(marks[cell])) for cell in islice(marks, 8)]
    return formatting.join(*(text.format(place=place, mark=mark) for place, mark in named))
