"""Floods a patch of a mask a whole row at a time, so that a million cells take a moment.

A row is read as one integer with a bit for each cell, the leftmost cell in the highest bit.
"""

from collections import defaultdict

from qtmines.engine import masks
from qtmines.engine.grid import Size

_TO_DIGITS, _TO_MASK = bytes.maketrans(b"\0\1", b"01"), bytes.maketrans(b"01", b"\0\1")


def flood(size: Size, mask: bytearray, first: int) -> tuple[slice, bytes]:
    """Clear the connected patch of the mask that holds `first`.

    Returns a band of whole rows, and the mask within it of the patch and all its neighbours.
    """
    rows, width = _touched_rows(size, mask, first), size.width
    band = slice(min(rows) * width, (max(rows) + 1) * width)
    digits = "".join(f"{rows[y]:0{width}b}" for y in sorted(rows))
    touched = digits.encode().translate(_TO_MASK)
    mask[band] = masks.merge(touched, bytes(len(touched)), mask[band])
    return band, touched


def _touched_rows(size: Size, mask: bytearray, first: int) -> dict[int, int]:
    """Return the cells of each row that are in the patch or beside it.

    The flood sweeps down and up in turns, until it reaches no more cells.
    """
    x, y = size.xy(first)
    touched = defaultdict(int, {y: 1 << size.width - 1 - x})
    unreached: dict[int, int] = {}
    waiting, step, whole_row = {y}, 1, (1 << size.width) - 1
    while waiting:
        for y in sorted(waiting)[::step]:
            while y in waiting:
                if y not in unreached:
                    unreached[y] = _read_row(size, mask, y)
                if seeds := touched[y] & unreached[y]:
                    reached = _spread(seeds, unreached[y])
                    unreached[y] ^= reached
                    widened = (reached << 1 | reached | reached >> 1) & whole_row
                    for near in range(max(y - 1, 0), min(y + 2, size.height)):
                        touched[near] |= widened
                        waiting.add(near)
                waiting.remove(y)
                y += step
        step = -step
    return touched


def _read_row(size: Size, mask: bytearray, y: int) -> int:
    return int(mask[y * size.width : (y + 1) * size.width].translate(_TO_DIGITS), 2)


def _spread(seeds: int, row: int) -> int:
    """Return the runs of a row that hold a seed. Each turn spreads twice as far as the last."""
    leftwards = rightwards = row
    distance = 1
    while leftwards:
        seeds |= seeds << distance & leftwards | seeds >> distance & rightwards
        leftwards &= leftwards << distance
        rightwards &= rightwards >> distance
        distance *= 2
    return seeds
