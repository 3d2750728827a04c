"""What the two kinds of database share: their place, their version and their faults."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from itertools import count
from pathlib import Path

from qtmines.formats.problem import QT_TRANSLATE_NOOP, Problem

_DAMAGED = QT_TRANSLATE_NOOP("Problem", "{path} is damaged.")
_SET_ASIDE = QT_TRANSLATE_NOOP(
    "Problem", "A file of saved games was damaged. It has been set aside as {path}."
)
_NEWER = QT_TRANSLATE_NOOP(
    "Problem", "{path} is from a newer version of qtmines, and has been left untouched."
)
_UNUSABLE = QT_TRANSLATE_NOOP("Problem", "Games cannot be kept in {path}: {reason}.")

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_OUR_MISTAKES = (
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CONSTRAINT,
    sqlite3.SQLITE_MISMATCH,
    sqlite3.SQLITE_MISUSE,
    sqlite3.SQLITE_RANGE,
)
# Damage that comes without a code of its own, from SQLite and from Python.
_DAMAGE_TEXTS = ("unsupported file format", "Could not decode to UTF-8")
_NO_VERSION = 10_000
"""A version as high as this is damage."""


class Damaged(Problem):
    def __init__(self, path: Path) -> None:
        super().__init__(_DAMAGED, path=path)
        self.path = path

    def set_aside(self) -> Problem:
        """Move the file out of the way, and return what to tell the player."""
        aside = unused_name(self.path, "damaged")
        with faults(self.path):
            for suffix in ("-wal", "-journal", ""):
                if (part := Path(f"{self.path}{suffix}")).exists():
                    part.rename(f"{aside}{suffix}")
        return Problem(_SET_ASIDE, path=aside)


class InUse(Problem):
    """Another running copy of the game holds the file."""


@contextmanager
def faults(path: Path) -> Iterator[None]:
    """Turn every way in which a database can fail into a Problem. A mistake in our SQL is none."""
    try:
        yield
    except UnicodeDecodeError as error:  # SQLite's message quotes the damaged bytes.
        raise Damaged(path) from error
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_MISUSE) & 0xFF
        if code in _DAMAGE or str(error).startswith(_DAMAGE_TEXTS):
            raise Damaged(path) from error
        if code in _OUR_MISTAKES:
            raise
        if code == sqlite3.SQLITE_READONLY and header_forbids_writing(path):
            raise Damaged(path) from error
        kind = InUse if code == sqlite3.SQLITE_BUSY else Problem
        reason = os.strerror(errno.EACCES) if is_read_only(path) else error
        raise kind(_UNUSABLE, path=path.parent, reason=reason) from error
    except OSError as error:
        raise Problem(_UNUSABLE, path=path.parent, reason=error.strerror) from error


def header_forbids_writing(path: Path) -> bool:
    """Damage that no reading shows. Closing the file drops this program's locks on it."""
    try:
        with path.open("rb") as file:
            return file.read(19)[18:] > b"\2"
    except OSError:
        return False


def is_read_only(path: Path) -> bool:
    """Never raises, unlike `Path.exists` in a folder that may not be entered."""
    parts = (path, path.parent)
    return any(os.access(part, os.F_OK) and not os.access(part, os.W_OK) for part in parts)


def refuse_newer(path: Path, found: int, latest: int) -> None:
    if latest < found < _NO_VERSION:
        raise Problem(_NEWER, path=path)


def read_version(database: sqlite3.Connection, path: Path, latest: int) -> int:
    """0 for an empty database. Raises for one that is newer, or is not ours."""
    found, tables = database.execute(
        "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
    ).fetchone()
    refuse_newer(path, found, latest)
    if not 0 <= found <= latest or (tables and not found):
        raise Damaged(path)
    return int(found)


def publish(partial: Path, path: Path) -> None:
    """Give a finished file its name, once all of it is on the disk."""
    with partial.open("r+b") as file:
        os.fsync(file.fileno())
    partial.replace(path)


def unused_name(path: Path, purpose: str) -> Path:
    """A name beside `path` that is free, and that the game will never open by itself."""
    stem = f"{path.name}.{purpose}-{datetime.now():%Y%m%d-%H%M%S}"
    names = (path.with_name(f"{stem}-{number}" if number else stem) for number in count())
    return next(name for name in names if not name.exists())
