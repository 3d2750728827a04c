"""A position to analyse and to edit. It has no mines, no clock and no record."""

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


class Revert(Move):
    """Undo the last edit."""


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
        self._undo: list[tuple[SetCell | SetTotal, bool]] = []
        """For each edit, the edit that undoes it, and whether its cell was a hinted mine."""
        self._show(
            Position(size, mines, position.cells.translate(_AS_SEEN_IN_PLAY), set(position.hinted))
        )

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    def play(self, move: Move) -> Outcome:
        position = self.game.visible
        if isinstance(move, Revert) and self._undo:
            return self._apply(*self._undo.pop())
        if isinstance(move, SetTotal):
            self._undo.append((replace(move, mines=position.mines), False))
            return self._apply(move)
        old, new = position.at(move.x, move.y), self._symbol_after(move)
        if not old or new in (None, old):
            return Outcome()
        assert new is not None
        was_hinted = position.size.cell(move.x, move.y) in position.hinted
        self._undo.append((SetCell(move.x, move.y, old), was_hinted))
        return self._apply(SetCell(move.x, move.y, new))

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

    def _apply(self, edit: SetCell | SetTotal, is_hinted: bool = False) -> Outcome:
        position = self.game.visible
        cell = position.size.cell(edit.x, edit.y)
        if isinstance(edit, SetTotal):
            position = replace(position, mines=edit.mines)
        else:
            position.cells[cell] = edit.symbol
            position.hinted.discard(cell)
            position.hinted.update([cell] if is_hinted else [])
        self._show(position)
        return Outcome(edit, [(cell, cell + 1)])

    def _show(self, position: Position) -> None:
        game = self.game
        game.visible, game.rules = position, replace(game.rules, mines=position.mines)
        game.flags = position.cells.count(FLAG) + position.cells.count(HIT)
        game.state = State.PLAYING if position.mines else State.READY
        self.record.rules = game.rules
