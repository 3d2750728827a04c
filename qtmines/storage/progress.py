"""What the player has learnt: lessons done, drills tried, and their own mistakes as drills."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from qtmines.analysis.patterns import Name
from qtmines.engine.grid import Size
from qtmines.engine.layout import Layout
from qtmines.formats.problem import Problem
from qtmines.play.record import Record
from qtmines.solver.probability import Contradiction, solve
from qtmines.storage.database import faults
from qtmines.storage.history import History
from qtmines.storage.migrations import Migrations, migrate, migrated_copy, version_of
from qtmines.training.dealing import MOST_CELLS
from qtmines.training.drills import Cause, Drill
from qtmines.training.rounds import Attempt, due_again

_FIRST = """
    CREATE TABLE lessons (name TEXT PRIMARY KEY, done_at INTEGER NOT NULL);
    CREATE TABLE attempts (
        at INTEGER NOT NULL, pattern TEXT NOT NULL, solved INTEGER NOT NULL, ms INTEGER NOT NULL
    );
    CREATE TABLE mistakes (
        key TEXT PRIMARY KEY, pattern TEXT NOT NULL, width INTEGER NOT NULL, mines BLOB NOT NULL,
        cells BLOB NOT NULL, streak INTEGER NOT NULL, due_at INTEGER NOT NULL
    );
    CREATE TABLE searched (token TEXT PRIMARY KEY)
"""
_DUE = """
    SELECT key, pattern, width, mines, cells, cause FROM (
        SELECT *, rowid AS place, due_at = 0 AS is_new,
            cause = :pause AND (due_at = 0 OR streak > 0) AS can_wait
        FROM mistakes WHERE due_at <= :now AND pattern = coalesce(:pattern, pattern)
    )
    ORDER BY can_wait, row_number() OVER (
        PARTITION BY can_wait, is_new ORDER BY streak, due_at, cause, played_at DESC, place
    ), NOT is_new
    LIMIT :most
"""
_WAIT_S = 5


def _create_tables(database: sqlite3.Connection) -> None:
    for statement in _FIRST.split(";"):
        database.execute(statement)


def _add_cause_and_date(database: sqlite3.Connection) -> None:
    for column in ("cause INTEGER NOT NULL DEFAULT 1", "played_at INTEGER NOT NULL DEFAULT 0"):
        database.execute(f"ALTER TABLE mistakes ADD COLUMN {column}")


MIGRATIONS: Migrations = (_create_tables, _add_cause_and_date)


class Progress:
    """Each call opens and closes the file. A row that makes no sense is passed over."""

    def __init__(self, data_folder: Path) -> None:
        self.path = data_folder / "progress.sqlite"

    def lessons_done(self) -> set[str]:
        with self._connect() as database:
            return {name for [name] in database.execute("SELECT name FROM lessons")}

    def finish_lesson(self, name: str, now: int) -> None:
        with self._connect(writing=True) as database:
            database.execute("INSERT OR REPLACE INTO lessons VALUES (?, ?)", (name, now))

    def attempts(self) -> list[Attempt]:
        found = []
        with self._connect() as database:
            for at, pattern, solved, ms in database.execute(
                "SELECT * FROM attempts ORDER BY rowid"
            ):
                with suppress(ValueError, TypeError):
                    found.append(Attempt(int(at), Name(pattern), bool(solved), int(ms)))
        return found

    def add_attempt(self, attempt: Attempt, own_key: str | None) -> None:
        """A mistake that is missed is due at once, and one that is solved ever later."""
        with self._connect(writing=True) as database:
            database.execute(
                "INSERT INTO attempts VALUES (?, ?, ?, ?)",
                (attempt.at, attempt.pattern.value, attempt.solved, attempt.ms),
            )
            query = "SELECT CAST(streak AS INTEGER) FROM mistakes WHERE key = ?"
            for [streak] in database.execute(query, (own_key,)).fetchall():
                streak = max(streak, 0) + 1 if attempt.solved else 0
                change = streak, due_again(streak, attempt.at), own_key
                database.execute("UPDATE mistakes SET streak = ?, due_at = ? WHERE key = ?", change)

    def due(self, now: int, most: int, pattern: Name | None = None) -> list[Drill]:
        """New ones, which are due from the time 0, take turns with those that come back.

        Of the new, the latest loss is first. A pause comes last, unless its drill was missed.
        """
        wanted = {
            "now": now,
            "most": most,
            "pattern": pattern and pattern.value,
            "pause": Cause.PAUSE,
        }
        with self._connect() as database:
            rows = database.execute(_DUE, wanted).fetchall()
        return list(filter(None, (_drill(*row) for row in rows)))

    def add_mistakes(self, token: str, played_at: int | None, drills: list[Drill]) -> None:
        """Those of one game, which is not searched again."""
        with self._connect(writing=True) as database:
            database.execute("INSERT OR IGNORE INTO searched VALUES (?)", (token,))
            database.executemany(
                "INSERT OR IGNORE INTO mistakes VALUES (?, ?, ?, ?, ?, 0, 0, ?, ?)",
                [
                    (
                        d.own_key,
                        d.pattern.value,
                        d.layout.size.width,
                        d.layout.mask,
                        d.cells,
                        d.cause,
                        played_at or 0,
                    )
                    for d in drills
                ],
            )

    def unsearched(self, history: History, most: int) -> Iterator[tuple[str, Record]]:
        """The latest games that have not been searched for mistakes, with their tokens."""
        with self._connect() as database:
            searched = {token for [token] in database.execute("SELECT token FROM searched")}
        with history.connect() as database:
            latest = database.execute(
                "SELECT games.id, token FROM games JOIN kinds ON kinds.id = kind"
                " WHERE cells <= ? AND NOT abandoned"
                " ORDER BY ended_at DESC, games.id DESC LIMIT ?",
                (MOST_CELLS, len(searched) + most),
            ).fetchall()
        for game, token in [row for row in latest if row[1] not in searched][:most]:
            with suppress(Problem):
                yield token, history.record(game)

    @contextmanager
    def _connect(self, writing: bool = False) -> Iterator[sqlite3.Connection]:
        """One transaction. Reading creates and changes no file."""
        with faults(self.path), ExitStack() as stack:
            if writing:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            database, version = None, 0
            if writing or self.path.exists():
                database = stack.enter_context(
                    closing(sqlite3.connect(self.path, timeout=_WAIT_S, isolation_level=None))
                )
                if writing:
                    migrate(database, self.path, MIGRATIONS)
                version = version_of(database, self.path, MIGRATIONS)
            if database is None or version < len(MIGRATIONS):
                database = stack.enter_context(
                    closing(migrated_copy(database if version else None, MIGRATIONS))
                )
            with database:
                database.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                yield database


def _drill(
    key: str, pattern: str, width: int, mines: bytes, cells: bytes, cause: int
) -> Drill | None:
    with suppress(ValueError, TypeError, ZeroDivisionError, Contradiction):
        layout = Layout(Size(width, len(mines) // width), mines)
        shown = zip(cells, layout.numbers, strict=True)
        if (
            set(mines) == {0, 1}
            and layout.size.cells == len(mines)
            and all(s in b".F" or s == n != ord("*") for s, n in shown)
        ):
            drill = Drill(layout, cells, Name(pattern), frozenset(), key, Cause(cause))
            return replace(drill, safe=safe) if (safe := solve(drill.position).safe) else None
    return None
