"""Settles every cell that one number at a time can decide, on the whole board at once.

The arithmetic is that of `engine.masks`, but the masks stay integers between operations.
"""

from dataclasses import dataclass

from qtmines.engine import masks
from qtmines.engine.visible import OPEN, Position
from qtmines.solver.constraints import Contradiction

_MAX_ROUNDS = 12
"""The most passes over the board. A longer chain is cheaper to follow along its constraints."""


@dataclass(frozen=True, slots=True)
class Survey:
    """What single numbers settle in a position. Each field but `needs` is a mask of cells."""

    safe: bytes
    mines: bytes
    """The cells that are certainly mines, including those that were hinted or hit."""
    unknown: bytes
    clues: bytes
    """The numbers that touch a cell that is not open."""
    unfinished: bytes
    """The numbers that touch an unknown cell."""
    needs: bytes
    """How many of each number's mines are in unknown cells."""


def survey(position: Position) -> Survey:
    """Settle what single numbers can. Raises `Contradiction` if a number cannot be right."""
    size, cells = position.size, position.cells
    ones, blocks = masks.as_number(b"\1" * size.cells), masks.block_counter(size)

    def write(mask: int) -> bytes:
        return mask.to_bytes(size.cells, "little")

    def nonzero(counts: int) -> int:
        return (counts + fifteens) >> 4 & ones

    fifteens = 15 * ones
    given = bytearray(masks.where(cells, b"X"))
    for cell in position.hinted:
        given[cell] = 1
    numbers = masks.as_number(masks.where(cells, b"012345678"))
    lanes = 15 * numbers
    values = masks.as_number(cells) & lanes
    closed = ones ^ masks.as_number(masks.where(cells, OPEN))
    mines = masks.as_number(given)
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
