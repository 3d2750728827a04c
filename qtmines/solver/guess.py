"""Chooses the best cell to open next, and gives the reason."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum, auto

from qtmines.engine import masks
from qtmines.engine.visible import FLAG, OPEN, Position
from qtmines.solver.component_count import Budget
from qtmines.solver.endgame import Endgame
from qtmines.solver.fallback import SAME_RISK, safest_of_many, solve_near
from qtmines.solver.fifty_fifty import Pair, dead_cells, inseparable_pairs, unavoidable_pairs
from qtmines.solver.layout_counts import Field, OverBudget, field_of
from qtmines.solver.lookahead import look_ahead
from qtmines.solver.probability import Solution
from qtmines.solver.sealed import sealed_sets

__all__ = ["Guess", "Reason", "best_guess", "win_chance_of"]

FIELD_STEPS = 100_000
SEARCH_STEPS = 300_000
DEAD_STEPS = 200_000
LOOK_STEPS = 400_000


class Reason(Enum):
    SAFE = auto()
    """The cell is certainly safe, or only mines are left."""
    UNAVOIDABLE = auto()
    """No number can ever tell the cell from its twin, and at most one of them is a mine."""
    SEALED = auto()
    """The cell is the best of a sealed set, in which a guess must be made some time."""
    ALL_ALIKE = auto()
    """Every cell is dead: opening it would tell nothing new."""
    WINS_MOST = auto()
    """An exact search found that no other cell wins more often."""
    SAFEST = auto()
    """The cell is the safest, and looking ahead found no better one."""
    SETTLES_MORE = auto()
    """The cell is riskier than the safest, but leads to safer moves or forestalls a 50/50."""
    TANGLED = auto()
    """The cell is the safest found in a position too tangled to look ahead. Risks may be rough."""


@dataclass(frozen=True, slots=True)
class Guess:
    cell: int | None
    """The cell to open, which is a safe one if there is any. None if only mines are left."""
    risk: float
    safest: int | None
    """The cell with the lowest risk. It is `cell`, unless another is strictly safer."""
    lowest_risk: float
    win_chance: float | None
    """The chance of winning with perfect play, or None if the search could not be exact."""
    safest_win_chance: float | None
    reason: Reason
    dead: frozenset[int] = frozenset()
    unavoidable: tuple[Pair, ...] = ()
    """The 50/50s: pairs that hold exactly one mine, and that no number can tell apart."""
    sealed: tuple[tuple[int, ...], ...] = ()
    """The sealed sets, the smaller first. The 50/50s are among them."""


def best_guess(position: Position, near: int = 0, solution: Solution | None = None) -> Guess:
    """Choose the best cell to open. Raises `Contradiction`.

    Ties go to a cell without a flag, and then to the one closest to `near`.
    """
    solution = solution or solve_near(position, near)
    if position.mines == masks.where(position.cells, OPEN).count(0):
        return Guess(None, 0.0, None, 0.0, 1.0, 1.0, Reason.SAFE)
    pairs = unavoidable_pairs(position, solution)
    try:
        field = field_of(position, solution, Budget(FIELD_STEPS))
    except OverBudget:
        cell = safest_of_many(position, solution, near)
        risk = 0.0 if solution.safe else solution.chances[cell]
        reason = Reason.SAFE if solution.safe else Reason.TANGLED
        return Guess(cell, risk, cell, risk, None, None, reason, frozenset(), pairs, pairs)
    return _Adviser(position, solution, field, near, pairs).advise()


def win_chance_of(position: Position, solution: Solution, cell: int) -> float | None:
    """Return the chance of winning by opening a cell and playing perfectly, or None if unknown."""
    with suppress(OverBudget):
        field = field_of(position, solution, Budget(FIELD_STEPS))
        endgame = Endgame(field, Budget(SEARCH_STEPS))
        return endgame.wins(cell) / endgame.layouts if cell in field.near else 0.0
    return None


class _Adviser:
    def __init__(
        self,
        position: Position,
        solution: Solution,
        field: Field,
        near: int,
        pairs: tuple[Pair, ...],
    ) -> None:
        self.position, self.solution, self.field, self.pairs = position, solution, field, pairs
        chances, width = solution.chances, position.size.width
        x, y = position.size.xy(near)

        def rank(cell: int) -> tuple[bool, float, bool, int]:
            distance = (cell % width - x) ** 2 + (cell // width - y) ** 2
            is_flagged = position.cells[cell] == FLAG
            return cell not in solution.safe, round(chances[cell], 12), is_flagged, distance

        self.cells = sorted(field.near, key=rank)
        self.sealed = sealed_sets(position, solution, field)

    def advise(self) -> Guess:
        found = {tuple(sorted(each.cells)) for each in self.sealed}.union(self.pairs)
        return replace(self._choose(), sealed=tuple(sorted(found, key=lambda s: (len(s), s))))

    def _choose(self) -> Guess:
        try:
            return self._by_search(Endgame(self.field, Budget(SEARCH_STEPS)))
        except OverBudget:
            dead = dead_cells(self.field, self.solution, self.field.near, Budget(DEAD_STEPS))
            return self._by_looking_ahead(dead)

    def _without_a_choice(self, dead: frozenset[int]) -> Guess | None:
        """Return the best move if it needs no search, as a safe cell or a 50/50 does not."""
        if self.solution.safe:
            return self._guess(self.cells[0], Reason.SAFE, dead)
        if self.pairs:
            return self._half_of(self.pairs, dead)
        if len(dead) == len(self.cells):
            return self._guess(self.cells[0], Reason.ALL_ALIKE, dead)
        return None

    def _half_of(self, pairs: Sequence[Pair], dead: frozenset[int]) -> Guess:
        halves = {cell for pair in pairs for cell in pair}
        return self._guess(next(c for c in self.cells if c in halves), Reason.UNAVOIDABLE, dead)

    def _by_search(self, endgame: Endgame) -> Guess:
        guess, most = self._without_a_choice(endgame.dead), 0
        if guess is None:
            living = [cell for cell in self.cells if cell not in endgame.dead]
            best = living[0]
            for cell in living:
                if wins := endgame.wins(cell, most):
                    best, most = cell, wins
            guess = self._guess(best, Reason.WINS_MOST, endgame.dead)
        assert guess.cell is not None
        assert guess.safest is not None
        most, by_safest = endgame.wins(guess.cell), endgame.wins(guess.safest)
        if by_safest == most and guess.reason is Reason.WINS_MOST:
            guess = self._guess(guess.safest, Reason.WINS_MOST, endgame.dead)
        return replace(
            guess, win_chance=most / endgame.layouts, safest_win_chance=by_safest / endgame.layouts
        )

    def _by_looking_ahead(self, dead: frozenset[int]) -> Guess:
        if guess := self._without_a_choice(dead):
            return guess
        for sealed in self.sealed:
            with suppress(OverBudget):
                own = Endgame(sealed.field, Budget(SEARCH_STEPS))
                best = max((cell for cell in self.cells if cell in sealed.cells), key=own.wins)
                return self._guess(best, Reason.SEALED, dead)
        if pairs := inseparable_pairs(self.position, self.solution, self.field):
            guess = self._half_of(pairs, dead)
            return replace(guess, reason=Reason.SAFEST) if guess.cell == guess.safest else guess
        living = [cell for cell in self.cells if cell not in dead]
        try:
            cell = look_ahead(self.position, self.field, self.solution, living, Budget(LOOK_STEPS))
        except OverBudget:
            return self._guess(self.cells[0], Reason.TANGLED, dead)
        guess = self._guess(cell, Reason.SAFEST, dead)
        return guess if guess.safest == cell else replace(guess, reason=Reason.SETTLES_MORE)

    def _guess(self, cell: int, reason: Reason, dead: frozenset[int]) -> Guess:
        chances, safest = self.solution.chances, self.cells[0]
        if chances[cell] <= chances[safest] + SAME_RISK:
            safest = cell
        return Guess(
            cell, chances[cell], safest, chances[safest], None, None, reason, dead, self.pairs
        )
