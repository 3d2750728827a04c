"""Turns the mouse events of another program's replay into a qtmines record, by playing them."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from qtmines.analysis.bbbv import bbbv
from qtmines.engine.game import Game, State
from qtmines.engine.layout import Layout
from qtmines.engine.moves import Flag, Move
from qtmines.engine.rules import Difficulty, FirstClick, Rules
from qtmines.engine.visible import OPEN
from qtmines.formats.foreign.binary import DAMAGED
from qtmines.formats.problem import QT_TRANSLATE_NOOP, Problem
from qtmines.play.gestures import OFF_BOARD, Button, Gestures, Habits, Point
from qtmines.play.pointer import POINTER_STEP_MS, POINTER_UNITS, PointerStep
from qtmines.play.record import Advantage, Held, Origin, Press, Record, TimedMove

MAX_EVENTS = 500_000
"""The most events that a replay may have. That is over an hour of constant mouse movement."""
_TICK_MS = 20
"""How far a file's stated time may be from that of its last click."""

_TOO_LONG = QT_TRANSLATE_NOOP("Problem", "The replay is too long: the limit is {limit} events.")
_MISMATCH = QT_TRANSLATE_NOOP(
    "Problem",
    "The replay does not play out as the file says. It is damaged, or follows other rules.",
)


class Act(Enum):
    MOVE = auto()
    PRESS = auto()
    SHIFT_PRESS = auto()
    RELEASE = auto()
    TOGGLE = auto()
    """A button was pressed or released, and the file does not say which."""
    PRESS_BOTH = auto()
    """The left and right buttons are now both down."""
    PREFLAG = auto()
    """A flag was placed before the game began, and its clicks were not recorded."""
    SWITCH_MARKS = auto()
    """Question marks were switched on or off."""


class Action(NamedTuple):
    act: Act
    button: Button = Button.LEFT


MOVE = Action(Act.MOVE)
MOUSE_ACTIONS = {
    1: MOVE,
    2: Action(Act.PRESS, Button.LEFT),
    3: Action(Act.RELEASE, Button.LEFT),
    4: Action(Act.PRESS, Button.RIGHT),
    5: Action(Act.RELEASE, Button.RIGHT),
    6: Action(Act.PRESS, Button.MIDDLE),
    7: Action(Act.RELEASE, Button.MIDDLE),
}
"""The mouse action for each event code that the EVF and RMV formats share."""


Event = tuple[int, Action, int, int]
"""A mouse event: its time in ms, its action, and its x and y in pixels from the board's corner."""


@dataclass
class Recording:
    """The contents of another program's replay: the board, the events and the stated result."""

    layout: Layout
    cell_px: int
    question_marks: bool
    bbbv: int = 0
    """The stated 3BV, or 0 if the file gives none."""
    time_ms: int | None = None
    endings: tuple[State, ...] = (State.WON, State.LOST)
    opened: set[Point] = field(default_factory=set)
    """The cells that the file says were opened."""
    events: list[Event] = field(default_factory=list)
    tick_ms: int = _TICK_MS
    """How far the stated time may be from the time that the events give."""
    player: str | None = None
    played_at: int | None = None
    has_shifting_layout: bool = False
    advantage: Advantage | None = None
    left_click_chords: bool = False


def event_turns() -> Iterator[int]:
    """Count the events of a file in a loop, and raise a Problem once there are too many."""
    yield from range(MAX_EVENTS + 1)
    raise Problem(_TOO_LONG, limit=MAX_EVENTS)


def check_event_count(count: int) -> int:
    if count > MAX_EVENTS:
        raise Problem(_TOO_LONG, limit=MAX_EVENTS)
    return count


def to_record(recording: Recording) -> Record:
    """Play a recording into a record. Raises a Problem if it does not end as the file says."""
    if not recording.cell_px:
        raise Problem(DAMAGED)
    player = _EventPlayer(recording)
    for event, following in pairwise([*recording.events, (-1, MOVE, 0, 0)]):
        # Skip a move if the next event falls in the same step of the pointer's path.
        if event[1] is not MOVE or event[0] // POINTER_STEP_MS != following[0] // POINTER_STEP_MS:
            player.follow(*event)
    game, record = player.game, player.record
    if not _plays_out_as_stated(recording, game):
        raise Problem(_MISMATCH)
    record.start = game.first_cell
    record.player, record.played_at = recording.player, recording.played_at
    record.has_shifting_layout = recording.has_shifting_layout
    record.advantage = recording.advantage
    record.elapsed_ms = game.time_ms if game.is_over else max(player.now_ms, recording.time_ms or 0)
    return record


