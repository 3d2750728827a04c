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

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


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
    """Turn every way in which a database can fail into a Problem."""
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        if code in _DAMAGE:
            raise Damaged(path) from error
        kind = InUse if code == sqlite3.SQLITE_BUSY else Problem
        reason = os.strerror(errno.EACCES) if is_read_only(path) else error
        raise kind(_UNUSABLE, path=path.parent, reason=reason) from error
    except OSError as error:
        raise Problem(_UNUSABLE, path=path.parent, reason=error.strerror) from error


def is_read_only(path: Path) -> bool:
    return any(part.exists() and not os.access(part, os.W_OK) for part in (path, path.parent))


def has_schema(database: sqlite3.Connection, path: Path, version: int) -> bool:
    """False for an empty database. Raises for one that is newer, or is not ours."""
    found, tables = database.execute(
        "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
    ).fetchone()
    if found > version:
        raise Problem(_NEWER, path=path)
    if found < version and tables:
        raise Damaged(path)
    return bool(found == version)


def unused_name(path: Path, purpose: str) -> Path:
    """A name beside `path` that is free, and that the game will never open by itself."""
    stem = f"{path.name}.{purpose}-{datetime.now():%Y%m%d-%H%M%S}"
    names = (path.with_name(f"{stem}-{number}" if number else stem) for number in count())
    return next(name for name in names if not name.exists())
