"""Reads and writes MBF, the board files of Minesweeper Arbiter."""

import struct

from qtmines.engine import masks
from qtmines.engine.layout import Layout
from qtmines.formats.foreign.binary import NOT_THIS_FORMAT, Reader, check_fits_a_byte, read_board
from qtmines.formats.problem import Problem


def recognises(data: bytes) -> bool:
    # MBF has no signature, so a file is recognised only if it reads as a valid board.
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
    places = bytes(number for cell in masks.members(layout.mask) for number in size.xy(cell))
    return struct.pack(">BBH", size.width, size.height, layout.mines) + places
