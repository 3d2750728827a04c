"""Turns bytes into text."""

import re
from collections.abc import Iterable

from qtmines.formats.problem import QT_TRANSLATE_NOOP, Problem

_BINARY = QT_TRANSLATE_NOOP("Problem", "The file holds binary data, not a board or a replay.")
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x1f]")
_DOS_END_OF_FILE = "\x1a"


def likeliest_encoding(data: bytes, encodings: Iterable[str]) -> str:
    """Return the encoding that fits the bytes best, or UTF-8 if they look like binary data."""
    import chardet  # It takes 30 ms to load, and the window's own process seldom needs it.

    found = chardet.detect(data, include_encodings=encodings, max_bytes=len(data) + 1)
    return found["encoding"] or "utf-8"


def decode(data: bytes) -> str:
    """Return a file's text, with `\\n` for every kind of line end. Refuses binary data."""
    sample = data if len(data) >= 10 else 3 * data  # chardet sees no UTF-16 in fewer bytes.
    text = data.decode(likeliest_encoding(sample, _ENCODINGS), errors="replace")
    text = text.removesuffix(_DOS_END_OF_FILE)
    if _CONTROL_CHARACTER.search(text):
        raise Problem(_BINARY)
    return text.replace("\r\n", "\n").replace("\r", "\n")
