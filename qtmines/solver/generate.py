"""Generates boards that logic alone can clear.

Effort is counted, never timed, and chance comes from `Random.random` alone, so that one seed gives
one board everywhere. The daily boards rely on that too.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from random import Random

from qtmines.engine.grid import Size
from qtmines.engine.layout import Layout, lay_mines
from qtmines.engine.rules import Logic
from qtmines.solver.bitboard import Bitboard, pick
from qtmines.solver.solvability import Trial

MAX_CELLS = 40_000

_CELLS_TO_REJECT = 30_000
"""How many cells' worth of random layouts are tried (63 for Expert) before any is repaired."""
_MAX_PASSES = 20
_EFFORT = 4_000_000_000
"""The most work for one board, as cells times `Trial.sweeps`. It comes to a few seconds."""
_SWEEP_OVERHEAD = 2000
"""The fixed cost of one pass over a board of any size, counted in cells."""
_SWEEPS_TO_LAY = 20
_MINES_A_SWEEP = 50
_SWEEPS_TO_REPAIR = 10


class Obstacle(StrEnum):
    TOO_LARGE = "too_large"
    TOO_DENSE = "too_dense"
    GRADE = "grade"


class Unmet(Exception):
    """No board without guessing was found. `fewer_mines` is a count that would work, if known."""

    def __init__(self, reason: Obstacle, fewer_mines: int | None = None) -> None:
        super().__init__(reason, fewer_mines)
        self.reason = reason
        self.fewer_mines = fewer_mines


@dataclass(frozen=True, slots=True)
class Generated:
    layout: Layout
    logic: Logic


def generate(
    size: Size,
    mines: int,
    first: int,
    seed: int,
    logic: Logic | None = None,
    progress: Callable[[float], None] | None = None,
) -> Generated:
    """Make a no-guess board with an opening at `first`. `progress` gets the effort spent."""
    if size.cells > MAX_CELLS:
        raise Unmet(Obstacle.TOO_LARGE)
    search = _Search(size, first, seed, logic, progress)
    if found := search.find(mines, _EFFORT):
        return found
    reason = Obstacle.GRADE if search.met_other_grade else Obstacle.TOO_DENSE
    fewer = min(mines * 3 // 4, max(size.cells * 3 // 10, 1))
    for count in sorted({fewer, fewer * 2 // 3, fewer // 3} - {0}, reverse=True):
        if _Search(size, first, seed, logic).find(count, _EFFORT // 6):
            raise Unmet(reason, count)
    raise Unmet(reason)


class _Search:
    def __init__(
        self,
        size: Size,
        first: int,
        seed: int,
        logic: Logic | None,
        progress: Callable[[float], None] | None = None,
    ) -> None:
        self.met_other_grade = False
        self._board = Bitboard(size)
        self._first = first
        self._opening = [first, *size.neighbours(first)]
        self._movable = self._board.everything ^ self._board.of(self._opening)
        self._random = Random(seed)
        self._logic = logic
        self._progress = progress
        self._sweeps = self._max_sweeps = self._percent = 0

    def find(self, mines: int, effort: int) -> Generated | None:
        size = self._board.size
        if mines > self._movable.bit_count():
            return None
        self._max_sweeps = effort // (size.cells + _SWEEP_OVERHEAD)
        drawn = 0
        while self._sweeps < self._max_sweeps:
            laid = self._board.from_mask(lay_mines(size, mines, self._opening, self._random).mask)
            trial = self._as_laid(laid) if drawn < _CELLS_TO_REJECT else self._repaired(laid)
            drawn += size.cells
            self._spend(_SWEEPS_TO_LAY + mines // _MINES_A_SWEEP)
            if trial and self._has_the_grade(trial):
                return Generated(trial.layout, trial.logic)
            self.met_other_grade |= trial is not None
        return None

    def _has_the_grade(self, trial: Trial) -> bool:
        # A board is not hard just because its last cells open when no mines are left.
        if self._logic is Logic.HARD:
            return trial.has_counted
        return self._logic in (None, trial.logic)

    def _as_laid(self, mines: int) -> Trial | None:
        trial = Trial(self._board, mines, self._first)
        if not trial.has_coin_toss():
            self._advance(trial, self._logic or Logic.HARD)
        return trial if trial.is_clear else None

    def _repaired(self, mines: int) -> Trial | None:
        """Move mines until logic clears the board from the start, or return None on giving up."""
        # A repair can undo an earlier step, so only a pass that needs none proves the board.
        for _ in range(_MAX_PASSES):
            trial = Trial(self._board, mines, self._first)
            is_changed = False
            while not self._advance(trial, self._logic_for_repair(trial)):
                if self._sweeps >= self._max_sweeps:
                    return None
                self._repair(trial)
                is_changed = True
            if not is_changed:
                return trial
            mines = trial.mines
        return None

    def _logic_for_repair(self, trial: Trial) -> Logic:
        """Choose the logic for a repair. Hard logic is slow, so it is dropped after one use."""
        if self._logic is None or trial.logic is Logic.HARD:
            return Logic.MEDIUM
        return self._logic

    def _repair(self, trial: Trial) -> None:
        """Move a few mines so that stuck logic can go on: settle one number, or open a wall."""
        grow, random = self._board.grow, self._random
        undecided, mines = trial.undecided, trial.mines
        if clues := trial.opened & grow(undecided):
            near = grow(pick(clues, random)) & undecided
            changes = min(near & mines, near & ~mines, key=int.bit_count)
        else:
            near = changes = pick(grow(undecided) & ~undecided & mines, random)
        partners = self._movable & ~near & (~mines if changes & mines else mines)
        unseen = undecided & ~grow(trial.opened)
        while changes and partners:
            cell = pick(changes, random)
            # The further a partner is from what is known, the less there is for it to spoil.
            partner = pick(partners & unseen or partners & undecided or partners, random)
            trial.mines ^= cell | partner
            changes ^= cell
            partners ^= partner

    def _advance(self, trial: Trial, logic: Logic) -> bool:
        before = trial.sweeps
        trial.advance(logic)
        self._spend(trial.sweeps - before + _SWEEPS_TO_REPAIR)
        return trial.is_clear

    def _spend(self, sweeps: int) -> None:
        self._sweeps += sweeps
        percent = min(100, 100 * self._sweeps // self._max_sweeps)
        if self._progress and percent > self._percent:
            self._percent = percent
            self._progress(percent / 100)
