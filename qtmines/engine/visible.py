"""The board as the player may know it. Whatever shows a board reads this, never the layout."""

from dataclasses import dataclass, field

from qtmines.engine import masks
from qtmines.engine.grid import Size

COVERED, FLAG, QUESTION, ZERO, HIDDEN, HIT = b".F?0-X"
CLOSED = b".?"
"""The symbols of cells that a click can open."""
OPEN = b"012345678-"


@dataclass(frozen=True, slots=True)
class Position:
    size: Size
    mines: int
    """How many mines the whole board has."""
    cells: bytearray
    """What each cell shows, as one ASCII symbol for each."""
    hinted: set[int] = field(default_factory=set)
    """The flags that the game planted. Unlike the player's own, they are facts."""
    defused: set[int] = field(default_factory=set)
    """Those of `hinted` that stand on a mine that was forgiven. The others came from hints."""

    @classmethod
    def covered(cls, size: Size, mines: int) -> "Position":
        return cls(size, mines, bytearray([COVERED]) * size.cells)

    def snapshot(self) -> "Position":
        planted = set(self.hinted), set(self.defused)
        return Position(self.size, self.mines, self.cells.copy(), *planted)

    def at(self, x: int, y: int) -> int:
        """Return the symbol of the cell at (x, y), or 0 if that is off the board."""
        return self.cells[self.size.cell(x, y)] if self.size.contains(x, y) else 0

    def next_number(self, cell: int, backwards: bool) -> int | None:
        """Find the next number after `cell` that has a covered neighbour, wrapping at the end."""
        near_covered = masks.grow(self.size, masks.where(self.cells, CLOSED))
        numbers = masks.both(masks.where(self.cells, OPEN.removeprefix(b"0")), near_covered)
        if backwards:
            found = numbers.rfind(1, 0, cell), numbers.rfind(1, cell + 1)
        else:
            found = numbers.find(1, cell + 1), numbers.find(1, 0, cell)
        return next((other for other in found if other >= 0), None)

    def rows(self) -> list[str]:
        text, width = self.cells.decode("ascii"), self.size.width
        return [text[start : start + width] for start in range(0, len(text), width)]
