"""The geometry of a board. A *cell* is an index, counted along rows from the top left."""

from dataclasses import dataclass

MAX_SIDE = 1000

Span = tuple[int, int]
"""Cells from `start` up to, but not including, `stop`, all in one row."""


@dataclass(frozen=True, slots=True)
class Size:
    width: int
    height: int

    @property
    def cells(self) -> int:
        return self.width * self.height

    @property
    def is_playable(self) -> bool:
        return 1 <= self.width <= MAX_SIDE and 1 <= self.height <= MAX_SIDE and self.cells >= 2

    def contains(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def cell(self, x: int, y: int) -> int:
        return y * self.width + x

    def xy(self, cell: int) -> tuple[int, int]:
        return cell % self.width, cell // self.width

    def neighbours(self, cell: int) -> list[int]:
        x, y = self.xy(cell)
        columns = range(max(x - 1, 0), min(x + 2, self.width))
        return [
            row * self.width + column
            for row in range(max(y - 1, 0), min(y + 2, self.height))
            for column in columns
            if (column, row) != (x, y)
        ]
