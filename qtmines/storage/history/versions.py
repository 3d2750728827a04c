"""Defines the history's schema as a series of migrations. A released one must never change."""

import re
import sqlite3
import zlib

from qtmines.storage.history.kinds import kind_key, read_kind
from qtmines.storage.migrations import Migrations

_FIRST_TABLES = """
    CREATE TABLE kinds (
        id INTEGER PRIMARY KEY, fields TEXT NOT NULL UNIQUE, cells INTEGER NOT NULL
    );
    CREATE TABLE games (
        id INTEGER PRIMARY KEY, token TEXT NOT NULL UNIQUE, ended_at INTEGER NOT NULL,
        kind INTEGER NOT NULL REFERENCES kinds, name TEXT NOT NULL,
        won INTEGER NOT NULL, abandoned INTEGER NOT NULL, practice INTEGER NOT NULL,
        flagless INTEGER NOT NULL, time_ms INTEGER NOT NULL, bbbv INTEGER NOT NULL,
        solved_bbbv INTEGER NOT NULL, clicks INTEGER NOT NULL, verdict TEXT
    );
    CREATE TABLE logs (game INTEGER PRIMARY KEY REFERENCES games, log BLOB NOT NULL)
"""
_SECOND_INDEXES = """
    CREATE UNIQUE INDEX kinds_by_key ON kinds (key);
    CREATE INDEX IF NOT EXISTS games_by_date ON games (ended_at);
    CREATE INDEX IF NOT EXISTS games_by_outcome ON games (practice, kind, won, verdict);
    CREATE INDEX IF NOT EXISTS wins_by_time ON games (kind, time_ms, flagless, solved_bbbv, clicks)
        WHERE won AND NOT practice;
    CREATE INDEX games_by_source ON games (
        imported, player, kind, ended_at, id,
        practice, restart, won, flagless, verdict, time_ms, solved_bbbv, clicks, needless_guesses
    )
"""
"""The indexes of version 2. A version 1 file may have some of them already."""
_SECOND_COLUMNS = (
    *(f"{flag} INTEGER NOT NULL DEFAULT 0" for flag in ("restart", "imported", "studied")),
    *("player TEXT", "played_at INTEGER", "grade TEXT", "needless_guesses INTEGER"),
    *(f"{count} INTEGER" for count in ("left", "right", "chord", "wasted", "openings")),
)
_COUNTED = """
    practice, restart, won, flagless, verdict, opening_loss, claimed, helped,
    time_ms, bbbv, solved_bbbv, clicks, needless_guesses
"""
_SIXTH_INDEXES = f"""
    DROP INDEX IF EXISTS games_by_source;
    CREATE INDEX games_by_source ON games (imported, player, kind, ended_at, id, {_COUNTED});
    CREATE INDEX own_games ON games (ended_at, id, imported, kind, {_COUNTED})
        WHERE claimed OR NOT imported
"""
"""The indexes of version 6. They hold all that the statistics count, so that no row is read."""
ESTIMATE_RESTARTS = """
    UPDATE games SET restart = 1
    WHERE abandoned = 1 AND openings IS NULL AND (solved_bbbv - 1) * 10 < bbbv
"""
"""SQL that marks old abandoned games as restarts if little was solved, until logs are read."""
JUDGE_MISTAKES_AGAIN = """
    UPDATE games SET studied = 0
    WHERE needless_guesses > 0 OR verdict IN ('needless_guess', 'wrong_flag')
"""
_HELP_MOVE = re.compile(rb'\[\d+,"(hint|explain|odds|share)",')


def _create_tables(database: sqlite3.Connection) -> None:
    for statement in _FIRST_TABLES.split(";"):
        database.execute(statement)


def _give_kinds_keys(database: sqlite3.Connection) -> None:
    """Give each kind its key, and merge kinds with equal keys. A damaged kind gets none."""
    database.execute("ALTER TABLE kinds ADD COLUMN key TEXT")
    first_with: dict[str, int] = {}
    for number, fields in database.execute("SELECT id, fields FROM kinds ORDER BY id").fetchall():
        if kind := read_kind(fields):
            key = kind_key(kind)
            if first_with.setdefault(key, number) == number:
                database.execute("UPDATE kinds SET key = ? WHERE id = ?", (key, number))
            else:
                same = (first_with[key], number)
                database.execute("UPDATE games SET kind = ? WHERE kind = ?", same)
                database.execute("DELETE FROM kinds WHERE id = ?", (number,))


def _migrate_to_version_2(database: sqlite3.Connection) -> None:
    _give_kinds_keys(database)
    for column in _SECOND_COLUMNS:
        database.execute(f"ALTER TABLE games ADD COLUMN {column}")
    for statement in (ESTIMATE_RESTARTS, *_SECOND_INDEXES.split(";")):
        database.execute(statement)


def mark_helped_games(database: sqlite3.Connection) -> None:
    """Mark each practice game as helped if its log has a move of help."""
    logs = database.execute("SELECT id, log FROM games JOIN logs ON game = id WHERE practice")
    helped = [(game,) for game, log in logs if _has_help(log)]
    database.executemany("UPDATE games SET helped = 1 WHERE id = ?", helped)


def _has_help(log: object) -> bool:
    """Search a log's text for help, since parsing every log would hold up a long history."""
    try:
        return isinstance(log, bytes) and _HELP_MOVE.search(zlib.decompress(log)) is not None
    except zlib.error:
        return False


def _migrate_to_version_3(database: sqlite3.Connection) -> None:
    database.execute("ALTER TABLE games ADD COLUMN helped INTEGER NOT NULL DEFAULT 0")
    mark_helped_games(database)
    database.execute(
        "CREATE INDEX helped_games ON games (imported, player, kind, ended_at, restart, won)"
        " WHERE helped"
    )


def _migrate_to_version_4(database: sqlite3.Connection) -> None:
    """Add the count of forgiven mines, and have the mistakes judged again, for sealed sets."""
    database.execute("ALTER TABLE games ADD COLUMN forgiven INTEGER NOT NULL DEFAULT 0")
    database.execute(JUDGE_MISTAKES_AGAIN)


def _migrate_to_version_5(database: sqlite3.Connection) -> None:
    """Add the columns of daily boards and races."""
    for column in ("daily TEXT", "late INTEGER NOT NULL DEFAULT 0", "race_ms INTEGER"):
        database.execute(f"ALTER TABLE games ADD COLUMN {column}")
    # Salvage tells indexes apart by their shape, and would take a date alone for a token.
    database.execute("CREATE INDEX daily_games ON games (daily, imported) WHERE daily IS NOT NULL")


def _migrate_to_version_6(database: sqlite3.Connection) -> None:
    """Add a speed player's measures and the claims, and have every game studied again for them."""
    flags = (f"{flag} INTEGER NOT NULL DEFAULT 0" for flag in ("opening_loss", "claimed"))
    for column in ("zini INTEGER", "stnb REAL", "path REAL", "time_split TEXT", *flags):
        database.execute(f"ALTER TABLE games ADD COLUMN {column}")
    for statement in ("UPDATE games SET studied = 0", *_SIXTH_INDEXES.split(";")):
        database.execute(statement)


MIGRATIONS: Migrations = (
    _create_tables,
    _migrate_to_version_2,
    _migrate_to_version_3,
    _migrate_to_version_4,
    _migrate_to_version_5,
    _migrate_to_version_6,
)
