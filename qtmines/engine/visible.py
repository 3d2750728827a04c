"""What the player may know. Everything that shows a board reads this, never the layout."""

from dataclasses import dataclass, field

from qtmines.engine.grid import Size

COVERED, FLAG, QUESTION, ZERO, HIDDEN, HIT = b".F?0-X"
CLOSED = b".?"
"""The symbols of cells that a click can open."""
OPEN = b"012345678-"


@dataclass(frozen=True, slots=True)
class Position:
    size: Size
    mines: int
    """The board's total."""
    cells: bytearray
    """One ASCII symbol a cell."""
    hinted: set[int] = field(default_factory=set)
    """The flags that a hint planted. Unlike the player's own, they are facts."""

    @classmethod
    def covered(cls, size: Size, mines: int) -> "Position":
        return cls(size, mines, bytearray([COVERED]) * size.cells)

    def snapshot(self) -> "Position":
        """A copy that later moves do not reach."""
        return Position(self.size, self.mines, self.cells.copy(), set(self.hinted))

    def at(self, x: int, y: int) -> int:
        """The symbol of a cell, or 0 off the board."""
        return self.cells[self.size.cell(x, y)] if self.size.contains(x, y) else 0

    def rows(self) -> list[str]:
        text, width = self.cells.decode("ascii"), self.size.width
        return [text[start : start + width] for start in range(0, len(text), width)]
