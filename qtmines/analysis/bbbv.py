"""Counts a board's 3BV, which is the fewest left clicks that clear it, and its openings."""

from qtmines.engine import masks
from qtmines.engine.layout import Layout
from qtmines.engine.visible import OPEN


def lone_numbers(layout: Layout) -> bytes:
    """Return the mask of the numbers that touch no zero."""
    apart = masks.where(masks.count_blocks(layout.size, masks.where(layout.numbers, b"0")), b"\0")
    return masks.both(masks.where(layout.numbers, b"12345678"), apart)


def bbbv(layout: Layout, cells: masks.Cells = b"") -> tuple[int, int]:
    """Return a board's 3BV, and how much of it the open cells among `cells` have solved.

    Each opening takes one click, and so does each number that touches no zero.
    """
    size = layout.size
    zeros, lone = masks.where(layout.numbers, b"0"), lone_numbers(layout)
    is_open = masks.where(cells, OPEN) or bytes(size.cells)
    undone = masks.both(zeros, masks.grow(size, masks.where(is_open, b"\0")))
    total, solved = lone.count(1), masks.both(lone, is_open).count(1)
    uncounted = bytearray(zeros)
    for zero in masks.members(uncounted):
        runs = list(masks.drain(size, uncounted, zero))
        total += 1
        solved += all(undone.find(1, start, stop) < 0 for start, stop in runs)
    return total, solved


def openings(layout: Layout | None) -> int:
    """Count the board's connected areas of zeros, each of which one click opens."""
    if layout is None:
        return 0
    uncounted = bytearray(masks.where(layout.numbers, b"0"))
    return sum(
        bool(list(masks.drain(layout.size, uncounted, zero))) for zero in masks.members(uncounted)
    )
