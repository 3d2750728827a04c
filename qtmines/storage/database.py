"""Helps with any of the game's SQLite files: opening it, checking its version, naming faults."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any
from weakref import WeakSet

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
# These messages of SQLite and Python mean damage, although they have no such error code.
_DAMAGE_TEXTS = ("unsupported file format", "Could not decode to UTF-8")
_NO_VERSION = 10_000
"""A version number this high or higher is taken for damage, not for a newer release."""


class Damaged(Problem):
    def __init__(self, path: Path) -> None:
        super().__init__(_DAMAGED, path=path)
        self.path = path

    def set_aside(self) -> Problem:
        """Rename the damaged file, and return a message that tells the player its new name."""
        aside = unused_name(self.path, "damaged")
        with faults(self.path):
            for suffix in ("-wal", "-journal", ""):
                if (part := Path(f"{self.path}{suffix}")).exists():
                    part.rename(f"{aside}{suffix}")
        return Problem(_SET_ASIDE, path=aside)


class InUse(Problem):
    """Raised when another running copy of the game has locked the file."""


@contextmanager
def faults(path: Path) -> Iterator[None]:
    """Turn SQLite and file errors into Problems. Errors in our own SQL are raised unchanged."""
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


class _Connection(sqlite3.Connection):
    """A connection that lets go of its file when it is closed.

    A plain one holds the file for as long as a half-read cursor lives, as one does in the
    traceback of an error. Windows cannot rename or delete a file that is held.
    """

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._cursors: WeakSet[sqlite3.Cursor] = WeakSet()

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        self._cursors.add(cursor := self.cursor())
        return cursor.execute(sql, parameters)

    def close(self) -> None:
        while self._cursors:
            self._cursors.pop().close()
        super().close()


def connect(path: Path, wait_s: float) -> sqlite3.Connection:
    """Open a database in autocommit mode. It waits `wait_s` for another program's lock."""
    return sqlite3.connect(
        path, timeout=wait_s, isolation_level=None, check_same_thread=False, factory=_Connection
    )


def open_database(path: Path, wait_s: float) -> closing[sqlite3.Connection]:
    return closing(connect(path, wait_s))


def exists(path: Path) -> bool:
    """Say whether a file exists. Unlike `Path.exists`, it raises for one that is out of reach."""
    try:
        path.stat()
    except FileNotFoundError:
        return False
    return True


def header_forbids_writing(path: Path) -> bool:
    """Say whether damage to a database's header has made it read-only.

    This opens and closes the file, which drops any lock that this process has on it.
    """
    try:
        with path.open("rb") as file:
            return file.read(19)[18:] > b"\2"
    except OSError:
        return False


def is_read_only(path: Path) -> bool:
    """Say whether the file or its folder cannot be written to. It never raises."""
    parts = (path, path.parent)
    return any(os.access(part, os.F_OK) and not os.access(part, os.W_OK) for part in parts)


def refuse_newer(path: Path, found: int, latest: int) -> None:
    if latest < found < _NO_VERSION:
        raise Problem(_NEWER, path=path)


def read_version(database: sqlite3.Connection, path: Path, latest: int) -> int:
    """Return a database's version, or 0 if it is empty. Raises if it is newer or not ours."""
    found, tables = database.execute(
        "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
    ).fetchone()
    refuse_newer(path, found, latest)
    if not 0 <= found <= latest or (tables and not found):
        raise Damaged(path)
    return int(found)


def publish(partial: Path, path: Path) -> None:
    """Flush a finished temporary file to the disk, and then rename it to `path`."""
    with partial.open("r+b") as file:
        os.fsync(file.fileno())
    partial.replace(path)


def unused_name(path: Path, purpose: str) -> Path:
    """Return a free name for a copy of `path`, of the form NAME.PURPOSE-DATE."""
    stem = f"{path.name}.{purpose}-{datetime.now():%Y%m%d-%H%M%S}"
    names = (path.with_name(f"{stem}-{number}" if number else stem) for number in count())
    return next(name for name in names if not name.exists())
