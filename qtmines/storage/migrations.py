"""Brings a database to its latest version, one numbered step at a time."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import cache
from pathlib import Path

from qtmines.formats.files import temporary_beside
from qtmines.storage.database import (
    Damaged,
    exists,
    open_database,
    publish,
    read_version,
    unused_name,
)

Migrations = tuple[Callable[[sqlite3.Connection], None], ...]
"""The functions that each raise a database by one version, starting from empty. None may commit."""


def version_of(database: sqlite3.Connection, path: Path, migrations: Migrations) -> int:
    """Return a database's version. Raises if it is newer, or lacks a table or a column."""
    version = read_version(database, path, len(migrations))
    for table, columns in _tables(migrations[:version]).items():
        if _columns(database, table)[: len(columns)] != columns:
            raise Damaged(path)
    return version


def migrate(database: sqlite3.Connection, path: Path, migrations: Migrations) -> None:
    """Bring a database to its latest version, keeping a backup of each older version.

    `database` must be open on `path` in autocommit mode, and in no transaction.
    """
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
    """Return a temporary copy of a database at the latest version, or an empty one for None."""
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


@contextmanager
def open_to_read(path: Path, migrations: Migrations, wait_s: float) -> Iterator[sqlite3.Connection]:
    """Open a database at its latest version without changing or creating its file.

    An older file is migrated in a temporary copy, and a missing one reads as empty.
    """
    with ExitStack() as stack:
        version, database = 0, None
        if exists(path):
            database = stack.enter_context(open_database(path, wait_s))
            database.execute("BEGIN")
            version = version_of(database, path, migrations)
        if database is None or version < len(migrations):
            copy = migrated_copy(database if version else None, migrations)
            database = stack.enter_context(closing(copy))
        yield database


def begin_after_backup(database: sqlite3.Connection, path: Path) -> Path:
    """Back a database up, begin a write transaction, and return the backup's path."""
    with _copy(database, path) as copy:
        backup = unused_name(path, "backup")
        publish(copy, backup)
    return backup


@contextmanager
def _copy(database: sqlite3.Connection, path: Path) -> Iterator[Path]:
    """Begin a write transaction, and yield a temporary file with a copy of the database."""
    with temporary_beside(path) as copy:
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
