"""Reads the file that a command is given, or standard input for `-`."""

import sys
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import TypeVar

from qtmines.formats.files import read_bytes, read_stream
from qtmines.formats.problem import Problem

T = TypeVar("T")


def read(name: str, reader: Callable[[bytes, str], T]) -> T:
    """Pass a file's bytes and suffix to `reader`, and put the file's name in any Problem."""
    try:
        data = _standard_input() if name == "-" else read_bytes(Path(name))
        return reader(data, Path(name).suffix.lower())
    except Problem as problem:
        raise problem.about("standard input" if name == "-" else name) from None


def _standard_input() -> bytes:
    try:
        return read_stream(sys.stdin.buffer if sys.stdin else BytesIO())
    except OSError as error:
        raise Problem("It cannot be read: {reason}.", reason=error.strerror) from None
