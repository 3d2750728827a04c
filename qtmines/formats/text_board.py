"""Boards as text, one row a line: layouts, and positions as a player sees them."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from qtmines.engine import masks
from qtmines.engine.grid import MAX_SIDE, Size
from qtmines.engine.layout import Layout
from qtmines.engine.visible import Position
from qtmines.formats.problem import QT_TRANSLATE_NOOP, Problem, excerpt
from qtmines.formats.values import check_mines, check_size

_NO_ROWS = QT_TRANSLATE_NOOP(
    "Problem", "There is no board in this text. A row is made of these symbols: {symbols}"
)
_BAD_SYMBOL = QT_TRANSLATE_NOOP(
    "Problem", "Line {line}: “{symbol}” is not a cell. A row is made of these symbols: {symbols}"
)
_RAGGED = QT_TRANSLATE_NOOP(
    "Problem", "Line {line}: this row has a length of {found}, but line {first} has {expected}."
)
_TOO_WIDE = QT_TRANSLATE_NOOP("Problem", "Line {line}: the row is longer than {limit} cells.")
_TOO_TALL = QT_TRANSLATE_NOOP("Problem", "Line {line}: the board has more than {limit} rows.")
_IS_POSITION = QT_TRANSLATE_NOOP(
    "Problem",
    "This is a position, which does not say where the mines are. "
    "A layout has * for a mine and . for a safe cell.",
)

_MAX_TITLE_LINES = 100
# Skips comments, and the ``` fences that a chat program puts around a board.
_CONTENT = re.compile(r"^[^\S\n]*+([^#`\s][^#\n]*)", re.MULTILINE)
_SEPARATORS = dict.fromkeys(map(ord, ' \t\v\f,;"\ufeff\u200b'))
_TOTAL = re.compile(r"MINES[:=]?(-?\d{1,30})")
_WORD = re.compile(r"[^\W\d_F]{2}")
_AS_POSITION = str.maketrans("?*X!", "..FF")


class _Line(NamedTuple):
    number: int
    symbols: str


def read_layout(text: str) -> Layout:
    lines = _lines(text)
    if any(_TOTAL.fullmatch(line.symbols) for line in lines) and "*" not in text:
        raise Problem(_IS_POSITION)
    size, cells = _grid(lines, "*.")
    layout = Layout(size, masks.where(cells, b"*"))
    check_mines(size, layout.mines)
    return layout


def write_position(position: Position) -> str:
    rows = "\n".join(position.rows()).translate(_AS_POSITION)
    return f"mines: {position.mines}\n{rows}\n"


def _lines(text: str) -> list[_Line]:
    """The lines that hold something, up to just past the most that a board can have."""
    return list(islice(_each_line(text), _MAX_TITLE_LINES + MAX_SIDE + 1))


def _each_line(text: str) -> Iterator[_Line]:
    number, counted_to = 1, 0
    for content in _CONTENT.finditer(text):
        number += text.count("\n", counted_to, content.start())
        counted_to = content.start()
        # NFKC undoes a word processor's "…" for three dots, and no-break spaces.
        if symbols := unicodedata.normalize("NFKC", content[1]).translate(_SEPARATORS):
            yield _Line(number, symbols.upper())


def _grid(lines: list[_Line], alphabet: str) -> tuple[Size, bytes]:
    listed = " ".join(alphabet)
    strangers = dict.fromkeys(map(ord, alphabet))
    rows = _without_title(lines, strangers)
    if not rows:
        raise Problem(_NO_ROWS, symbols=listed)
    first, width = rows[0].number, len(rows[0].symbols)
    for height, (number, symbols) in enumerate(rows, 1):
        if bad := symbols.translate(strangers):
            raise Problem(_BAD_SYMBOL, line=number, symbol=excerpt(bad[0]), symbols=listed)
        if len(symbols) > MAX_SIDE:
            raise Problem(_TOO_WIDE, line=number, limit=MAX_SIDE)
        if len(symbols) != width:
            raise Problem(_RAGGED, line=number, found=len(symbols), first=first, expected=width)
        if height > MAX_SIDE:
            raise Problem(_TOO_TALL, line=number, limit=MAX_SIDE)
    size = check_size(Size(width, len(rows)))
    return size, "".join(row.symbols for row in rows).encode("ascii")


def _without_title(lines: list[_Line], strangers: dict[int, None]) -> list[_Line]:
    """Drop the title, but keep a first row with a typing mistake, so that it is reported."""
    for index, (_, symbols) in enumerate(lines[: _MAX_TITLE_LINES + 1]):
        foreign = len(symbols.translate(strangers))
        fits_board = len(symbols) == len(lines[-1].symbols)
        has_words = _WORD.search(symbols) is not None
        mostly_cells = 2 * foreign <= len(symbols)
        if not foreign or (mostly_cells and (fits_board or not has_words)):
            return lines[index:]
    return []
