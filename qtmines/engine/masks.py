"""Computes with masks of the whole board at once, so that a million cells take milliseconds.

A *mask* has one byte a cell, 0 or 1. Read as one big integer, its bytes can all be added or shifted
in a single operation, as long as none of them overflows.
"""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache

from qtmines.engine.grid import Size, Span

Cells = bytes | bytearray
_RUN = re.compile(b"\1+")


def where(cells: Cells, symbols: bytes) -> bytes:
    """Return the mask of the cells that hold one of `symbols`."""
    table = bytearray(256)
    for symbol in symbols:
        table[symbol] = 1
    return bytes(cells.translate(table))


def members(mask: Cells) -> Iterator[int]:
    cell = -1
    while (cell := mask.find(1, cell + 1)) >= 0:
        yield cell


def both(first: Cells, second: Cells) -> bytes:
    return (as_number(first) & as_number(second)).to_bytes(len(first), "little")


def merge(mask: Cells, inside: Cells, outside: Cells) -> bytes:
    """Take the bytes of `inside` where the mask is set, and those of `outside` elsewhere."""
    chosen = 255 * as_number(mask)
    merged = as_number(inside) & chosen | as_number(outside) & ~chosen
    return merged.to_bytes(len(mask), "little")


def runs(size: Size, mask: Cells, band: slice) -> list[Span]:
    """List the runs of a mask that covers a band of whole rows, by their places on the board."""
    first, width = band.start, size.width
    rows = (_RUN.finditer(mask, start, start + width) for start in range(0, len(mask), width))
    return [(first + run.start(), first + run.end()) for row in rows for run in row]


@lru_cache(maxsize=2)
def block_counter(size: Size) -> Callable[[int], int]:
    """Return a function that does what `count_blocks` does, on masks that are integers."""
    inner = as_number((b"\1" * (size.width - 1) + b"\0") * size.height)  # All but the last column.
    row = 8 * size.width

    def blocks(mask: int) -> int:
        triples = mask + ((mask & inner) << 8) + (mask >> 8 & inner)
        return triples + (triples << row) + (triples >> row)

    return blocks


def count_blocks(size: Size, mask: Cells) -> bytes:
    """Count, for each cell, how many cells of the 3×3 block around it are in the mask."""
    blocks = block_counter(size)(as_number(mask))
    return blocks.to_bytes(size.cells + size.width, "little")[: size.cells]


def grow(size: Size, mask: Cells) -> bytes:
    """Return the mask with the neighbours of all its cells added."""
    return where(count_blocks(size, mask), bytes(range(1, 10)))


def translate_by(mask: Cells, cells: Cells, inside: bytes, outside: bytes) -> bytes:
    """Translate ASCII `cells` by one table where the mask is set, and by another elsewhere."""
    tagged = as_number(cells) | as_number(mask) << 7
    return tagged.to_bytes(len(cells), "little").translate(outside[:128] + inside[:128])


def nearest(size: Size, mask: Cells, x: int, y: int) -> int | None:
    """Return the cell of the mask that is closest to (x, y), or None if the mask is empty."""
    found = []
    for row in range(size.height):
        start, middle = size.cell(0, row), size.cell(x, row)
        for cell in (mask.rfind(1, start, middle), mask.find(1, middle, start + size.width)):
            if cell >= 0:
                found.append(((cell - middle) ** 2 + (row - y) ** 2, cell))
    return min(found)[1] if found else None


def drain(size: Size, mask: bytearray, first: int) -> Iterator[Span]:
    """Clear the connected patch of the mask that holds `first`, a run at a time.

    Yields each run widened by a cell on both sides, where the row has room.
    """
    width, cells = size.width, size.cells
    seeds = [first]
    while seeds:
        seed = seeds.pop()
        if not mask[seed]:
            continue
        row_start = seed - seed % width
        row_stop = row_start + width
        before = mask.rfind(0, row_start, seed)
        after = mask.find(0, seed, row_stop)
        start = before if before >= 0 else row_start
        stop = after + 1 if after >= 0 else row_stop
        mask[start:stop] = bytes(stop - start)
        yield start, stop
        for cell, end in ((start - width, stop - width), (start + width, stop + width)):
            while 0 <= cell < cells and (cell := mask.find(1, cell, end)) >= 0:
                seeds.append(cell)
                cell = mask.find(0, cell, end)


def as_number(cells: Cells) -> int:
    return int.from_bytes(cells, "little")
