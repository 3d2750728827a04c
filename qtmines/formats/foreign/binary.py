"""Helps to read binary files that may be cut short or damaged. All numbers are big-endian."""

import struct
from collections.abc import Sequence
from functools import cache

from qtmines.engine.grid import Size
from qtmines.engine.layout import Layout
from qtmines.formats.problem import QT_TRANSLATE_NOOP, Problem
from qtmines.formats.values import check_mines, check_size

CUT = QT_TRANSLATE_NOOP("Problem", "The file is cut short.")
DAMAGED = QT_TRANSLATE_NOOP("Problem", "The file is damaged.")
NOT_THIS_FORMAT = QT_TRANSLATE_NOOP("Problem", "The file is not in the {format} format.")
UNKNOWN_VERSION = QT_TRANSLATE_NOOP(
    "Problem", "Version {version} of the {format} format is not supported."
)
_TOO_WIDE = QT_TRANSLATE_NOOP("Problem", "{format} cannot hold a board with a side over 255.")
_MISPLACED_MINE = QT_TRANSLATE_NOOP(
    "Problem", "The board is impossible: a mine lies outside it, or on another mine."
)


@cache
def _compiled(shape: str) -> struct.Struct:
    return struct.Struct(f">{shape}")


class Reader:
    def __init__(self, data: bytes, offset: int = 0) -> None:
        self._data = data
        self.offset = offset

    def take(self, length: int) -> bytes:
        start, self.offset = self.offset, self.offset + length
        if self.offset > len(self._data):
            raise Problem(CUT)
        return self._data[start : self.offset]

    def number(self, length: int = 1) -> int:
        return int.from_bytes(self.take(length))

    def numbers(self, shape: str) -> tuple[int, ...]:
        """Read several numbers. `shape` is a format string of the `struct` module."""
        form = _compiled(shape)
        try:
            numbers = form.unpack_from(self._data, self.offset)
        except struct.error:
            raise Problem(CUT) from None
        self.offset += form.size
        return numbers

    def pairs(self, count: int) -> list[tuple[int, int]]:
        both = self.take(2 * count)
        return list(zip(both[::2], both[1::2], strict=True))

    def string(self) -> bytes:
        """Read the bytes up to the next zero. They stay undecoded, as the encoding is unknown."""
        end = self._data.find(0, self.offset)
        if end < 0:
            raise Problem(CUT)
        return self.take(end + 1 - self.offset)[:-1]


def checked_size(width: int, height: int, mines: int) -> Size:
    size = check_size(Size(width, height))
    check_mines(size, mines)
    return size


def check_fits_a_byte(size: Size, format_name: str) -> Size:
    if max(size.width, size.height) > 255:
        raise Problem(_TOO_WIDE, format=format_name)
    return size


def checked_layout(size: Size, mines: Sequence[tuple[int, int]]) -> Layout:
    layout = Layout.of(size, (size.cell(x, y) for x, y in mines if size.contains(x, y)))
    if layout.mines != len(mines):
        raise Problem(_MISPLACED_MINE)
    return layout


def read_board(reader: Reader) -> Layout:
    """Read a board as MBF and RMV store it: its size, its number of mines and their places."""
    width, height, mines = reader.numbers("BBH")
    return checked_layout(checked_size(width, height, mines), reader.pairs(mines))
