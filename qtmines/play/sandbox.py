"""A position to analyse and to edit. It has no mines, no clock and no record."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from qtmines.engine.game import State
from qtmines.engine.moves import Chord, Flag, Move, Open, Outcome, Question
from qtmines.engine.rules import Difficulty, Rules
from qtmines.engine.visible import COVERED, FLAG, HIT, ZERO, Position
from qtmines.play.record import Origin, Record
from qtmines.play.session import Session

_AS_SEEN_IN_PLAY = bytes.maketrans(b"*!?", b".F.")


@dataclass(frozen=True, slots=True)
class SetCell(Move):
    symbol: int


@dataclass(frozen=True, slots=True)
class SetTotal(Move):
    mines: int


@dataclass(frozen=True, slots=True)
class Fill(SetCell):
    """A part of a drag, which sets each cell on the straight line from `start` to this one."""

    start: tuple[int, int]
    steps_before: int
    """How many steps could be undone when the drag began. The whole drag is one more."""

    def line(self) -> Iterator[SetCell]:
        x, y = self.start
        across, down = self.x - x, self.y - y
        length = max(abs(across), abs(down), 1)
        for step in range(length + 1):
            share = step / length
            yield SetCell(x + round(across * share), y + round(down * share), self.symbol)


class Revert(Move):
    """Undo the last edit, or the last drag."""


_Edit = tuple[SetCell | SetTotal, bool]
"""A change to the position, and whether it leaves its cell a hinted mine."""


class Sandbox(Session):
    """The analysis board, on which moves edit the position.

    A click gives a cell its next number, and a right click flags or covers it.
    It is READY for as long as its total of mines is 0, which means unknown.
    """

    def __init__(self, position: Position) -> None:
        size, mines = position.size, position.mines
        super().__init__(
            Record(Difficulty(size, mines), Rules(size, mines), origin=Origin.FILE), lambda: 0
        )
        self._undo: list[list[_Edit]] = []
        """For each step, the edits that undo it."""
        self._show(
            Position(size, mines, position.cells.translate(_AS_SEEN_IN_PLAY), set(position.hinted))
        )

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    def begin_fill(self, x: int, y: int, marks: bool) -> Fill:
        """Return the start of a drag from a cell, which changes nothing until it is played.

        With `marks` it spreads what a right click makes of the cell. Otherwise it spreads what the
        cell shows, or the number that a click gives it if it is covered.
        """
        old = self.game.visible.at(x, y)
        click = Flag(x, y) if marks else Open(x, y) if old == COVERED else SetCell(x, y, old)
        return Fill(x, y, self._symbol_after(click) or old, (x, y), len(self._undo))

    def play(self, move: Move) -> Outcome:
        position = self.game.visible
        if isinstance(move, Revert) and self._undo:
            return self._apply(self._undo.pop()[::-1])
        if isinstance(move, SetTotal):
            self._undo.append([(replace(move, mines=position.mines), False)])
            return self._apply([(move, False)])
        if isinstance(move, Fill):
            return self._set(list(move.line()), joins=len(self._undo) > move.steps_before)
        symbol = self._symbol_after(move)
        return self._set([SetCell(move.x, move.y, symbol)] if symbol else [])

    def _set(self, edits: list[SetCell], joins: bool = False) -> Outcome:
        """Make those edits that change a cell, as a new step, or as more of the last one."""
        position = self.game.visible
        edits = [edit for edit in edits if position.at(edit.x, edit.y) not in (0, edit.symbol)]
        if not edits:
            return Outcome()
        if not joins:
            self._undo.append([])
        for edit in edits:
            cell = position.size.cell(edit.x, edit.y)
            back = replace(edit, symbol=position.cells[cell])
            self._undo[-1].append((back, cell in position.hinted))
        return self._apply([(edit, False) for edit in edits])

    def advance(self) -> Outcome:
        return Outcome()

    def resume(self) -> None:
        super().resume()
        self.clock.stop()

    def _symbol_after(self, move: Move) -> int | None:
        position, old = self.game.visible, self.game.visible.at(move.x, move.y)
        if isinstance(move, SetCell):
            return move.symbol
        if isinstance(move, Flag | Question):
            return FLAG if old == COVERED else COVERED
        if not old or not isinstance(move, Open | Chord):
            return None
        around = [
            position.cells[c] for c in position.size.neighbours(position.size.cell(move.x, move.y))
        ]
        flags, covered = around.count(FLAG) + around.count(HIT), around.count(COVERED)
        if old == COVERED:
            return ZERO + flags
        return old + 1 if ZERO <= old < ZERO + flags + covered else COVERED

    def _apply(self, edits: list[_Edit]) -> Outcome:
        position, changed = self.game.visible, []
        for edit, is_hinted in edits:
            cell = position.size.cell(edit.x, edit.y)
            changed.append((cell, cell + 1))
            if isinstance(edit, SetTotal):
                position = replace(position, mines=edit.mines)
            else:
                position.cells[cell] = edit.symbol
                position.hinted.discard(cell)
                position.hinted.update([cell] if is_hinted else [])
        self._show(position)
        return Outcome(edit, changed)

    def _show(self, position: Position) -> None:
        game = self.game
        game.visible, game.rules = position, replace(game.rules, mines=position.mines)
        game.flags = position.cells.count(FLAG) + position.cells.count(HIT)
        game.state = State.PLAYING if position.mines else State.READY
        self.record.rules = game.rules
