"""Floods a patch of a mask a whole row at a time, so that a million cells take a moment.

A row is read as one integer with a bit for each cell, the leftmost cell in the highest bit.
"""

import re
from collections import defaultdict
from collections.abc import Iterator

from qtmines.engine.grid import Size, Span

_TO_DIGITS, _TO_MASK = bytes.maketrans(b"\0\1", b"01"), bytes.maketrans(b"01", b"\0\1")
_RUN = re.compile("1+")


def flood(size: Size, mask: bytearray, first: int) -> Iterator[Span]:
    """Clear the connected patch of the mask that holds `first`.

    Yields runs that cover the patch and all its neighbours, from the top left on.
    """
    width, every_cell = size.width, (1 << size.width) - 1
    touched: defaultdict[int, int] = defaultdict(int)
    for y, (patch, rest) in _split_rows(size, mask, first).items():
        mask[y * width : (y + 1) * width] = f"{rest:0{width}b}".encode().translate(_TO_MASK)
        for near in range(max(y - 1, 0), min(y + 2, size.height)):
            touched[near] |= _widened(patch) & every_cell
    for y in sorted(touched):
        for run in _RUN.finditer(f"{touched[y]:0{width}b}"):
            yield y * width + run.start(), y * width + run.end()


def _split_rows(size: Size, mask: bytearray, first: int) -> dict[int, tuple[int, int]]:
    """Split each row that the flood comes to into its cells in the patch, and the rest of the mask.

    The flood sweeps down and up in turns, until it reaches no more cells.
    """
    rows: dict[int, tuple[int, int]] = {}
    x, y = size.xy(first)
    seeds, step = {y: 1 << size.width - 1 - x}, 1
    while seeds:
        for y in sorted(seeds)[::step]:
            while y in seeds:
                patch, rest = rows.get(y) or (0, _read_row(size, mask, y))
                reached = _spread(seeds.pop(y) & rest, rest)
                rows[y] = patch | reached, rest ^ reached
                for near in (y - 1, y + 1):
                    if reached and 0 <= near < size.height:
                        seeds[near] = seeds.get(near, 0) | _widened(reached)
                y += step
        step = -step
    return rows


def _read_row(size: Size, mask: bytearray, y: int) -> int:
    return int(mask[y * size.width : (y + 1) * size.width].translate(_TO_DIGITS), 2)


def _widened(row: int) -> int:
    return row << 1 | row | row >> 1


def _spread(seeds: int, row: int) -> int:
    """Return the runs of a row that hold a seed. Each turn spreads twice as far as the last."""
    leftwards = rightwards = row
    distance = 1
    while seeds and leftwards:
        seeds |= seeds << distance & leftwards | seeds >> distance & rightwards
        leftwards &= leftwards << distance
        rightwards &= rightwards >> distance
        distance *= 2
    return seeds
