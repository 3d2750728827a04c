"""The files that a command is given."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from qtmines.formats.files import MAX_BYTES, check_length, read_bytes
from qtmines.formats.problem import Problem

T = TypeVar("T")


def read(name: str, reader: Callable[[bytes, str], T]) -> T:
    """What `reader` makes of a file's bytes and suffix. Any Problem names the file."""
    try:
        data = _standard_input() if name == "-" else read_bytes(Path(name))
        return reader(data, Path(name).suffix.lower())
    except Problem as problem:
        raise problem.about("standard input" if name == "-" else name) from None


def _standard_input() -> bytes:
    try:
        data = sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b""
    except OSError as error:
        raise Problem("It cannot be read: {reason}.", reason=error.strerror) from None
    check_length(len(data))
    return data
