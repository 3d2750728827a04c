"""Reads `.mine`, the positions of JSMinesweeper and of its author's programs in Java."""

import re
from itertools import takewhile

from qtmines.engine.grid import Size
from qtmines.engine.visible import Position
from qtmines.formats.foreign.positions.rows import DIGITS, START_WITHIN, cells_of, lines_of
from qtmines.formats.values import check_mines, check_size

_HEADER = re.compile(
    r"^[ \t>`]*+(\d{1,9}) *[xX×] *(\d{1,9})(?: *[xX×] *(\d{1,9}))?[^\S\n]*$", re.MULTILINE
)
_CELLS = DIGITS | dict.fromkeys("FfOoM", "F")
"""The symbols that are not covered cells. `m` is none of them: the player cannot see that mine."""


def read_mine_file(text: str) -> Position | None:
    header = _HEADER.search(text, endpos=START_WITHIN)
    if header is None:
        return None
    width, height, mines = (int(number or 0) for number in header.groups())
    rows = list(takewhile(_is_no_remark, lines_of(text[header.end() :])[:height]))
    if _is_our_title(header, set().union(*rows)):
        return None
    size = check_size(Size(width, height))
    cells = cells_of(size, rows, _CELLS, other=".")
    return Position(size, check_mines(size, mines) if header[3] else 0, cells)


def _is_no_remark(line: str) -> bool:
    return ":" not in line and "=" not in line


def _is_our_title(header: re.Match[str], symbols: set[str]) -> bool:
    """Say whether a line such as `9x9x10` only names a board whose rows are in our own symbols."""
    if header[3] and not header.string[: header.start()].strip():
        return symbols == set("*.")
    return symbols.isdisjoint("Hh") or not symbols.isdisjoint("*.")
