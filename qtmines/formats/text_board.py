"""Reads and writes boards as text, a row a line: layouts of mines, and what a player sees."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import dropwhile, islice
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
NO_TOTAL = (
    "A position needs its total of mines: give --mines, or a line like “mines: 99” above the rows."
)
_BAD_TOTAL = QT_TRANSLATE_NOOP(
    "Problem", "Line {line}: the total of mines needs a whole number, like “mines: 99”."
)
_SECOND_TOTAL = QT_TRANSLATE_NOOP(
    "Problem", "Line {line}: a second total of mines, after line {first}. A file has one position."
)

_LAYOUT_CELLS = "*."
_POSITION_CELLS = ".F?-012345678"
_MAX_TITLE_LINES = 100
# Skips comments, and the ``` fences that a chat program puts around a board.
_CONTENT = re.compile(r"^[^\S\n]*+([^#`\s][^#\n]*)", re.MULTILINE)
_SEPARATORS = dict.fromkeys(map(ord, ' \t\v\f,;"\ufeff\u200b'))
_DELIMITER = re.compile(r"[,;\t]")
# A table's "1.0" is one cell, not three.
_DECIMAL_CELL = re.compile(r'(?<![^\s,;"])(\d+)\.0+(?![^\s,;"])')
_FIELD = re.compile(r'[^\s,;"]+')
_TOTAL = re.compile(r"MINES[:=]?(-?\d{1,30})")
_MEANT_AS_TOTAL = re.compile(r"MINES([:=].*|[-+.\d]*)")
_WORD = re.compile(r"[^\W\d_F]{2}")
_AS_LAYOUT = bytes.maketrans(b"\0\1", b".*")
_AS_POSITION = str.maketrans("?*X!", "..FF")


class _Line(NamedTuple):
    number: int
    symbols: str
    text: str


def read_layout(text: str) -> Layout:
    lines = _lines(text)
    if any(_TOTAL.fullmatch(line.symbols) for line in lines) and "*" not in text:
        raise Problem(_IS_POSITION)
    size, cells = _grid(_without_title(lines, _LAYOUT_CELLS), _LAYOUT_CELLS)
    layout = Layout(size, masks.where(cells, b"*"))
    check_mines(size, layout.mines)
    return layout


def has_our_rows(text: str) -> bool:
    """Say whether some lines are rows of a layout or a position, even of a faulty one."""
    lines = (line.symbols for line in _lines(text))
    symbols = set().union(*(row for row in lines if not row.strip(_POSITION_CELLS + "*")))
    return "." in symbols and not symbols <= set(".?-")


def is_position(text: str) -> bool:
    """Say whether a text shows what a player sees, as opposed to where the mines are."""
    lines = [line.symbols for line in _lines(text)]
    rows = [row for row in lines if not row.strip(_POSITION_CELLS)]
    has_total = any(_TOTAL.fullmatch(line) for line in lines)
    has_number = any(row.strip(".F?-") for row in rows)
    has_covered = any(row.strip("012345678") for row in rows)
    has_mine = any("*" in line and not line.strip(_LAYOUT_CELLS + "012345678") for line in lines)
    return (has_total or (has_number and has_covered)) and not has_mine


def read_position(text: str, needs_total: bool = True) -> Position:
    """Read what a player sees. Without `needs_total`, a missing total of mines is read as 0."""
    lines = _lines(text)
    if not needs_total and not any(_MEANT_AS_TOTAL.fullmatch(line.symbols) for line in lines):
        size, cells = _grid(_without_title(lines, _POSITION_CELLS), _POSITION_CELLS)
        return Position(size, 0, bytearray(cells.replace(b"?", b".")))
    total, mines = _total(lines)
    place = lines.index(total)
    # Digits and dashes are cells here, so only the total tells a title like "2024" from a row.
    rows = lines[place + 1 :] or lines[:place]
    size, cells = _grid(list(dropwhile(_is_caption, rows)), _POSITION_CELLS)
    return Position(size, check_mines(size, mines), bytearray(cells.replace(b"?", b".")))


def write_layout(layout: Layout) -> str:
    text, width = layout.mask.translate(_AS_LAYOUT).decode("ascii"), layout.size.width
    return "".join(f"{text[start : start + width]}\n" for start in range(0, len(text), width))


def write_position(position: Position) -> str:
    rows = "\n".join(position.rows()).translate(_AS_POSITION)
    return f"mines: {position.mines}\n{rows}\n" if position.mines else f"{rows}\n"


def _lines(text: str) -> list[_Line]:
    """Return the lines that are not blank or comments. It stops once there are too many."""
    return list(islice(_each_line(text), _MAX_TITLE_LINES + MAX_SIDE + 1))


def _each_line(text: str) -> Iterator[_Line]:
    number, counted_to = 1, 0
    for content in _CONTENT.finditer(text):
        number += text.count("\n", counted_to, content.start())
        counted_to = content.start()
        # NFKC undoes a word processor's "…" for three dots, and no-break spaces.
        line = unicodedata.normalize("NFKC", content[1]).upper()
        if _DELIMITER.search(line):
            line = _DECIMAL_CELL.sub(r"\1", line)
        if symbols := line.translate(_SEPARATORS):
            yield _Line(number, symbols, line)


def _total(lines: list[_Line]) -> tuple[_Line, int]:
    totals = [(line, int(found[1])) for line in lines if (found := _TOTAL.fullmatch(line.symbols))]
    if len(totals) > 1:
        raise Problem(_SECOND_TOTAL, line=totals[1][0].number, first=totals[0][0].number)
    if totals:
        return totals[0]
    for number, symbols, _ in lines:
        if _MEANT_AS_TOTAL.fullmatch(symbols):
            raise Problem(_BAD_TOTAL, line=number)
    raise Problem(NO_TOTAL)


def _is_caption(line: _Line) -> bool:
    """Say whether a line is a heading or an underline, and not a row with a typing mistake."""
    fields = _FIELD.findall(line.text)
    cells = sum(len(field) == 1 and field in _POSITION_CELLS for field in fields)
    has_words = line.symbols[0].isalpha() and _WORD.search(line.symbols) is not None
    return (has_words and 2 * cells <= len(fields)) or not line.symbols.strip("=_~")


def _grid(rows: list[_Line], alphabet: str) -> tuple[Size, bytes]:
    listed = " ".join(alphabet)
    drop_cells = dict.fromkeys(map(ord, alphabet))
    if not rows:
        raise Problem(_NO_ROWS, symbols=listed)
    first, width = rows[0].number, len(rows[0].symbols)
    for height, (number, symbols, _) in enumerate(rows, 1):
        if bad := symbols.translate(drop_cells):
            raise Problem(_BAD_SYMBOL, line=number, symbol=excerpt(bad[0]), symbols=listed)
        if len(symbols) > MAX_SIDE:
            raise Problem(_TOO_WIDE, line=number, limit=MAX_SIDE)
        if len(symbols) != width:
            raise Problem(_RAGGED, line=number, found=len(symbols), first=first, expected=width)
        if height > MAX_SIDE:
            raise Problem(_TOO_TALL, line=number, limit=MAX_SIDE)
    size = check_size(Size(width, len(rows)))
    return size, "".join(row.symbols for row in rows).encode("ascii")


def _without_title(lines: list[_Line], alphabet: str) -> list[_Line]:
    """Drop any title above a board. A first row with a typing mistake stays, to be reported."""
    drop_cells = dict.fromkeys(map(ord, alphabet))
    for index, (_, symbols, _) in enumerate(lines[: _MAX_TITLE_LINES + 1]):
        foreign = len(symbols.translate(drop_cells))
        fits_board = len(symbols) == len(lines[-1].symbols)
        has_words = _WORD.search(symbols) is not None
        mostly_cells = 2 * foreign <= len(symbols)
        if not foreign or (mostly_cells and (fits_board or not has_words)):
            return lines[index:]
    return []