def _plays_out_as_stated(recording: Recording, game: Game) -> bool:
    stated_ms = recording.time_ms if game.is_over else None
    return (
        game.state in recording.endings
        and (stated_ms is None or abs(stated_ms - game.time_ms) <= recording.tick_ms)
        and recording.bbbv in (0, bbbv(recording.layout)[0])
        and all(game.visible.at(*cell) in OPEN for cell in recording.opened)
    )


class _EventPlayer:
    """Plays recorded mouse events through the same gesture code as a live game."""

    def __init__(self, recording: Recording) -> None:
        layout = recording.layout
        rules = Rules(layout.size, layout.mines, FirstClick.UNPROTECTED)
        difficulty = Difficulty(layout.size, layout.mines)
        self.record = Record(difficulty, rules, layout=layout, origin=Origin.IMPORT)
        self.game = Game(rules, layout)
        self.now_ms = 0
        self._cell_px = recording.cell_px
        self._gestures = Gestures(Habits(recording.left_click_chords, recording.question_marks))
        self._held: set[Button] = set()
        self._has_pressed = False
        self._began_ms = 0

    def follow(self, at_ms: int, action: Action, x: int, y: int) -> None:
        if self.game.state is State.READY:
            self._began_ms = at_ms
        self.now_ms = max(self.now_ms, at_ms - self._began_ms)
        if action.act is Act.SWITCH_MARKS:
            habits = self._gestures.habits
            self._gestures.habits = replace(habits, question_marks=not habits.question_marks)
        elif not self.game.is_over:
            self._point(x, y)
            if action is not MOVE:
                self._perform(*action)
        elif action.act is Act.PRESS and self.now_ms > self.game.time_ms + _TICK_MS:
            raise Problem(_MISMATCH)  # The player went on, so their game had not ended here.

    def _point(self, x: int, y: int) -> None:
        cell = x // self._cell_px, y // self._cell_px
        is_on_board = self.game.rules.size.contains(*cell)
        self._gestures.pointer = cell if is_on_board else OFF_BOARD
        if not is_on_board:
            return
        path = self.record.pointer
        # The last step of each interval is the one to keep: it is where the pointer came to rest.
        if path and path[-1].at_ms // POINTER_STEP_MS == self.now_ms // POINTER_STEP_MS:
            path.pop()
        x, y = (pixels * POINTER_UNITS // self._cell_px for pixels in (x, y))
        path.append(PointerStep(self.now_ms, x, y))

    def _perform(self, act: Act, button: Button) -> None:
        match act:
            case Act.PREFLAG:
                self._play(Flag(*self._gestures.pointer))
            case Act.PRESS_BOTH:
                for other in (Button.LEFT, Button.RIGHT):
                    if other not in self._held:
                        self._press(other)
            case Act.RELEASE:
                self._release(button)
            case Act.TOGGLE if button in self._held:
                self._release(button)
            case Act.PRESS | Act.SHIFT_PRESS | Act.TOGGLE:
                self._press(button, shift=act is Act.SHIFT_PRESS)

    def _press(self, button: Button, shift: bool = False) -> None:
        self._has_pressed = True
        self._held.add(button)
        self._note_buttons()
        self._play(self._gestures.press(button, self.game.visible, shift))

    def _release(self, button: Button) -> None:
        # Viennasweeper starts to record at the release that opens the first cell.
        if button is Button.LEFT and not self._has_pressed:
            self._press(button)
        self._held.discard(button)
        self._note_buttons()
        self._play(self._gestures.release(button, self.game.visible))

    def _note_buttons(self) -> None:
        if self.game.state is State.PLAYING:
            held = sum(Held[button.name] for button in self._held)
            self.record.presses.append(Press(self.now_ms, int(held)))

    def _play(self, move: Move | None) -> None:
        if move is not None:
            self.game.play(move, self.now_ms)
            self.record.moves.append(TimedMove(self.now_ms, move))
