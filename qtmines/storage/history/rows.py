"""Turns a game into a row of the history, and defines which values a row may hold."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing

from qtmines.analysis.measures import COUNTED, MEASURES
from qtmines.analysis.report import OUT_OF_TIME, Report
from qtmines.analysis.verdict import VerdictKind
from qtmines.engine.daily import FIRST_DAY, LAST_DAY
from qtmines.engine.rules import NO_GUESS
from qtmines.formats import game_log, values
from qtmines.play.record import Record
from qtmines.storage.history.kinds import kind_id
from qtmines.storage.history.versions import MIGRATIONS
from qtmines.storage.migrations import migrated_copy

Row = dict[str, object]
VERDICTS = (OUT_OF_TIME, *(kind.value for kind in VerdictKind))
YEAR_3000 = values.YEAR_3000


def _game_columns() -> dict[str, bool]:
    with closing(migrated_copy(None, MIGRATIONS)) as database:
        return dict(database.execute("SELECT name, [notnull] FROM pragma_table_info('games')"))


COLUMNS = _game_columns()
"""The columns of `games` in their stored order, each with whether it must have a value."""
_STORED = [row.key for row in COUNTED if row.key in COLUMNS]


def _conditions() -> Iterator[str]:
    for column in ("ended_at", "played_at", "needless_guesses", "race_ms", *_STORED):
        is_whole = column not in MEASURES or MEASURES[column].unit.is_whole
        stored_as = "integer" if is_whole else "real"
        is_count = f"typeof({column}) = '{stored_as}' AND {column} BETWEEN 0 AND {YEAR_3000}"
        yield is_count if COLUMNS[column] else f"({column} IS NULL OR {is_count})"
    for column in ("won", "abandoned", "practice", "flagless", "restart", "imported", "studied"):
        yield f"{column} IN (0, 1)"
    yield "helped IN (0, practice) AND late IN (0, daily IS NOT NULL)"
    yield "claimed IN (0, imported) AND opening_loss IN (0, NOT won)"
    is_date = f"daily IS date(daily, '+0 days') AND daily BETWEEN '{FIRST_DAY}' AND '{LAST_DAY}'"
    yield f"(daily IS NULL OR {is_date})"
    yield "typeof(name) = 'text' AND typeof(token) = 'text'"
    yield "solved_bbbv <= bbbv AND NOT (won AND abandoned)"
    yield f"(verdict IS NULL OR verdict IN {VERDICTS})"
    yield f"(grade IS NULL OR grade IN {tuple(NO_GUESS)})"
    yield "(player IS NULL OR imported AND typeof(player) = 'text')"


IS_WRONG = f"(CASE WHEN {' AND '.join(_conditions())} THEN 0 ELSE 1 END)"
"""The SQL condition for a game with an impossible value, which is a sign of damage."""


def game_row(database: sqlite3.Connection, token: str, ended_at: int, report: Report) -> Row:
    measures = report.measures
    return {
        "token": token,
        "ended_at": ended_at,
        "kind": kind_id(database, report.kind),
        "name": report.name,
        "won": measures.result == "won",
        "abandoned": measures.result == "unfinished",
        "practice": report.practice,
        "helped": report.helped,
        "verdict": report.verdict,
        "imported": report.imported,
        "player": report.player if report.imported else None,
        "grade": report.grade,
        "daily": report.daily.day.isoformat() if report.daily else None,
        "late": bool(report.daily and report.daily.is_late),
        "race_ms": report.race_ms,
        "claimed": report.claimed,
        **figures_of(report),
    }


def figures_of(report: Report) -> Row:
    """Return the columns that can be worked out from a game's log. An older row may lack some."""
    counts = {key: report.measures[key] for key in _STORED}
    flags = {"restart": report.restart, "opening_loss": report.opening_loss}
    return {"played_at": report.played_at, **flags, **counts}


def insert_game(database: sqlite3.Connection, row: Row, log: bytes | None) -> None:
    """Insert a game's row and its log, unless a game has this token already."""
    columns, places = ", ".join(row), ", ".join("?" * len(row))
    added = database.execute(
        f"INSERT INTO games ({columns}) VALUES ({places}) ON CONFLICT (token) DO NOTHING",
        tuple(row.values()),
    )
    if added.rowcount and log is not None:
        database.execute(
            "INSERT OR REPLACE INTO logs (game, log) VALUES (?, ?)", (added.lastrowid, log)
        )


def pack_log(record: Record) -> bytes:
    return zlib.compress(game_log.write_log(record).encode())


def unpack_log(log: object) -> Record | None:
    """Read a compressed log, or return None if it cannot be unpacked. Bad JSON raises a Problem."""
    try:
        return game_log.read_log(zlib.decompress(log).decode()) if isinstance(log, bytes) else None
    except (ValueError, zlib.error):
        return None
