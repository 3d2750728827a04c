"""Brings a database to its latest version, one numbered step at a time."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import cache
from pathlib import Path
from secrets import token_hex

from qtmines.storage.database import Damaged, publish, read_version, unused_name

Migrations = tuple[Callable[[sqlite3.Connection], None], ...]
"""The first makes version 1 of an empty database. None may commit, as `executescript` does."""


def version_of(database: sqlite3.Connection, path: Path, migrations: Migrations) -> int:
    """Raises for a newer file, and for one that lacks a table or a column of its version.

    After this, a statement that SQLite does not understand is a mistake of ours.
    """
    version = read_version(database, path, len(migrations))
    for table, columns in _tables(migrations[:version]).items():
        if _columns(database, table)[: len(columns)] != columns:
            raise Damaged(path)
    return version


def migrate(database: sqlite3.Connection, path: Path, migrations: Migrations) -> None:
    """`database` is open on `path` with `isolation_level=None`, and in no transaction."""
    while True:
        with database:
            database.execute("BEGIN")
            version = version_of(database, path, migrations)
        if version == len(migrations):
            return
        # Another program may have taken the step meanwhile.
        if version:
            with database, _copy(database, path) as copy:
                if read_version(database, path, len(migrations)) == version:
                    publish(copy, unused_name(path, f"version-{version}"))
                    _step(database, migrations, version)
        else:
            with database:
                database.execute("BEGIN IMMEDIATE")
                if not read_version(database, path, len(migrations)):
                    for each in range(len(migrations)):
                        _step(database, migrations, each)


def migrated_copy(
    database: sqlite3.Connection | None, migrations: Migrations
) -> sqlite3.Connection:
    """A temporary database of the latest version, which is empty if there is none to copy."""
    copy = sqlite3.connect("", isolation_level=None)
    try:
        if database:
            database.backup(copy)
        [found] = copy.execute("PRAGMA user_version").fetchone()
        for version in range(found, len(migrations)):
            _step(copy, migrations, version)
    except BaseException:
        copy.close()
        raise
    return copy


def begin_after_backup(database: sqlite3.Connection, path: Path) -> Path:
    """Begin to write, and return a backup of all that the database holds at that moment."""
    with _copy(database, path) as copy:
        backup = unused_name(path, "backup")
        publish(copy, backup)
    return backup


@contextmanager
def _copy(database: sqlite3.Connection, path: Path) -> Iterator[Path]:
    """Begins a write transaction, and lends a file with all that the database then holds."""
    copy = path.with_name(f"{path.name}.partial-{token_hex()}")
    try:
        # SQLite copies nothing from a connection that writes, so the lock has to come second.
        while True:
            database.execute("BEGIN")
            copied = database.execute("PRAGMA data_version").fetchone()
            with closing(sqlite3.connect(copy)) as target:
                target.execute("PRAGMA journal_mode = OFF")
                database.backup(target)
            database.execute("COMMIT")
            database.execute("BEGIN IMMEDIATE")
            if database.execute("PRAGMA data_version").fetchone() == copied:
                break
            database.execute("ROLLBACK")
        yield copy
    finally:
        with suppress(OSError):
            copy.unlink()


def _step(database: sqlite3.Connection, migrations: Migrations, version: int) -> None:
    migrations[version](database)
    database.execute(f"PRAGMA user_version = {version + 1}")


@cache
def _tables(migrations: Migrations) -> dict[str, list[object]]:
    with closing(migrated_copy(None, migrations)) as database:
        tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {table: _columns(database, table) for [table] in tables}


def _columns(database: sqlite3.Connection, table: str) -> list[object]:
    return database.execute("SELECT * FROM pragma_table_info(?)", (table,)).fetchall()
