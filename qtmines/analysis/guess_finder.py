"""Finds which moves of a game were guesses, and what each one risked."""

from collections.abc import Collection
from typing import NamedTuple

from qtmines.analysis.grading import Graded, grade
from qtmines.analysis.guess_kind import are_sealed, kind_of_hit, wrong_flags_around
from qtmines.analysis.verdict import VerdictKind
from qtmines.engine import masks
from qtmines.engine.game import Game
from qtmines.engine.grid import Size
from qtmines.engine.moves import Move
from qtmines.engine.visible import HIDDEN, OPEN, Position
from qtmines.solver.frontier import Frontier
from qtmines.solver.probability import Solution, solve
from qtmines.solver.single_numbers import survey

LARGE_BOARD_CELLS = 3000
HUGE_BOARD_CELLS = 100_000
"""Above this, solving the whole board for each guess takes too long, and a `Frontier` is kept."""
MOST_GRADED_CELLS = 50
"""How few undecided cells a huge board must have left for its guesses to be graded."""
_NEAR = (3, 12)
"""The distances within which a large board's numbers are read first, before all of them are."""
_HIDE = bytes.maketrans(OPEN, bytes([HIDDEN]) * len(OPEN))


class Judged(NamedTuple):
    kind: VerdictKind
    risk: float | None
    graded: Graded | None = None


class GuessFinder:
    """Judges a game's moves in order. It remembers the cells proved safe, to spare work."""

    def __init__(self) -> None:
        self._safe: set[int] = set()
        self._frontier: Frontier | None = None

    def judge(self, game: Game, move: Move) -> Judged | None:
        """Judge a move that is not yet played, or return None if it is no guess."""
        position = game.visible
        targets = [cell for cell in game.would_open(move) if cell not in self._safe]
        if not targets or self._are_plainly_safe(position, targets):
            return None
        solution = self._solve(position, targets)
        self._safe |= solution.safe
        if not (targets := [cell for cell in targets if cell not in self._safe]):
            return None
        kind = _kind(game, solution, move, targets)
        if kind is VerdictKind.PROVABLE_MINE:
            return Judged(kind, 1.0)
        if not solution.exact:
            return Judged(kind, None)
        is_graded = kind is VerdictKind.FORCED_GUESS and len(targets) == 1
        graded = self._grade(position, solution, targets[0]) if is_graded else None
        return Judged(kind, self._risk(position, solution, targets), graded)

    def _solve(
        self, position: Position, cells: list[int], supposed_safe: Collection[int] = ()
    ) -> Solution:
        """Solve the position for the chances of some cells, as if some others were safe."""
        if position.size.cells > HUGE_BOARD_CELLS:
            self._frontier = self._frontier or Frontier(position)
            return self._frontier.solve(cells, supposed_safe)
        supposed = position.snapshot()
        for cell in supposed_safe:
            supposed.cells[cell] = HIDDEN
        return solve(supposed)

    def _grade(self, position: Position, solution: Solution, cell: int) -> Graded | None:
        if self._frontier:
            if self._frontier.unknown.count(1) > MOST_GRADED_CELLS:
                return None
            solution = self._frontier.solve(list(masks.members(self._frontier.unknown)))
        return grade(position, solution, cell)

    def _risk(self, position: Position, solution: Solution, cells: list[int]) -> float:
        """Return the chance that at least one of the cells is a mine."""
        survival = 1 - solution.chances[cells[0]]
        for place, cell in enumerate(cells[1:], start=1):
            if survival:
                survival *= 1 - self._solve(position, [cell], cells[:place]).chances[cell]
        return 1 - survival

    def _are_plainly_safe(self, position: Position, targets: list[int]) -> bool:
        for reach in _NEAR if position.size.cells > LARGE_BOARD_CELLS else ():
            self._safe.update(_safe_near(position, targets[0], reach))
            if self._safe.issuperset(targets):
                return True
        if position.size.cells <= HUGE_BOARD_CELLS:
            self._safe.update(masks.members(survey(position).safe))
        return self._safe.issuperset(targets)


def _kind(game: Game, solution: Solution, move: Move, targets: list[int]) -> VerdictKind:
    """Judge a move that opens some cells which are not certain to be safe."""
    position = game.visible
    if game.forgives(move):
        return VerdictKind.FORCED_GUESS  # The log decides, whatever this solver would say.
    if game.layout and (hits := game.would_hit(move)):
        wrong = wrong_flags_around(position, game.layout, position.size.cell(move.x, move.y))
        return kind_of_hit(position, solution, move, hits[0], wrong)
    if not solution.exact:
        return VerdictKind.UNKNOWN
    is_forced = not solution.safe or are_sealed(position, solution, targets)
    return VerdictKind.FORCED_GUESS if is_forced else VerdictKind.NEEDLESS_GUESS


def _safe_near(position: Position, centre: int, reach: int) -> list[int]:
    """Return the cells near `centre` that single numbers prove safe, reading only that area."""
    whole, (x, y) = position.size, position.size.xy(centre)
    columns = range(max(0, x - reach), min(whole.width, x + reach + 1))
    rows = range(max(0, y - reach), min(whole.height, y + reach + 1))
    cut = bytearray()
    for row in rows:
        line = position.cells[whole.cell(columns.start, row) : whole.cell(columns.stop, row)]
        hidden = line.translate(_HIDE)
        if abs(row - y) == reach:
            line = hidden
        for end in (0, -1):
            line[end] = hidden[end] if abs(columns[end] - x) == reach else line[end]
        cut += line
    size = Size(len(columns), len(rows))
    safe = map(size.xy, masks.members(survey(Position(size, 0, cut)).safe))
    return [whole.cell(columns[across], rows[down]) for across, down in safe]
