"""A board's layout, which says where its mines are, and the laying of mines at random."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from random import Random

from qtmines.engine import masks
from qtmines.engine.grid import Size
from qtmines.engine.rules import FirstClick, Rules

_DIGITS = bytes.maketrans(bytes(range(9)), b"012345678")


@dataclass(frozen=True)
class Layout:
    size: Size
    mask: bytes
    """The mines, as one byte for each cell: 1 for a mine, and 0 for a safe cell."""

    @classmethod
    def of(cls, size: Size, mines: Iterable[int]) -> "Layout":
        mask = bytearray(size.cells)
        for cell in mines:
            mask[cell] = 1
        return cls(size, bytes(mask))

    @cached_property
    def mines(self) -> int:
        return self.mask.count(1)

    @cached_property
    def numbers(self) -> bytes:
        """What each cell shows when it is open: a digit, or `*` for a mine."""
        counts = masks.count_blocks(self.size, self.mask)
        return masks.translate_by(self.mask, counts, inside=b"*" * 128, outside=_DIGITS)


def protected_cells(rules: Rules, first: int) -> list[int]:
    """Return the cells that must get no mine when the first click is on the cell `first`."""
    if rules.first_click is FirstClick.UNPROTECTED:
        return []
    opening = [first, *rules.size.neighbours(first)]
    has_room = rules.mines <= rules.size.cells - len(opening)
    return opening if rules.first_click is FirstClick.OPENING and has_room else [first]


def lay_mines(size: Size, mines: int, clear: Collection[int], random: Random) -> Layout:
    """Lay mines uniformly on the cells outside `clear`.

    Only `Random.random` is used: Python keeps its sequence the same in every version, and makes
    no such promise for `sample` or `randrange`.
    """
    cells, draw = size.cells, random.random
    free = cells - len(clear)
    # On a crowded board, drawing the safe cells instead keeps repeated draws rare.
    drawn, count = (1, mines) if 2 * mines <= free else (0, free - mines)
    mask = bytearray([1 - drawn]) * cells
    for cell in clear:
        mask[cell] = drawn
    while count:
        cell = int(draw() * cells)
        if mask[cell] != drawn:
            mask[cell] = drawn
            count -= 1
    for cell in clear:
        mask[cell] = 0
    return Layout(size, bytes(mask))
