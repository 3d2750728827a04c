"""Reads the positions that JSMinesweeper (`.mine`) and Metasweeper (`.board`) write.

A mine that a lost game shows is read as a covered cell.
"""

import re

from qtmines.engine import masks
from qtmines.engine.grid import MAX_SIDE, Size
from qtmines.engine.layout import Layout
from qtmines.engine.visible import Position
from qtmines.formats.problem import QT_TRANSLATE_NOOP, Problem, excerpt
from qtmines.formats.values import check_mines, check_size, parse_whole

SUFFIXES = (".mine", ".board")

_ROWS = QT_TRANSLATE_NOOP("Problem", "The board should have {expected} rows, but has {found}.")
_LENGTH = QT_TRANSLATE_NOOP("Problem", "Row {row} should have {expected} cells, but has {found}.")
_SYMBOL = QT_TRANSLATE_NOOP("Problem", "Row {row}: “{symbol}” is not a cell.")
_NO_SECTION = QT_TRANSLATE_NOOP("Problem", "This board has neither a [view] nor a [real] section.")

_MINE_HEADER = re.compile(r"\s*(\d{1,9}) *[xX×] *(\d{1,9}) *[xX×] *(\d{1,9})[ \t]*$", re.MULTILINE)
_BOARD_HEADER = re.compile(r"[\s`]*# *MINESWEEPER-BOARD", re.IGNORECASE)
_DIGITS = {digit: digit for digit in "012345678"}
_MINE_CELLS = _DIGITS | dict(zip("HFO?", ".FF.", strict=True))
_VIEW_CELLS = _DIGITS | dict(zip("UF?X@*#⬜🚩❓💥💣❌", ".F.F..F.F.F.F", strict=True))
_REAL_CELLS = dict.fromkeys(_DIGITS, ".") | dict.fromkeys("*@💣", "*")
_NO_CELL = dict.fromkeys(map(ord, " \t\ufe0f\u20e3"))
_MOST_LINES = 4 * MAX_SIDE + 100


def read_foreign_position(text: str) -> Position | Layout | None:
    """Read either format, or return None for other text. A missing total of mines is read as 0."""
    if header := _MINE_HEADER.match(text):
        size = check_size(Size(int(header[1]), int(header[2])))
        cells = _cells(size, _lines(text[header.end() :]), _MINE_CELLS, other=".")
        return Position(size, check_mines(size, int(header[3])), cells)
    return _read_board(_lines(text)) if _BOARD_HEADER.match(text) else None


def _lines(text: str) -> list[str]:
    lines = (line.strip() for line in text.split("\n", _MOST_LINES))
    return [line for line in lines if line and not line.startswith("```")]


def _read_board(lines: list[str]) -> Position | Layout:
    fields: dict[str, str] = {}
    sections: dict[str, list[str]] = {}
    rows = None
    for line in lines:
        if line.lower() in ("[real]", "[view]"):
            rows = sections[line.lower()] = []
        elif rows is not None:
            rows.append(line)
        else:
            key, _, value = line.partition(":")
            fields[key.strip().lower()] = value.strip()
    if not sections:
        raise Problem(_NO_SECTION)
    width, height = (parse_whole(key, fields.get(key, "")) for key in ("columns", "rows"))
    size = check_size(Size(width, height))
    view = _cells(size, sections["[view]"], _VIEW_CELLS) if "[view]" in sections else None
    layout = None
    if "[real]" in sections:
        layout = Layout(size, masks.where(_cells(size, sections["[real]"], _REAL_CELLS), b"*"))
    if layout and not (view and view.strip(b".")):
        check_mines(size, layout.mines)
        return layout
    assert view is not None
    mines = layout.mines if layout else 0
    if fields.get("mines"):
        mines = parse_whole("mines", fields["mines"])
    return Position(size, mines and check_mines(size, mines), view)


def _cells(size: Size, lines: list[str], symbols: dict[str, str], other: str = "") -> bytearray:
    """Translate rows into our cell symbols. An unknown one becomes `other`, or is refused."""
    if len(lines) != size.height:
        raise Problem(_ROWS, expected=size.height, found=len(lines))
    cells = bytearray()
    for number, line in enumerate(lines, 1):
        row = line.translate(_NO_CELL).upper()
        if len(row) != size.width:
            raise Problem(_LENGTH, row=number, expected=size.width, found=len(row))
        if not other and (strangers := set(row) - symbols.keys()):
            raise Problem(_SYMBOL, row=number, symbol=excerpt(min(strangers)))
        cells += "".join(symbols.get(symbol, other) for symbol in row).encode()
    return cells
