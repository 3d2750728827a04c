"""A layout and its first cell as a code to paste into a chat."""

import base64
import re
import struct
import unicodedata
import zlib
from contextlib import suppress

from qtmines.engine.grid import Size
from qtmines.engine.layout import Layout
from qtmines.formats.packing import pack, unpack
from qtmines.formats.problem import QT_TRANSLATE_NOOP, Problem, excerpt
from qtmines.formats.values import check_mines, check_size

VERSION = 1

_NEWER = QT_TRANSLATE_NOOP("Problem", "This board code is from a newer version of qtmines.")
_BAD_LETTER = QT_TRANSLATE_NOOP("Problem", "“{symbol}” cannot be part of a board code.")
_MISTYPED = QT_TRANSLATE_NOOP(
    "Problem", "This board code is mistyped or cut short: its checksum does not match."
)
_TOO_LONG = QT_TRANSLATE_NOOP("Problem", "This board code does not fit the board that it names.")

_HEADER = struct.Struct(">HHI")
_IN_A_MESSAGE = re.compile(r"^[^#\n]*?\b(?=QTM\d-)", re.IGNORECASE | re.MULTILINE)
_MAX_WORDS_AFTER = 12
_NO_START = 0xFFFFFFFF
_MAX_LENGTH = 500_000
"""Twice what the largest board needs, to leave room for line breaks."""
# What chat and mail programs add: spaces of every kind, soft hyphens, quoting and code marks.
_NOISE = dict.fromkeys(map(ord, " \t\r\n\u00ad\u200b\u200c\u200d\u2028\u2060\ufeff-–>`\"'“”„"))
_START = re.compile(r"QTM(\d)")


def write_code(layout: Layout, start: int | None) -> str:
    size = layout.size
    body = _HEADER.pack(size.width, size.height, _NO_START if start is None else start)
    body += pack(layout)
    return f"QTM{VERSION}-{_spell(body + _checksum(body))}"


def is_code(text: str) -> bool:
    return bool(_START.match(_cleaned(text[:1000])) or _IN_A_MESSAGE.search(text[:1000]))


def read_code(text: str) -> tuple[Layout, int | None]:
    if len(text) > _MAX_LENGTH:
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
    """Words may stand around a code. Only its checksum can tell where it ends."""
    if start := _IN_A_MESSAGE.search(text):
        text = text[start.end() :]
    try:
        return _checked_body(_cleaned(text))
    except Problem:
        for words_after in range(1, _MAX_WORDS_AFTER + 1):
            with suppress(Problem):
                return _checked_body(_cleaned("".join(text.rsplit(maxsplit=words_after)[:1])))
        raise


def _checked_body(code: str) -> bytes:
    if (version := _START.match(code)) is None or int(version[1]) < 1:
        raise Problem(_MISTYPED)
    if int(version[1]) > VERSION:
        raise Problem(_NEWER)
    letters = code[version.end() :].rstrip(".,!?")
    if stranger := re.search("[^A-Z2-7]", letters):
        raise Problem(_BAD_LETTER, symbol=excerpt(stranger[0]))
    try:
        data = base64.b32decode(letters + "=" * (-len(letters) % 8))
    except ValueError:
        raise Problem(_MISTYPED) from None
    body, checksum = data[:-4], data[-4:]
    if len(body) < _HEADER.size or checksum != _checksum(body) or _spell(data) != letters:
        raise Problem(_MISTYPED)
    return body


def _cleaned(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_NOISE).upper()


def _spell(data: bytes) -> str:
    return base64.b32encode(data).decode().rstrip("=")


def _checksum(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(4, "big")
