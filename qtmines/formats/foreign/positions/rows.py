"""Finds the rows of another program's board in a text, and translates their symbols into ours."""

from collections.abc import Sequence

from qtmines.engine.grid import MAX_SIDE, Size
from qtmines.formats.problem import QT_TRANSLATE_NOOP, Problem, excerpt

START_WITHIN = 10_000
"""How many characters a title, or the words of a chat, may take before the board begins."""
DIGITS = {digit: digit for digit in "012345678"}

_ROWS = QT_TRANSLATE_NOOP("Problem", "The board should have {expected} rows, but has {found}.")
_LENGTH = QT_TRANSLATE_NOOP("Problem", "Row {row} should have {expected} cells, but has {found}.")
_SYMBOL = QT_TRANSLATE_NOOP("Problem", "Row {row}: “{symbol}” is not a cell.")

_MOST_LINES = 4 * MAX_SIDE + 100
# These are spaces, a chat's code marks, and the parts of an emoji that are not its symbol.
_NOISE = dict.fromkeys(map(ord, " \t\xa0\u200b`\ufe0f\u20e3"))


def lines_of(text: str) -> list[str]:
    """Return the lines that are not blank, without spaces and without a chat's quoting."""
    lines = text.split("\n", _MOST_LINES)[:_MOST_LINES]
    return [tidy for line in lines if (tidy := line.translate(_NOISE).lstrip(">"))]


def cells_of(
    size: Size, rows: Sequence[Sequence[str]], symbols: dict[str, str], other: str = ""
) -> bytearray:
    """Translate rows into our cell symbols. An unknown one becomes `other`, or is refused."""
    if len(rows) != size.height:
        raise Problem(_ROWS, expected=size.height, found=len(rows))
    cells = bytearray()
    for number, row in enumerate(rows, 1):
        if len(row) != size.width:
            raise Problem(_LENGTH, row=number, expected=size.width, found=len(row))
        if not other and (strangers := set(row) - symbols.keys()):
            raise Problem(_SYMBOL, row=number, symbol=excerpt(min(strangers)))
        cells += "".join(symbols.get(symbol, other) for symbol in row).encode()
    return cells
