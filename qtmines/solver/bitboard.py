"""Keeps a set of cells as an integer with a bit for each, so that a shift moves them all."""

from collections.abc import Iterable
from random import Random

from qtmines.engine.grid import Size

_TO_DIGITS = bytes.maketrans(b"\0\1", b"01")
_TO_MASK = bytes.maketrans(b"01", b"\0\1")


class Bitboard:
    """Maps a board's cells to bits. A spare bit after each row keeps shifts from wrapping."""

    def __init__(self, size: Size) -> None:
        self.size = size
        self.stride = size.width + 1
        self.everything = self.from_mask(b"\1" * size.cells)
        self.around = sorted({y * self.stride + x for y in (-1, 0, 1) for x in (-1, 0, 1)} - {0})
        """The eight shifts that lead from a cell to its neighbours."""
        steps = {a - b for a in self.around for b in self.around} - {0}
        self.apart = {
            step: [near for near in self.around if near - step not in self.around and near != step]
            for step in sorted(steps)
        }
        """For each shift to a cell with shared neighbours, the shifts to the unshared ones."""

    def of(self, cells: Iterable[int]) -> int:
        return sum(1 << cell + cell // self.size.width for cell in cells)

    def from_mask(self, mask: bytes) -> int:
        width = self.size.width
        rows = b"\0".join([mask[start : start + width] for start in range(0, len(mask), width)])
        return int(rows.translate(_TO_DIGITS)[::-1], 2)

    def to_mask(self, cells: int) -> bytes:
        digits = bytearray(f"{cells:0{self.stride * self.size.height}b}", "ascii")[::-1]
        del digits[self.size.width :: self.stride]
        return bytes(digits.translate(_TO_MASK))

    def grow(self, cells: int) -> int:
        """Add all the neighbours to a set of cells. The result may have bits off the board."""
        cells |= cells << 1 | cells >> 1
        return cells | cells << self.stride | cells >> self.stride


def shift(cells: int, step: int) -> int:
    return cells << step if step > 0 else cells >> -step


def pick(cells: int, random: Random) -> int:
    """Choose one cell of a set at random, and return it as a set of its own."""
    skip = int(random.random() * cells.bit_count())
    place = 0
    while half := cells.bit_length() // 2:
        low = cells & (1 << half) - 1
        if skip < (count := low.bit_count()):
            cells = low
        else:
            cells, skip, place = cells >> half, skip - count, place + half
    return 1 << place
