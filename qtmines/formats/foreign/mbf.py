"""Minesweeper Arbiter's boards."""

import struct
from itertools import chain

from qtmines.engine import masks
from qtmines.engine.layout import Layout
from qtmines.formats.foreign.binary import NOT_THIS_FORMAT, Reader, check_fits_a_byte, read_board
from qtmines.formats.problem import Problem


def recognises(data: bytes) -> bool:
    # There is no signature, so nothing less than a whole, possible board will do.
    try:
        read(data)
    except Problem:
        return False
    return True


def read(data: bytes) -> Layout:
    reader = Reader(data)
    layout = read_board(reader)
    if reader.offset != len(data):
        raise Problem(NOT_THIS_FORMAT, format="MBF")
    return layout


def write(layout: Layout) -> bytes:
    size = check_fits_a_byte(layout.size, "MBF")
    places = (size.xy(cell) for cell in masks.members(layout.mask))
    return struct.pack(">BBH", size.width, size.height, layout.mines) + bytes(
        chain.from_iterable(places)
    )
