"""The geometry of a board. A *cell* is an index, counted along rows from the top left."""

from dataclasses import dataclass

MAX_SIDE = 1000

Span = tuple[int, int]
"""A run of cells in one row, from `start` up to, but not including, `stop`."""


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
        above, below = cell - self.width, cell + self.width
        if 0 < cell % self.width < self.width - 1 and above >= 0 and below < self.cells:
            return [above - 1, above, above + 1, cell - 1, cell + 1, below - 1, below, below + 1]
        x, y = self.xy(cell)
        columns = range(max(x - 1, 0), min(x + 2, self.width))
        return [
            row * self.width + column
            for row in range(max(y - 1, 0), min(y + 2, self.height))
            for column in columns
            if (column, row) != (x, y)
        ]
