"""Reads the boards that other programs write as text.

Of a lost game's mines, the one that was hit is read as a flag, and the others as covered cells.
A missing total of mines is read as 0.
"""

from qtmines.engine.layout import Layout
from qtmines.engine.visible import Position
from qtmines.formats.foreign.links import read_link
from qtmines.formats.foreign.positions.array import read_array
from qtmines.formats.foreign.positions.board_file import GameUnderWay, read_board_file
from qtmines.formats.foreign.positions.mine_file import read_mine_file
from qtmines.formats.text_board import has_our_rows

SUFFIXES = (".mine", ".board")


def read_foreign_text(text: str) -> Position | Layout | GameUnderWay | None:
    """Read a text in any of these formats, or return None if it is in none."""
    if found := read_board_file(text) or read_mine_file(text):
        return found
    if has_our_rows(text):  # Any array or link is then only a remark on that board.
        return None
    return read_array(text) or read_link(text)
