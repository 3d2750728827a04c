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
_SYMBOLS = {*_CELLS, *"Hhm?"}


def read_mine_file(text: str) -> Position | None:
    sizes = _HEADER.finditer(text, endpos=START_WITHIN)
    header = max(sizes, key=lambda size: size[3] is not None, default=None)  # Prefer a total.
    if header is None:
        return None
    width, height, mines = (int(number or 0) for number in header.groups())
    rows = _rows(lines_of(text[header.end() :]), width, height)
    if _is_only_a_title(header, set().union(*rows)):
        return None
    size = check_size(Size(width, height))
    cells = cells_of(size, rows, _CELLS, other=".")
    return Position(size, check_mines(size, mines) if header[3] else 0, cells)


def _rows(lines: list[str], width: int, height: int) -> list[str]:
    """Return the rows without the free text after them. A row too many stays, to be reported."""
    rows = takewhile(lambda line: ":" not in line and "=" not in line, lines[:height])
    extra = takewhile(lambda line: len(line) == width and set(line) <= _SYMBOLS, lines[height:])
    return [*rows, *extra]


def _is_only_a_title(header: re.Match[str], symbols: set[str]) -> bool:
    """Say whether a line such as `9x9x10` only names a board whose rows are in our own symbols."""
    if header[3] and not header.string[: header.start()].strip():
        return symbols == set("*.")
    return symbols.isdisjoint("Hh") or not symbols.isdisjoint("*.")
