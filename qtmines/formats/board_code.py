"""Reads and writes board codes: a layout and its first cell, as letters to paste into a chat."""

import base64
import re
import struct
import unicodedata
import zlib
from itertools import islice

from qtmines.engine.grid import Size
from qtmines.engine.layout import Layout
from qtmines.formats.packing import pack, unpack
from qtmines.formats.problem import QT_TRANSLATE_NOOP, Problem
from qtmines.formats.values import check_mines, check_size

VERSION = 1

_NEWER = QT_TRANSLATE_NOOP("Problem", "This board code is from a newer version of qtmines.")
_BAD_LETTER = QT_TRANSLATE_NOOP("Problem", "“{symbol}” cannot be part of a board code.")
_MISTYPED = QT_TRANSLATE_NOOP(
    "Problem", "This board code is mistyped or cut short: its checksum does not match."
)
_TOO_LONG = QT_TRANSLATE_NOOP("Problem", "This board code does not fit the board that it names.")

_HEADER = struct.Struct(">HHI")
_MAX_TRIES = 10
_NO_START = 0xFFFFFFFF
MAX_LENGTH = 500_000
"""The longest text searched for a code: twice the largest code, to allow for line breaks."""
# Chat and mail programs add these spaces, quoting marks and code marks, so they are ignored.
_NOISE = dict.fromkeys(map(ord, " \t\r\n\u2028->`\"'“”„*_"))
_PREFIX = re.compile(r"(?<![A-Z])QTM\d-|^\W*QTM\d", re.IGNORECASE)
_START = re.compile(r"QTM(\d)(?=([A-Z2-7]*)(.?))")
_FEWEST_LETTERS = 20


def write_code(layout: Layout, start: int | None) -> str:
    size = layout.size
    body = _HEADER.pack(size.width, size.height, _NO_START if start is None else start)
    body += pack(layout)
    return f"QTM{VERSION}-{to_letters(body + zlib.crc32(body).to_bytes(4))}"


def is_code(text: str) -> bool:
    """Say whether the text holds a board code anywhere, even a mistyped one."""
    text = text[:MAX_LENGTH]
    starts = _START.finditer(without_noise(text))
    return bool(_PREFIX.search(_plain_dashes(text))) or any(
        len(start[2]) >= _FEWEST_LETTERS for start in starts
    )


def read_code(text: str) -> tuple[Layout, int | None]:
    if len(text) > MAX_LENGTH:
        raise Problem(_TOO_LONG)
    body = _find_body(text)
    width, height, start = _HEADER.unpack_from(body)
    size = check_size(Size(width, height))
    try:
        layout = unpack(size, body[_HEADER.size :])
    except ValueError:
        raise Problem(_TOO_LONG) from None
    if size.cells <= start < _NO_START:
        raise Problem(_TOO_LONG)
    check_mines(size, layout.mines)
    return layout, None if start == _NO_START else start


def _find_body(text: str) -> bytes:
    """Return the bytes of the first valid code in the text, ignoring any words around it."""
    problems = []
    for start in islice(_START.finditer(without_noise(text)), _MAX_TRIES):
        try:
            return _checked_body(int(start[1]), start[2], start[3])
        except Problem as problem:
            problems.append(problem)
    raise problems[0] if problems else Problem(_MISTYPED)


def _checked_body(version: int, letters: str, following: str) -> bytes:
    """Decode a board code's letters. Its checksum tells where it ends and any next word begins."""
    if version > VERSION:
        raise Problem(_NEWER)
    data = from_letters(letters)
    checksum = zlib.crc32(data[: _HEADER.size])
    for end in range(_HEADER.size, len(data) - 3):
        is_end = data[end : end + 4] == checksum.to_bytes(4, "big")
        if is_end and version and letters.startswith(to_letters(data[: end + 4])):
            return data[:end]
        checksum = zlib.crc32(data[end : end + 1], checksum)
    if following in ("0", "1", "8", "9"):
        raise Problem(_BAD_LETTER, symbol=following)
    raise Problem(_MISTYPED)


def without_noise(text: str) -> str:
    """Return a text in capitals, without what a chat adds to a code or puts into it."""
    return _plain_dashes(unicodedata.normalize("NFKC", text)).translate(_NOISE).upper()


def _plain_dashes(text: str) -> str:
    """Turn every kind of dash into a hyphen, and remove invisible format characters."""
    kinds = {"Pd": "-", "Cf": ""}
    table = {ord(symbol): kinds.get(unicodedata.category(symbol), symbol) for symbol in set(text)}
    return text.translate(table | {ord("\N{MINUS SIGN}"): "-"})


def to_letters(data: bytes) -> str:
    return base64.b32encode(data).decode().rstrip("=")


def from_letters(letters: str) -> bytes:
    """Decode any count of Base32 letters. The result is filled with zeros to five bytes."""
    return base64.b32decode(letters + "A" * (-len(letters) % 8))
