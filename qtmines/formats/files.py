"""Reading a file that someone else made: its bytes, within a limit, and its text."""

import codecs
import re
import stat
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from qtmines.formats.problem import QT_TRANSLATE_NOOP, Problem

MAX_MEGABYTES = 32
MAX_BYTES = MAX_MEGABYTES * 2**20
MAX_REPLAY_MEGABYTES = 256
"""For our own replays, which are known by how they begin."""
_REPLAY_START = re.compile(rb'(?:\xef\xbb\xbf)?\s*\{\s*"format"\s*:\s*"qtmines-replay"')
_START_BYTES = 100

_MISSING = QT_TRANSLATE_NOOP("Problem", "There is no such file.")
_NOT_A_FILE = QT_TRANSLATE_NOOP("Problem", "This is a folder or a device, not a file.")
_UNREADABLE = QT_TRANSLATE_NOOP("Problem", "The file cannot be read: {reason}.")
_UNWRITABLE = QT_TRANSLATE_NOOP("Problem", "The file cannot be written: {reason}.")
_TOO_LARGE = QT_TRANSLATE_NOOP("Problem", "The file is too large: the limit is {limit} MB.")
_EMPTY = QT_TRANSLATE_NOOP("Problem", "The file is empty.")
_BINARY = QT_TRANSLATE_NOOP("Problem", "The file holds binary data, not a board or a replay.")

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x1f]")
_DOS_END_OF_FILE = "\x1a"


def read_bytes(path: Path) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise Problem(_NOT_A_FILE)
        with path.open("rb") as file:
            check_length(status.st_size, file.read(_START_BYTES))
        return path.read_bytes()
    except FileNotFoundError:
        raise Problem(_MISSING) from None
    except OSError as error:
        raise Problem(_UNREADABLE, reason=error.strerror) from None


def write_bytes(path: Path, data: bytes) -> None:
    """Replace a file only once all of the new one is written."""
    partial = path.with_name(f"{path.name}.part")
    try:
        partial.write_bytes(data)
        partial.replace(path)
    except OSError as error:
        with suppress(OSError):
            partial.unlink()
        raise Problem(_UNWRITABLE, reason=error.strerror) from None


def read_stream(stream: BinaryIO) -> bytes:
    data = stream.read(_START_BYTES)
    data += stream.read(_limit(data) * 2**20 + 1 - len(data))
    check_length(len(data), data)
    return data


def _limit(start: bytes) -> int:
    return MAX_REPLAY_MEGABYTES if _REPLAY_START.match(start[:_START_BYTES]) else MAX_MEGABYTES


def check_length(length: int, start: bytes) -> None:
    """`start` is how the file begins."""
    if length > _limit(start) * 2**20:
        raise Problem(_TOO_LARGE, limit=_limit(start))
    if length == 0:
        raise Problem(_EMPTY)


def decode(data: bytes) -> str:
    """Text in any encoding that editors save, with `\\n` for every kind of line end."""
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    text = text.removesuffix(_DOS_END_OF_FILE)
    # In pieces, since one search of a long file would hold up the window.
    if any(_CONTROL_CHARACTER.search(text, at, at + 2**20) for at in range(0, len(text), 2**20)):
        raise Problem(_BINARY)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _encoding(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero half of each ASCII character.
    for zeros, encoding in ((data[1:4096:2], "utf-16-le"), (data[:4096:2], "utf-16-be")):
        if 2 * zeros.count(0) > len(zeros):
            return encoding
    return "utf-8"
