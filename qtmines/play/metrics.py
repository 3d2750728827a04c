"""The measures that speed players compare games by."""

from dataclasses import dataclass

from qtmines.engine import masks
from qtmines.engine.game import Game, State
from qtmines.engine.layout import Layout
from qtmines.engine.moves import Chord, Flag, Open, Question
from qtmines.engine.visible import OPEN
from qtmines.play.record import Origin, Record


@dataclass(frozen=True, slots=True)
class Measures:
    result: str
    """`won`, `lost` or `unfinished`."""
    time_ms: int
    bbbv: int
    solved_bbbv: int
    clicks: int

    @property
    def speed(self) -> float | None:
        """3BV a second."""
        return 1000 * self.solved_bbbv / self.time_ms if self.time_ms else None

    @property
    def efficiency(self) -> float | None:
        return self.solved_bbbv / self.clicks if self.clicks else None

    @property
    def paced_ms(self) -> int | None:
        """The time that the whole board would have taken at this speed."""
        return round(1000 * self.bbbv / self.speed) if self.speed else None


def is_practice(record: Record, game: Game) -> bool:
    survived_mine = game.hits > 0 and not record.rules.mines_are_fatal
    return record.origin is not Origin.RANDOM or game.was_helped or survived_mine


def measure(record: Record, game: Game) -> Measures:
    """`game` is what the record's moves have led to."""
    total, solved = bbbv(game.layout, game.visible.cells) if game.layout else (0, 0)
    clicks = sum(isinstance(move, Open | Chord | Flag | Question) for _, move in record.moves)
    result = game.state.value if game.state in (State.WON, State.LOST) else "unfinished"
    return Measures(result, game.time_ms, total, solved, clicks)


def bbbv(layout: Layout, cells: masks.Cells = b"") -> tuple[int, int]:
    """The fewest left clicks that clear a board, and how many of them `cells` shows as done.

    Each opening takes one click, and so does each number that touches no zero.
    """
    size = layout.size
    zeros = masks.where(layout.numbers, b"0")
    apart = masks.where(masks.count_blocks(size, zeros), b"\0")
    lone = masks.both(masks.where(layout.numbers, b"12345678"), apart)
    is_open = masks.where(cells, OPEN) or bytes(size.cells)
    undone = masks.both(zeros, masks.grow(size, masks.where(is_open, b"\0")))
    total, solved = lone.count(1), masks.both(lone, is_open).count(1)
    uncounted = bytearray(zeros)
    for zero in masks.members(uncounted):
        runs = list(masks.drain(size, uncounted, zero))
        total += 1
        solved += all(undone.find(1, start, stop) < 0 for start, stop in runs)
    return total, solved
