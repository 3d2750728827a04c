"""Reads the board in a link of PTTACG's calculator, LlamaSweeper or JSMinesweeper.

A link is only read, never fetched. Its parameter `b` gives the size, and `m` the mines.
"""

import re
from itertools import accumulate
from urllib.parse import unquote

from qtmines.engine import masks
from qtmines.engine.grid import Size
from qtmines.engine.layout import Layout
from qtmines.formats.board_code import MAX_LENGTH
from qtmines.formats.problem import QT_TRANSLATE_NOOP, Problem
from qtmines.formats.values import check_mines, check_size

_MISFIT = QT_TRANSLATE_NOOP(
    "Problem", "This board link is mistyped or cut short: its mines do not fit its size."
)

_STANDARD_SIZES = {"1": Size(9, 9), "2": Size(16, 16), "3": Size(30, 16)}
_CELLS_PER_LETTER = 5
# A chat may break a link anywhere, so the patterns allow for the end of a line.
_SIZE = re.compile(r"[?&#]\n?b\n?=\n?([0-9\n]{1,16}(?=&)|[0-9]{1,12})")
_MINES = re.compile(r"[?&#]\n?m\n?=([0-9a-z\n]*)")


def is_link(text: str) -> bool:
    return _SIZE.search(_tidied(text)) is not None


def read_link(text: str) -> Layout | None:
    """Return the board of the first link in a text, or None if there is no link."""
    text = _tidied(text)
    sides = _SIZE.search(text)
    if sides is None:
        return None
    size = _size(sides[1].replace("\n", ""))
    length = -(-size.cells // _CELLS_PER_LETTER)
    query_start = max(text.rfind("?", 0, sides.start() + 1), 0)
    found = _MINES.search(text, query_start)
    lines = found[1].split() if found else []
    letters = "".join(lines)[:length]
    if length not in accumulate(map(len, lines)) or set(letters) & set("wxyz"):
        raise Problem(_MISFIT)
    bits = f"{int(letters, 32):0{_CELLS_PER_LETTER * length}b}"
    if "1" in bits[size.cells :]:
        raise Problem(_MISFIT)
    layout = Layout(size, masks.where(bits[: size.cells].encode(), b"1"))
    check_mines(size, layout.mines)
    return layout


def _size(digits: str) -> Size:
    half = len(digits) // 2
    stated = Size(int(digits[:half] or 0), int(digits[half:] or 0))
    return check_size(_STANDARD_SIZES.get(digits, stated))


def _tidied(text: str) -> str:
    """Return a text in lower case, without the escapes and quoting that a chat or a mail adds."""
    text = unquote(text[:MAX_LENGTH]).lower().replace("&amp;", "&").replace("\u200b", "")
    return "\n".join(line.strip("> \t") for line in text.splitlines())
