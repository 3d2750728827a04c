"""Reads what Metasweeper's Copy writes: a JSON array of rows, with a number for each cell."""

import json
import re

from qtmines.engine import masks
from qtmines.engine.grid import MAX_SIDE, Size
from qtmines.engine.layout import Layout
from qtmines.engine.visible import Position
from qtmines.formats.foreign.positions.rows import DIGITS, START_WITHIN, cells_of
from qtmines.formats.problem import QT_TRANSLATE_NOOP, Problem
from qtmines.formats.values import check_mines, check_size

_DAMAGED = QT_TRANSLATE_NOOP("Problem", "This list of rows is cut short or mistyped.")
_TOO_LARGE = QT_TRANSLATE_NOOP("Problem", "The board is too large: the limit is {limit}×{limit}.")

_START = re.compile(r'(?<!":)\[[\s>]*+\[[\s>]*+-?\d')
_TOTAL = re.compile(r"^[ \t>`]*+mines *[:=] *(\d{1,9}) *$", re.IGNORECASE | re.MULTILINE)
# A chat may quote each line, and break one anywhere.
_NOISE = str.maketrans("\xa0", " ", "\n>\u200b")
_POSITION_CELLS = (
    DIGITS | dict.fromkeys(("10", "12", "16", "-1"), ".") | dict.fromkeys(("11", "14", "15"), "F")
)
_LAYOUT_CELLS = dict.fromkeys(DIGITS, ".") | {"-1": "*"}


def read_array(text: str) -> Position | Layout | None:
    start = _START.search(text, endpos=START_WITHIN)
    if start is None:
        return None
    rows = _rows(text[start.start() :])
    size = check_size(Size(len(rows[0]), len(rows)))
    if set().union(*rows) <= _LAYOUT_CELLS.keys():
        layout = Layout(size, masks.where(cells_of(size, rows, _LAYOUT_CELLS), b"*"))
        check_mines(size, layout.mines)
        _check_numbers(layout, rows)
        return layout
    total = _TOTAL.search(text, endpos=start.start())
    mines = check_mines(size, int(total[1])) if total else 0
    return Position(size, mines, cells_of(size, rows, _POSITION_CELLS))


def _check_numbers(layout: Layout, rows: list[list[str]]) -> None:
    """Refuse numbers that do not count their mines, as after a lost row. All zeros will do."""
    stated = "".join(map("".join, rows)).replace("-1", "*")
    if stated.strip("0*") and stated.encode() != layout.numbers:
        raise Problem(_DAMAGED)


def _rows(text: str) -> list[list[str]]:
    """Parse the array at the start of a text, keeping its numbers as they are written."""
    if text.count(",") > 2 * MAX_SIDE**2 or text.count("[") > 2 * MAX_SIDE:
        raise Problem(_TOO_LARGE, limit=MAX_SIDE)
    try:
        rows, _ = json.JSONDecoder(parse_int=str).raw_decode(text.translate(_NOISE))
    except (ValueError, RecursionError):
        raise Problem(_DAMAGED) from None
    if not all(isinstance(row, list) for row in rows):
        raise Problem(_DAMAGED)
    return [list(map(str, row)) for row in rows]
