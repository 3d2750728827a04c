"""Reads `.board`, in which Metasweeper writes a layout, a position or both."""

import re
from typing import NamedTuple

from qtmines.engine import masks
from qtmines.engine.grid import Size
from qtmines.engine.layout import Layout
from qtmines.engine.visible import Position
from qtmines.formats.foreign.positions.rows import DIGITS, START_WITHIN, cells_of, lines_of
from qtmines.formats.problem import QT_TRANSLATE_NOOP, Problem
from qtmines.formats.values import check_mines, check_size, parse_whole

_NO_SECTION = QT_TRANSLATE_NOOP("Problem", "This board has neither a [view] nor a [real] section.")

_HEADER = re.compile(
    r"^[ \t\xa0>`#]*+MINESWEEPER-BOARD(?=\s*+v?\d| *$)", re.IGNORECASE | re.MULTILINE
)
_VIEW, _REAL = "[view]", "[real]"
_CELLS = {
    _VIEW: DIGITS | dict(zip("UF?X@*#⬜🚩❓💥💣❌", ".F.F..F.F.F.F", strict=True)),
    _REAL: dict.fromkeys(DIGITS, ".") | dict.fromkeys("*@💣", "*"),
}


class GameUnderWay(NamedTuple):
    """A position, together with the layout that lies under it."""

    position: Position
    layout: Layout


def read_board_file(text: str) -> Position | Layout | GameUnderWay | None:
    header = _HEADER.search(text, endpos=START_WITHIN)
    if header is None:
        return None
    fields, sections = _parts(lines_of(text[header.end() :]))
    size = _size(fields, *next(iter(sections.items())))
    cells = {
        name: cells_of(size, _rows(lines, name, size), _CELLS[name])
        for name, lines in sections.items()
    }
    layout = Layout(size, masks.where(cells.get(_REAL, bytes(size.cells)), b"*"))
    view = cells.get(_VIEW)
    if view is None or (layout.mines and not view.strip(b".")):
        check_mines(size, layout.mines)
        return layout
    mines = parse_whole("mines", fields["mines"]) if "mines" in fields else layout.mines
    position = Position(size, mines and check_mines(size, mines), view)
    return GameUnderWay(position, layout) if 0 < layout.mines < size.cells else position


def _parts(lines: list[str]) -> tuple[dict[str, str], dict[str, list[str]]]:
    """Return the fields that have a value, and the lines of each section in capitals."""
    fields: dict[str, str] = {}
    sections: dict[str, list[str]] = {}
    section = None
    for line in lines:
        key, _, value = line.lower().partition(":")
        if key in _CELLS:
            section = sections[key] = []
        elif section is not None:
            section.append(line.upper())
        elif value:
            fields[key] = value
    if not sections:
        raise Problem(_NO_SECTION)
    return fields, sections


def _size(fields: dict[str, str], name: str, lines: list[str]) -> Size:
    """Return the stated size. A side that is not stated is measured in the given section."""
    rows = [line for line in lines if set(line) <= _CELLS[name].keys()]
    width = max(map(len, rows), default=0)
    measured = {"columns": width, "rows": sum(len(row) == width for row in rows)}
    sides = (parse_whole(key, fields[key]) if key in fields else n for key, n in measured.items())
    return check_size(Size(*sides))


def _rows(lines: list[str], name: str, size: Size) -> list[str]:
    """Return a section's rows, without its comments and without any words after the last row."""
    rows: list[str] = []
    for line in lines:
        is_row = len(line) == size.width and set(line) <= _CELLS[name].keys()
        if is_row or (len(rows) < size.height and not line.startswith("#")):
            rows.append(line)
    return rows
