"""Tells, move by move through a game, which moves were guesses and what each risked."""

from qtmines.analysis.judging import judge, wrong_flags_around
from qtmines.analysis.verdict import VerdictKind
from qtmines.engine import masks
from qtmines.engine.game import Game
from qtmines.engine.grid import Size
from qtmines.engine.moves import Chord, Move, Open
from qtmines.engine.visible import HIDDEN, OPEN, Position
from qtmines.solver.guess import unavoidable_pairs
from qtmines.solver.probability import Solution, solve
from qtmines.solver.survey import survey

LARGE_BOARD_CELLS = 3000
_NEAR = (3, 12)
"""On a large board, the numbers this near are read first, which nearly always settles a move."""
_HIDE = bytes.maketrans(OPEN, bytes([HIDDEN]) * len(OPEN))


class GuessFinder:
    """A cell that is once proved safe stays so, and most moves need no more than that."""

    def __init__(self) -> None:
        self._safe: set[int] = set()

    def judge(self, game: Game, move: Move) -> tuple[VerdictKind, float | None] | None:
        """Before the move is played: its kind and its risk, or None if it is no guess."""
        position = game.visible
        targets = [cell for cell in game.would_open(move) if cell not in self._safe]
        if not targets or self._are_plainly_safe(position, targets):
            return None
        solution = solve(position)
        self._safe |= solution.safe
        if not (targets := [cell for cell in targets if cell not in self._safe]):
            return None
        hits = game.would_hit(move)
        risk = _risk(position, solution, targets) if solution.exact else None
        if hits and isinstance(move, Chord):
            assert game.layout
            wrong = wrong_flags_around(position, game.layout, position.size.cell(move.x, move.y))
            return judge(position, move, hits[0], wrong).kind, risk
        if isinstance(move, Open) and targets[0] in solution.mines:
            return VerdictKind.PROVABLE_MINE, 1.0
        if not solution.exact:
            return VerdictKind.UNKNOWN, None
        halves = {cell for pair in unavoidable_pairs(position, solution) for cell in pair}
        is_forced = not solution.safe or halves.issuperset(targets)
        return VerdictKind.FORCED_GUESS if is_forced else VerdictKind.NEEDLESS_GUESS, risk

    def _are_plainly_safe(self, position: Position, targets: list[int]) -> bool:
        for reach in _NEAR if position.size.cells > LARGE_BOARD_CELLS else ():
            self._safe.update(_safe_near(position, targets[0], reach))
            if self._safe.issuperset(targets):
                return True
        self._safe.update(masks.members(survey(position).safe))
        return self._safe.issuperset(targets)


def _risk(position: Position, solution: Solution, cells: list[int]) -> float:
    """That any of the cells is a mine. Each is counted as if those before it were safe."""
    supposed, survival = position.snapshot(), 1.0
    for place, cell in enumerate(cells):
        survival *= 1 - (solve(supposed) if place else solution).chances[cell]
        if not survival:
            break
        supposed.cells[cell] = HIDDEN
    return 1 - survival


def _safe_near(position: Position, centre: int, reach: int) -> list[int]:
    """By single numbers, in a cut of the board whose outermost numbers are left unread."""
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
