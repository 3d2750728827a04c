"""JSON whose bulk is a few long lists of short rows, read and written a piece at a time.

One call of the `json` module holds Python's lock to its end, which would freeze the window for
seconds, and makes objects of every row at once.
"""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

_PIECE_CHARACTERS = 50_000
_PIECE_ROWS = 2000
_END_OF_ROW = re.compile(r"\]\s*[,\]]")
_END_OF_LIST = re.compile(r"\]\s*\]")


def dumps(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def write(fields: dict[str, Any], lists: dict[str, Iterable[object]]) -> str:
    parts = [dumps(fields)[:-1]]
    for name, rows in lists.items():
        remaining, pieces = iter(rows), []
        while piece := list(islice(remaining, _PIECE_ROWS)):
            pieces.append(dumps(piece)[1:-1])
        parts += [f',"{name}":[', ",".join(pieces), "]"]
    return "".join([*parts, "}"])


def read(text: str, names: Iterable[str]) -> Any:
    """The lists of these names may be iterators. Reading either can raise ValueError."""
    lists = {}
    for name in names if len(text) > _PIECE_CHARACTERS else ():
        # A quote inside a string has a backslash before it, so this can only be a key.
        if start := re.search(rf'"{name}"\s*:\s*\[(?=\s*\[)', text):
            pieces, stop = _cut(text, start.end())
            lists[name] = _rows(pieces)
            text = text[: start.end()] + text[stop:]
    data = json.loads(text)
    return data | lists if isinstance(data, dict) else data


def _cut(text: str, start: int) -> tuple[list[str], int]:
    """The rows of a list in pieces, and the place of the bracket that ends it."""
    pieces: list[str] = []
    while True:
        cut = _END_OF_ROW.search(text, start + _PIECE_CHARACTERS)
        if last := _END_OF_LIST.search(text, start, cut.end() if cut else len(text)):
            return [*pieces, text[start : last.start() + 1]], last.end() - 1
        if cut is None:
            raise ValueError("The list has no end.")
        pieces.append(text[start : cut.start() + 1])
        start = cut.end()


def _rows(pieces: list[str]) -> Iterator[Any]:
    for piece in pieces:
        yield from json.loads(f"[{piece}]")
