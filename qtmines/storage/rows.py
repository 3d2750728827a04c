"""A game as a row of the history, and what makes a row believable."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing

from qtmines.analysis.measures import COUNTED
from qtmines.analysis.report import OUT_OF_TIME, Report
from qtmines.analysis.verdict import VerdictKind
from qtmines.engine.rules import NO_GUESS
from qtmines.formats import game_log
from qtmines.play.record import Record
from qtmines.storage.history_versions import MIGRATIONS
from qtmines.storage.kinds import kind_id
from qtmines.storage.migrations import migrated_copy

Row = dict[str, object]
VERDICTS = (OUT_OF_TIME, *(kind.value for kind in VerdictKind))
YEAR_3000 = 32_503_680_000


def _game_columns() -> dict[str, bool]:
    with closing(migrated_copy(None, MIGRATIONS)) as database:
        return dict(database.execute("SELECT name, [notnull] FROM pragma_table_info('games')"))


COLUMNS = _game_columns()
"""Each column of `games` in its stored order, and whether it must have a value."""
_STORED = [row.key for row in COUNTED if row.key in COLUMNS]


def _conditions() -> Iterator[str]:
    for column in ("ended_at", "played_at", "needless_guesses", *_STORED):
        is_count = f"typeof({column}) = 'integer' AND {column} BETWEEN 0 AND {YEAR_3000}"
        yield is_count if COLUMNS[column] else f"({column} IS NULL OR {is_count})"
    for column in ("won", "abandoned", "practice", "flagless", "restart", "imported", "studied"):
        yield f"{column} IN (0, 1)"
    yield "typeof(name) = 'text' AND typeof(token) = 'text'"
    yield "solved_bbbv <= bbbv AND NOT (won AND abandoned)"
    yield f"(verdict IS NULL OR verdict IN {VERDICTS})"
    yield f"(grade IS NULL OR grade IN {tuple(NO_GUESS)})"
    yield "(player IS NULL OR imported AND typeof(player) = 'text')"


IS_WRONG = f"(CASE WHEN {' AND '.join(_conditions())} THEN 0 ELSE 1 END)"
"""A condition on `games`. SQLite has no checksums, so damage can show as a wrong value."""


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
        "flagless": report.flagless,
        "verdict": report.verdict,
        "imported": report.imported,
        "player": report.player if report.imported else None,
        "grade": report.grade,
        **figures_of(report),
    }


def figures_of(report: Report) -> Row:
    """What a log tells, of which an older row may lack some."""
    counts = {key: report.measures[key] for key in _STORED}
    return {"restart": report.restart, "played_at": report.played_at, **counts}


def insert_game(database: sqlite3.Connection, row: Row, log: bytes | None) -> None:
    """Does nothing if a game has this token already."""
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
    """None if it is damaged. Raises a Problem for one that is whole, but not understood."""
    try:
        return game_log.read_log(zlib.decompress(log).decode()) if isinstance(log, bytes) else None
    except (ValueError, zlib.error):
        return None
