"""The session of a lesson or a drill, which takes only the moves that logic allows."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from qtmines.engine import masks
from qtmines.engine.game import Game
from qtmines.engine.layout import Layout
from qtmines.engine.moves import Flag, Move, Open, Outcome
from qtmines.engine.rules import Difficulty, Rules
from qtmines.engine.visible import CLOSED, OPEN, Position
from qtmines.play.clock import Now
from qtmines.play.record import Origin, Record, TimedMove
from qtmines.play.session import Session
from qtmines.solver.probability import solve

_SAME_RISK = 1e-9


class Slip(NamedTuple):
    """A move in a lesson or a drill that was refused, because logic does not allow it."""

    cell: int
    is_flag: bool
    chance: float
    """The chance that the cell is a mine."""


def moves_to(position: Position) -> list[Move]:
    return [
        move(*position.size.xy(cell))
        for move, symbols in ((Open, OPEN), (Flag, b"F"))
        for cell in masks.members(masks.where(position.cells, symbols))
    ]


class Exercise(Session):
    """A session that refuses moves that logic does not allow, and reports them to `on_slip`.

    With several `layouts` that fit the position, the safest guess is allowed too. It never loses,
    because play goes on in the first layout in which the cell is safe.
    """

    def __init__(
        self,
        position: Position,
        layouts: Sequence[Layout],
        now: Now,
        on_slip: Callable[[Slip], object],
        *,
        elapsed_ms: int = 0,
        needs_flags: bool = False,
        checks_flags: bool = False,
        start: int | None = None,
    ) -> None:
        size, mines = position.size, position.mines
        moves = [TimedMove(0, move) for move in moves_to(position)]
        rules = Rules(size, mines, needs_flags=needs_flags)
        super().__init__(
            Record(
                Difficulty(size, mines),
                rules,
                layout=layouts[0],
                start=start,
                origin=Origin.FILE,
                moves=moves,
                elapsed_ms=elapsed_ms,
            ),
            now,
        )
        self._layouts, self._on_slip, self._checks_flags = layouts, on_slip, checks_flags
        self.known_safe: frozenset[int] = frozenset()
        """Cells that are proved safe already, so that opening them needs no solver."""
        self.is_closed = False
        """Whether the exercise was ended before its board was cleared."""

    @property
    def takes_input(self) -> bool:
        return super().takes_input and not self.is_closed and self.seconds_left != 0

    def close(self) -> None:
        self.is_closed = True
        self.clock.stop()

    def resume(self) -> None:
        super().resume()
        if self.is_closed:
            self.clock.stop()

    def play(self, move: Move) -> Outcome:
        if not self.takes_input:
            return Outcome()
        if slip := self._slip(move):
            self._on_slip(slip)
            return Outcome()
        if hits := self.game.would_hit(move):
            other = next(
                each for each in self._layouts if not any(each.mask[cell] for cell in hits)
            )
            self.game = Game(self.record.rules, other)
            for at_ms, earlier in self.record.moves:
                self.game.play(earlier, at_ms)
        return super().play(move)

    def _slip(self, move: Move) -> Slip | None:
        position = self.game.visible
        is_flag = (
            self._checks_flags and isinstance(move, Flag) and position.at(move.x, move.y) in CLOSED
        )
        cells = [position.size.cell(move.x, move.y)] if is_flag else self.game.would_open(move)
        is_allowed = cells == [self.ringed_cell] or self.known_safe.issuperset(cells)
        if not cells or (is_allowed and not is_flag):
            return None
        solution = solve(position)
        chances = solution.chances
        if is_flag:
            return None if cells[0] in solution.mines else Slip(cells[0], True, chances[cells[0]])
        may_guess = len(self._layouts) > 1 and len(cells) == 1
        allowed = min(chance for chance in chances if chance >= 0) + _SAME_RISK if may_guess else 0
        worst = max(cells, key=chances.__getitem__)
        return Slip(worst, False, chances[worst]) if chances[worst] > allowed else None
