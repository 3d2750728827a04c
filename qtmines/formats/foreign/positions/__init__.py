"""Reads the boards that other programs write as rows of text.

A mine that a lost game shows is read as a covered cell, and a missing total of mines as 0.
"""

from qtmines.engine.layout import Layout
from qtmines.engine.visible import Position
from qtmines.formats.foreign.positions.array import read_array
from qtmines.formats.foreign.positions.board_file import GameUnderWay, read_board_file
from qtmines.formats.foreign.positions.mine_file import read_mine_file

SUFFIXES = (".mine", ".board")


def read_foreign_position(text: str) -> Position | Layout | GameUnderWay | None:
    """Read a text in any of these formats, or return None if it is in none."""
    return read_board_file(text) or read_mine_file(text) or read_array(text)
