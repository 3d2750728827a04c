"""Reads a position, and settles what one number at a time can, on the whole board at once.

The arithmetic is that of `engine.masks`, but the masks stay integers between operations.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from qtmines.engine import masks
from qtmines.engine.grid import Size
from qtmines.engine.visible import OPEN, Position
from qtmines.solver.constraints import Contradiction

_MAX_ROUNDS = 12
"""A longer chain is cheaper to follow along the constraints."""
_DIGITS = b"012345678"
_IS_NUMBER = masks.where(bytes(range(256)), _DIGITS)
_IS_OPEN = masks.where(bytes(range(256)), OPEN)
_IS_HIT = masks.where(bytes(range(256)), b"X")


@dataclass(frozen=True, slots=True)
class Survey:
    """Masks, but for `needs`."""

    safe: bytes
    mines: bytes
    """With those that were hinted or hit."""
    unknown: bytes
    clues: bytes
    """The numbers that touch a cell that is not open."""
    unfinished: bytes
    """The numbers that touch an unknown cell."""
    needs: bytes
    """For each number, how many of its mines are in unknown cells."""


def survey(position: Position) -> Survey:
    """Raises `Contradiction` for a number that has too many mines or too little room."""
    size, cells = position.size, position.cells
    ones, blocks = _arithmetic(size)

    def read(mask: masks.Cells) -> int:
        return int.from_bytes(mask, "little")

    def write(mask: int) -> bytes:
        return mask.to_bytes(size.cells, "little")

    def nonzero(counts: int) -> int:
        return (counts + fifteens) >> 4 & ones

    fifteens = 15 * ones
    given = cells.translate(_IS_HIT)
    for cell in position.hinted:
        given[cell] = 1
    numbers = read(cells.translate(_IS_NUMBER))
    lanes = 15 * numbers
    values = read(cells) & lanes
    closed = ones ^ read(cells.translate(_IS_OPEN))
    mines = read(given)
    unknown = closed & ~mines
    for rounds_left in range(_MAX_ROUNDS, -1, -1):
        room = blocks(unknown) & lanes
        # Each difference borrows from a 16 put there for it, which is gone if it is negative.
        needs = (values | numbers << 4) - (blocks(mines) & lanes)
        spare = (room | numbers << 4) - (needs & lanes)
        if faulty := numbers ^ ((needs & spare) >> 4 & numbers):
            raise Contradiction(write(faulty).index(1))
        needs &= lanes
        unfinished = nonzero(room)
        full = unfinished & ~nonzero(needs)
        tight = unfinished & ~nonzero(spare & lanes)
        if not (rounds_left and (full or tight)):
            break
        mines |= nonzero(blocks(tight)) & unknown
        unknown &= ~(mines | nonzero(blocks(full)))
    return Survey(
        safe=write(closed ^ mines ^ unknown),
        mines=write(mines),
        unknown=write(unknown),
        clues=write(nonzero(blocks(closed)) & numbers),
        unfinished=write(unfinished),
        needs=write(needs),
    )


@lru_cache(maxsize=2)
def _arithmetic(size: Size) -> tuple[int, Callable[[int], int]]:
    """The mask of the whole board, and a function that counts a mask in each 3×3 block."""
    ones = int.from_bytes(b"\1" * size.cells, "little")
    inner = int.from_bytes((b"\1" * (size.width - 1) + b"\0") * size.height, "little")
    row = 8 * size.width

    def blocks(mask: int) -> int:
        triples = mask + ((mask & inner) << 8) + (mask >> 8 & inner)
        return triples + (triples << row) + (triples >> row)

    return ones, blocks


def around(size: Size, cell: int) -> list[int]:
    """`Size.neighbours`, with a short cut away from the edges."""
    width = size.width
    above, below = cell - width, cell + width
    if 0 < cell % width < width - 1 and above >= 0 and below < width * size.height:
        return [above - 1, above, above + 1, cell - 1, cell + 1, below - 1, below, below + 1]
    return size.neighbours(cell)
