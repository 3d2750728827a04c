"""Turns mouse buttons into moves. docs/controls.md has the table that this implements."""

from dataclasses import dataclass
from enum import Enum, auto

from qtmines.engine.moves import Chord, Flag, Move, Open, Question
from qtmines.engine.visible import CLOSED, FLAG, OPEN, QUESTION, ZERO, Position

Point = tuple[int, int]
OFF_BOARD: Point = (-1, -1)


class Button(Enum):
    LEFT = auto()
    RIGHT = auto()
    MIDDLE = auto()


class _Aim(Enum):
    """What releasing the mouse button will do."""

    NOTHING = auto()
    OPEN = auto()
    CHORD = auto()


@dataclass(frozen=True, slots=True)
class Habits:
    """The player's preferences about what a click means."""

    left_click_chords: bool = True
    question_marks: bool = False
    flag_mode: bool = False
    """Whether a left click flags, and a long press opens."""
    chord_flags: bool = False


def open_or_chord(position: Position, at: Point) -> Move:
    return Chord(*at) if position.at(*at) in OPEN else Open(*at)


def next_mark(position: Position, at: Point, habits: Habits) -> Move:
    return Question(*at) if habits.question_marks and position.at(*at) == FLAG else Flag(*at)


def flags_for_chord(position: Position, chord: Move) -> list[Move]:
    """Return the moves that flag a number's covered neighbours, if all of those must be mines.

    A hidden number gives none, since the flags would tell what it was.
    """
    size, symbol = position.size, position.at(chord.x, chord.y)
    if symbol not in b"12345678":
        return []
    around = size.neighbours(size.cell(chord.x, chord.y))
    unopened = [cell for cell in around if position.cells[cell] not in OPEN]
    if len(unopened) != symbol - ZERO:
        return []
    moves: list[Move] = []
    for cell in unopened:
        if position.cells[cell] == QUESTION:  # The first move only takes the question mark away.
            moves.append(Flag(*size.xy(cell)))
        if position.cells[cell] in CLOSED:
            moves.append(Flag(*size.xy(cell)))
    return moves


class Gestures:
    def __init__(self, habits: Habits) -> None:
        self.habits = habits
        self.pointer = OFF_BOARD
        self._held: set[Button] = set()
        self._aim = _Aim.NOTHING
        # A right press on an open cell is a wasted click only if no chord follows it.
        self._wasted: Move | None = None

    def press(self, button: Button, position: Position, shift: bool = False) -> Move | None:
        self._held.add(button)
        self._wasted = None
        if len(self._held) > 1 or button is Button.MIDDLE or (shift and button is Button.LEFT):
            self._aim = _Aim.CHORD
        elif button is Button.LEFT:
            self._aim = _Aim.OPEN
        elif position.at(*self.pointer) in OPEN:
            self._wasted = Flag(*self.pointer)
        elif self.pointer != OFF_BOARD:
            return next_mark(position, self.pointer, self.habits)
        return None

    def release(self, button: Button, position: Position) -> Move | None:
        if button not in self._held:
            return None
        self._held.remove(button)
        aim, wasted = self._aim, self._wasted
        self._aim, self._wasted = _Aim.NOTHING, None
        if aim is _Aim.CHORD:
            return Chord(*self.pointer)
        if aim is _Aim.OPEN:
            if self.habits.flag_mode:
                return self._mark_or_chord(position)
            chords = self.habits.left_click_chords
            return open_or_chord(position, self.pointer) if chords else Open(*self.pointer)
        return wasted

    def hold(self, position: Position) -> Move | None:
        """Return the move for a long press: a flag, or in flag mode the opening of the cell."""
        if self._aim is not _Aim.OPEN or self.pointer == OFF_BOARD:
            return None
        self._aim = _Aim.NOTHING
        if self.habits.flag_mode:
            return open_or_chord(position, self.pointer)
        return self._mark_or_chord(position)

    def _mark_or_chord(self, position: Position) -> Move:
        if position.at(*self.pointer) in OPEN:
            return Chord(*self.pointer)
        return next_mark(position, self.pointer, self.habits)

    def cancel(self) -> None:
        """Forget the buttons that are down, so that their release does nothing."""
        self._held.clear()
        self._aim, self._wasted = _Aim.NOTHING, None

    def pressed_cells(self, position: Position) -> frozenset[int]:
        """Return the cells that look pressed under the buttons that are down."""
        if self._aim is _Aim.NOTHING or not position.size.contains(*self.pointer):
            return frozenset()
        cell = position.size.cell(*self.pointer)
        left_chord = self.habits.left_click_chords and position.cells[cell] in OPEN
        around = position.size.neighbours(cell) if self._aim is _Aim.CHORD or left_chord else []
        return frozenset(other for other in (cell, *around) if position.cells[other] in CLOSED)
