"""Plays a layout by logic alone, to learn how far that goes and what it takes.

It looks at the mines, but only as a short cut to what the numbers prove. That a number has all
of its mines, for one, is the same as that no undecided mine touches it, and shifts answer that for
the whole board at once.
"""

from qtmines.engine import masks
from qtmines.engine.layout import Layout
from qtmines.engine.rules import Logic
from qtmines.engine.visible import Position
from qtmines.solver.bitboard import Bitboard, shift
from qtmines.solver.probability import solve

_AS_IT_IS = bytes(range(128))
_SWEEPS_FOR_PAIRS = 15
_SWEEPS_TO_COUNT = 400
_SWEEPS_TO_GIVE_UP = 40_000


class Trial:
    """An attempt to clear one layout by logic alone, from its first cell."""

    def __init__(self, board: Bitboard, mines: int, first: int) -> None:
        self.board = board
        self.mines = mines
        self.undecided = board.everything ^ board.of([first])
        self.logic = Logic.EASY
        """The hardest logic that the attempt has needed so far."""
        self.has_counted = False
        """Whether hard logic was needed for more than seeing that no mines are left."""
        self.sweeps = 0
        """The work done so far, counted in passes over all the numbers of the board."""

    @property
    def is_clear(self) -> bool:
        return self.undecided & self.mines == self.undecided

    @property
    def opened(self) -> int:
        return self.board.everything ^ (self.undecided | self.mines)

    @property
    def layout(self) -> Layout:
        return Layout(self.board.size, self.board.to_mask(self.mines))

    def advance(self, logic: Logic) -> None:
        """Settle all the cells that `logic` can, always by the simplest step that there is."""
        self._use_single_numbers()
        while logic is not Logic.EASY and not self.is_clear:
            if decided := self._by_two_numbers():
                self.logic = Logic.MEDIUM if self.logic is Logic.EASY else self.logic
            elif logic is Logic.HARD and (decided := self._by_counting()):
                self.logic = Logic.HARD
                self.has_counted |= bool(self.undecided & self.mines)
            else:
                return
            self.undecided ^= decided
            self._use_single_numbers()

    def has_coin_toss(self) -> bool:
        """Return whether a mine could swap with a cell beside it and change no other number."""
        board, mines = self.board, self.mines
        safe = board.everything ^ mines
        for step in (1, board.stride):
            tosses = mines & safe >> step | safe & mines >> step
            for near in board.apart[step]:
                tosses &= ~(shift(safe, -near) | shift(safe, near - step))
            if tosses:
                return True
        return False

    def _use_single_numbers(self) -> None:
        grow, all_mines, undecided = self.board.grow, self.mines, self.undecided
        all_safe = self.board.everything ^ all_mines
        mines, safe = undecided & all_mines, undecided & all_safe
        # `a ^ a & b` is `a & ~b` without a negative number, which would be slower.
        while True:
            self.sweeps += 1
            opened = all_safe ^ safe
            mines ^= mines & grow(opened ^ opened & grow(safe))
            freed = safe & grow(opened ^ opened & grow(mines))
            if not freed:
                break
            safe ^= freed
        self.undecided = mines | safe

    def _by_two_numbers(self) -> int:
        """Return the cells that two numbers decide together.

        That happens when only mines touch just one of them, and only safe cells just the other.
        """
        board, undecided = self.board, self.undecided
        self.sweeps += _SWEEPS_FOR_PAIRS
        clues = self.opened & board.grow(undecided)
        mines, safe = undecided & self.mines, undecided & ~self.mines
        no_safe_at = {near: clues ^ clues & shift(safe, -near) for near in board.around}
        no_mine_at = {near: clues ^ clues & shift(mines, near) for near in board.around}
        decided = 0
        for step, unshared in board.apart.items():
            fuller = emptier = clues
            for near in unshared:
                fuller &= no_safe_at[near]
                emptier &= no_mine_at[near]
            if fuller := fuller & shift(emptier, -step):
                emptier = shift(fuller, step)
                for near in unshared:
                    decided |= shift(fuller, near) | shift(emptier, -near)
        return decided & undecided

    def _by_counting(self) -> int:
        board, layout = self.board, self.layout
        cells = masks.translate_by(
            board.to_mask(self.opened), layout.numbers, inside=_AS_IT_IS, outside=b"." * 128
        )
        solution = solve(Position(board.size, layout.mines, bytearray(cells)))
        self.sweeps += _SWEEPS_TO_COUNT if solution.exact else _SWEEPS_TO_GIVE_UP
        # Mines alone would be no progress: the solver has already used all that they imply.
        return board.of(solution.safe) & self.undecided
