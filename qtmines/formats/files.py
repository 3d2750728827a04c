"""Reads files within a size limit, and writes them without risk to other files."""

import os
import re
import stat
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from qtmines.formats.problem import QT_TRANSLATE_NOOP, Problem

MAX_MEGABYTES = 32
MAX_REPLAY_MEGABYTES = 256
"""The size limit for qtmines' own replays, which are recognised by their first bytes."""
_REPLAY_START = re.compile(rb'(?:\xef\xbb\xbf)?\s*\{\s*"format"\s*:\s*"qtmines-replay"')
_START_BYTES = 100
_UMASK = os.umask(0o077)  # The umask can only be read by setting it.
os.umask(_UMASK)

_MISSING = QT_TRANSLATE_NOOP("Problem", "There is no such file.")
_NOT_A_FILE = QT_TRANSLATE_NOOP("Problem", "This is a folder or a device, not a file.")
_UNREADABLE = QT_TRANSLATE_NOOP("Problem", "The file cannot be read: {reason}.")
_UNWRITABLE = QT_TRANSLATE_NOOP("Problem", "The file cannot be written: {reason}.")
_TOO_LARGE = QT_TRANSLATE_NOOP("Problem", "The file is too large: the limit is {limit} MB.")
_EMPTY = QT_TRANSLATE_NOOP("Problem", "The file is empty.")


def read_bytes(path: Path) -> bytes:
    """Return a file's bytes. Raises a Problem if it is unreadable, empty or too large."""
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
    """Write a file. Any older one of that name is replaced only once all the data is written."""
    try:
        with temporary_beside(path) as partial:
            partial.write_bytes(data)
            partial.replace(path)
    except OSError as error:
        raise Problem(_UNWRITABLE, reason=error.strerror) from None


@contextmanager
def temporary_beside(path: Path) -> Iterator[Path]:
    """Create an empty file with a unique name next to `path`, and delete it unless it is renamed.

    It has the permissions of any new file, since it is meant to become a permanent one.
    """
    handle, name = tempfile.mkstemp(prefix=f"{path.name[:40]}.partial-", dir=path.parent)
    os.close(handle)
    try:
        with suppress(OSError):  # Some file systems have no permissions.
            Path(name).chmod(0o666 & ~_UMASK)
        yield Path(name)
    finally:
        with suppress(OSError):
            Path(name).unlink()


def read_stream(stream: BinaryIO) -> bytes:
    data = stream.read(_START_BYTES)
    data += stream.read(_limit_mb(data) * 2**20 + 1 - len(data))
    check_length(len(data), data)
    return data


def _limit_mb(start: bytes) -> int:
    return MAX_REPLAY_MEGABYTES if _REPLAY_START.match(start[:_START_BYTES]) else MAX_MEGABYTES


def check_length(length: int, start: bytes) -> None:
    """Refuse a file that is empty or too large. `start` is its first bytes."""
    if length > _limit_mb(start) * 2**20:
        raise Problem(_TOO_LARGE, limit=_limit_mb(start))
    if length == 0:
        raise Problem(_EMPTY)
