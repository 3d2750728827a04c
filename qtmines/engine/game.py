"""A game of Minesweeper: it executes moves and says what happened."""

from dataclasses import replace
from enum import StrEnum
from random import Random

from qtmines.engine import masks
from qtmines.engine.fading import Fading
from qtmines.engine.flood import flood
from qtmines.engine.grid import Span
from qtmines.engine.layout import Layout, lay_mines, protected_cells
from qtmines.engine.moves import (
    Chord,
    Consult,
    Explain,
    Flag,
    Forgiven,
    Hint,
    Move,
    Open,
    Outcome,
    Question,
    forgiven,
)
from qtmines.engine.rules import Rules
from qtmines.engine.visible import CLOSED, COVERED, FLAG, HIT, OPEN, QUESTION, ZERO, Position

_NEXT_MARK: dict[tuple[type[Move], int], int] = {
    (Flag, COVERED): FLAG,
    (Flag, FLAG): COVERED,
    (Flag, QUESTION): COVERED,
    (Question, FLAG): QUESTION,
    (Hint, COVERED): FLAG,
    (Hint, QUESTION): FLAG,
}


class State(StrEnum):
    READY = "ready"
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class Game:
    """The state of one game. Without a layout, mines are laid from `seed` at the first click."""

    def __init__(self, rules: Rules, layout: Layout | None = None, seed: int = 0) -> None:
        self.rules = rules
        self.layout = layout
        self.state = State.READY
        self.visible = Position.covered(rules.size, rules.mines)
        self.first_cell: int | None = None
        self.opened = 0
        self.flags = 0
        self.has_flagged = False
        self.hits = 0
        self.time_ms = 0
        self.fading = Fading(self.visible.cells)
        self.explanations = 0
        self.wasted = 0
        """How many clicks changed no cell, or placed or removed a mark that has gone."""
        self.was_helped = False
        self.seed = seed
        self._numbers = b""
        self._floodable = bytearray()  # The mask of zeros that are neither open nor flagged.

    @property
    def is_over(self) -> bool:
        return self.state in (State.WON, State.LOST)

    @property
    def mines_left(self) -> int:
        return self.rules.mines - self.flags - (0 if self.rules.mines_are_fatal else self.hits)

    @property
    def is_clear(self) -> bool:
        """Whether every safe cell is open."""
        return self.opened == self.rules.size.cells - self.rules.mines

    @property
    def ran_out_of_time(self) -> bool:
        return self.time_ms == self.rules.time_limit_ms

    @property
    def hit_a_fatal_mine(self) -> bool:
        return self.hits > 0 and self.rules.mines_are_fatal

    def advance(self, at_ms: int) -> Outcome:
        """Let game time pass: numbers may disappear, and the time may run out."""
        if self.state is not State.PLAYING:
            return Outcome()
        self.time_ms = min(at_ms, self.rules.time_limit_ms or at_ms)
        if self.ran_out_of_time:
            self._end(State.LOST)
            return Outcome(ended=True)
        return Outcome(faded=self.fading.hide_due(at_ms))

    def play(self, move: Move, at_ms: int = 0) -> Outcome:
        due = self.advance(at_ms)
        if self.is_over:
            return due
        self.was_helped |= isinstance(move, Hint | Consult)
        outcome = self._execute(move)
        self.wasted += not outcome.changed and not isinstance(move, Hint | Consult)
        if outcome.hit and self.rules.mines_are_fatal:
            self._end(State.LOST)
        elif self.is_clear and not (self.rules.needs_flags and self.mines_left):
            self._end(State.WON)
        if self.is_over or due.faded:
            return replace(outcome, ended=self.is_over, faded=due.faded)
        return outcome

    def would_open(self, move: Move) -> list[int]:
        """Return the cells that a move would open directly, without those of a flood."""
        size = self.rules.size
        if not size.contains(move.x, move.y):
            return []
        cell = size.cell(move.x, move.y)
        is_chord = isinstance(move, Chord) and self._has_its_flags(cell)
        targets = size.neighbours(cell) if is_chord else [cell] if isinstance(move, Open) else []
        return [other for other in targets if self.visible.cells[other] in CLOSED]

    def would_hit(self, move: Move) -> list[int]:
        """Return the mines that a move would open. There are none before the mines are laid."""
        if self.forgives(move):
            return []
        return [cell for cell in self.would_open(move) if self.layout and self.layout.mask[cell]]

    def forgives(self, move: Move) -> bool:
        return isinstance(move, Forgiven) and self.rules.forgives_forced_guesses

    def _execute(self, move: Move) -> Outcome:
        size = self.rules.size
        if not size.contains(move.x, move.y):
            return Outcome(move)
        cell = size.cell(move.x, move.y)
        match move:
            case Open() if self.visible.cells[cell] in CLOSED:
                if self.state is State.READY:
                    self._begin(cell)
                    if self.rules.forgives_forced_guesses and self._is_mine(cell):
                        move = forgiven(move)  # A first click is always forced.
                return self._open(move, [cell])
            case Chord() if self._has_its_flags(cell):
                return self._open(move, size.neighbours(cell))
            case Flag() | Question() if cell not in self.visible.hinted:
                return self._mark(move, cell)
            case Explain():
                self.explanations += 1
            case Hint() if self.visible.cells[cell] in CLOSED and self._is_mine(cell):
                self.visible.hinted.add(cell)
                return self._mark(move, cell)
        return Outcome(move)

    def _begin(self, first: int) -> None:
        rules = self.rules
        if self.layout is None:
            clear = protected_cells(rules, first)
            self.layout = lay_mines(rules.size, rules.mines, clear, Random(self.seed))
        self._numbers = self.layout.numbers
        self._floodable = bytearray(masks.where(self._numbers, b"0"))
        for cell in masks.members(masks.where(self.visible.cells, b"F")):
            self._floodable[cell] = 0
        self.first_cell = first
        self.state = State.PLAYING

    def _is_mine(self, cell: int) -> bool:
        return self._numbers[cell : cell + 1] == b"*"

    def _has_its_flags(self, cell: int) -> bool:
        cells = self.visible.cells
        flags = sum(cells[other] in (FLAG, HIT) for other in self.rules.size.neighbours(cell))
        return cells[cell] in OPEN and flags == self._numbers[cell] - ZERO

    def _mark(self, move: Move, cell: int) -> Outcome:
        old = self.visible.cells[cell]
        new = _NEXT_MARK.get((type(move), old))
        if new is None:
            return Outcome(move)
        self.visible.cells[cell] = new
        self.has_flagged = True
        self.wasted += (new != FLAG) + (old == FLAG)  # Removing a flag wastes two clicks.
        self.flags += (new == FLAG) - (old == FLAG)
        if self.state is State.PLAYING:
            self._floodable[cell] = new != FLAG and self._numbers[cell] == ZERO
        return Outcome(move, [(cell, cell + 1)])

    def _open(self, move: Move, targets: list[int]) -> Outcome:
        cells = self.visible.cells
        spans: list[Span] = []
        hits: list[Span] = []
        defused: list[int] = []
        for cell in targets:
            if cells[cell] not in CLOSED:
                continue
            if self._is_mine(cell) and self.forgives(move):
                self._defuse(cell)
                defused.append(cell)
            elif self._is_mine(cell):
                cells[cell] = HIT
                hits.append((cell, cell + 1))
            elif self._numbers[cell] == ZERO:
                spans += self._flood(cell)
            else:
                cells[cell] = self._numbers[cell]
                spans.append((cell, cell + 1))
        opened = sum(stop - start for start, stop in spans)
        self.opened += opened
        self.hits += len(hits)
        if spans and self.rules.hide_after_ms:
            self.fading.add(spans, self.time_ms + self.rules.hide_after_ms)
        changed = spans + hits + [(cell, cell + 1) for cell in defused]
        return Outcome(move, changed, opened, len(hits), defused=defused)

    def _defuse(self, mine: int) -> None:
        self.visible.cells[mine] = FLAG
        self.visible.hinted.add(mine)
        self.visible.defused.add(mine)
        self.flags += 1

    def _flood(self, zero: int) -> list[Span]:
        """Open the zeros that are linked to one, and their neighbours. Return the opened runs."""
        size, cells = self.rules.size, self.visible.cells
        band, touched = flood(size, self._floodable, zero)
        opened = masks.both(touched, masks.where(cells[band], CLOSED))
        cells[band] = masks.merge(opened, self._numbers[band], cells[band])
        return masks.runs(size, opened, band)

    def _end(self, state: State) -> None:
        assert self.layout is not None
        self.state = state
        if state is State.WON:
            self.flags = self.rules.mines - self.hits
        self.fading.restore(self._numbers)
        cells = self.visible.cells
        cells[:] = masks.translate_by(
            self.layout.mask,
            cells,
            inside=bytes.maketrans(CLOSED, b"FF" if state is State.WON else b"**"),
            outside=bytes.maketrans(b"F", b"!"),
        )
