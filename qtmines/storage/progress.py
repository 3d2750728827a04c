"""Stores the player's training: lessons done, drills, sprints, and own mistakes to practise."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from qtmines.analysis.patterns import PatternName
from qtmines.engine.grid import Size
from qtmines.engine.layout import Layout
from qtmines.formats.problem import Problem
from qtmines.play.record import Record
from qtmines.solver.probability import Contradiction, solve
from qtmines.storage.database import faults, open_database
from qtmines.storage.history.selection import IS_MINE
from qtmines.storage.history.store import History
from qtmines.storage.migrations import Migrations, migrate, open_to_read
from qtmines.training.dealing import MOST_CELLS, key_of, token_of
from qtmines.training.drills import Cause, Drill, with_a_wrong_answer
from qtmines.training.rounds import Attempt, Setup, due_again

_FIRST_TABLES = """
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
_DUE_MISTAKES = """
    SELECT key, pattern, width, mines, cells, cause FROM (
        SELECT *, rowid AS place, due_at = 0 AS is_new,
            cause = :pause AND (due_at = 0 OR streak > 0) AS can_wait
        FROM mistakes WHERE due_at <= :now AND pattern = coalesce(:pattern, pattern)
            AND is_own(key)
    )
    ORDER BY can_wait, row_number() OVER (
        PARTITION BY can_wait, is_new ORDER BY streak, due_at, cause, played_at DESC, place
    ), NOT is_new
    LIMIT :most
"""
_WAIT_S = 5


def _create_tables(database: sqlite3.Connection) -> None:
    for statement in _FIRST_TABLES.split(";"):
        database.execute(statement)


def _add_cause_and_date(database: sqlite3.Connection) -> None:
    for column in ("cause INTEGER NOT NULL DEFAULT 1", "played_at INTEGER NOT NULL DEFAULT 0"):
        database.execute(f"ALTER TABLE mistakes ADD COLUMN {column}")


def _add_sprints(database: sqlite3.Connection) -> None:
    database.execute(
        "CREATE TABLE sprints (at INTEGER NOT NULL, pattern TEXT, flags INTEGER NOT NULL,"
        " expert INTEGER NOT NULL, solved INTEGER NOT NULL)"
    )


MIGRATIONS: Migrations = (_create_tables, _add_cause_and_date, _add_sprints)


class Progress:
    """The file of training progress. Each call opens and closes it, and skips damaged rows."""

    def __init__(self, data_folder: Path) -> None:
        self.path = data_folder / "progress.sqlite"
        self._history = History(data_folder)

    def lessons_done(self) -> set[str]:
        with self._reading() as database:
            return {name for [name] in database.execute("SELECT name FROM lessons")}

    def finish_lesson(self, name: str, now: int) -> None:
        with self._writing() as database:
            database.execute("INSERT OR REPLACE INTO lessons VALUES (?, ?)", (name, now))

    def attempts(self) -> list[Attempt]:
        found = []
        with self._reading() as database:
            rows = database.execute("SELECT * FROM attempts ORDER BY rowid")
            for at, pattern, solved, ms in rows:
                with suppress(ValueError, TypeError):
                    found.append(Attempt(int(at), PatternName(pattern), bool(solved), int(ms)))
        return found

    def add_attempt(self, attempt: Attempt, own_key: str | None) -> None:
        """Record a try at a drill. If it came from the player's mistake, schedule its repeat."""
        with self._writing() as database:
            database.execute(
                "INSERT INTO attempts VALUES (?, ?, ?, ?)",
                (attempt.at, attempt.pattern.value, attempt.solved, attempt.ms),
            )
            query = "SELECT CAST(streak AS INTEGER) FROM mistakes WHERE key = ?"
            for [streak] in database.execute(query, (own_key,)).fetchall():
                streak = max(streak, 0) + 1 if attempt.solved else 0
                change = streak, due_again(streak, attempt.at), own_key
                database.execute("UPDATE mistakes SET streak = ?, due_at = ? WHERE key = ?", change)

    def best_sprint(self, setup: Setup) -> int | None:
        """Return the most drills that a sprint with this setup has solved, if there was one."""
        with self._reading() as database:
            [best] = database.execute(
                "SELECT max(CAST(solved AS INTEGER)) FROM sprints"
                " WHERE pattern IS ? AND flags = ? AND expert = ?",
                setup,
            ).fetchone()
        return None if best is None else int(best)

    def add_sprint(self, setup: Setup, solved: int, now: int) -> None:
        with self._writing() as database:
            database.execute("INSERT INTO sprints VALUES (?, ?, ?, ?, ?)", (now, *setup, solved))

    def due(self, now: int, most: int, pattern: PatternName | None = None) -> list[Drill]:
        """Return the due drills from the player's mistakes, alternating new and repeated ones.

        The latest loss is the first new one. Drills from pauses come last, unless they were failed.
        """
        name = pattern and pattern.value
        wanted = {"now": now, "most": most, "pattern": name, "pause": Cause.PAUSE}
        with self._reading() as database:
            keys = [key for [key] in database.execute("SELECT key FROM mistakes")]
        strangers = _cut_from_strangers(self._history, keys)
        with self._reading() as database:
            database.create_function("is_own", 1, lambda key: key not in strangers)
            rows = database.execute(_DUE_MISTAKES, wanted).fetchall()
        return list(filter(None, (_drill(*row) for row in rows)))

    def add_mistakes(self, token: str, played_at: int | None, drills: list[Drill]) -> None:
        """Store the drills made from one game's mistakes, and mark that game as searched."""
        with self._writing() as database:
            database.execute("INSERT OR IGNORE INTO searched VALUES (?)", (token,))
            for drill in drills:
                board = drill.layout.size.width, drill.layout.mask, drill.cells
                database.execute(
                    "INSERT OR IGNORE INTO mistakes VALUES (?, ?, ?, ?, ?, 0, 0, ?, ?)",
                    (drill.own_key, drill.pattern.value, *board, drill.cause, played_at or 0),
                )

    def drop_mistakes(self, moves: Sequence[tuple[str, int]]) -> None:
        """Drop the drills cut from moves that were no mistakes, given by game token and place."""
        if moves and self.path.exists():
            keys = [(key_of(token, move), Cause.PAUSE) for token, move in moves]
            with self._writing() as database:
                database.executemany("DELETE FROM mistakes WHERE key = ? AND cause != ?", keys)

    def unsearched(self, most: int) -> Iterator[tuple[str, Record]]:
        """Yield the token and record of the player's latest games that were not yet searched."""
        with self._reading() as database:
            searched = {token for [token] in database.execute("SELECT token FROM searched")}
        with self._history.connect() as database:
            latest = database.execute(
                "SELECT games.id, token FROM games JOIN kinds ON kinds.id = kind"
                f" WHERE cells <= ? AND NOT abandoned AND {IS_MINE}"
                " ORDER BY ended_at DESC, games.id DESC LIMIT ?",
                (MOST_CELLS, len(searched) + most),
            ).fetchall()
        for game, token in [row for row in latest if row[1] not in searched][:most]:
            with suppress(Problem):
                yield token, self._history.record(game)

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        with faults(self.path), open_to_read(self.path, MIGRATIONS, _WAIT_S) as database:
            yield database

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        with faults(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with open_database(self.path, _WAIT_S) as database, database:
                migrate(database, self.path, MIGRATIONS)
                database.execute("BEGIN IMMEDIATE")
                yield database


def _cut_from_strangers(history: History, keys: list[str]) -> set[str]:
    """Return the keys of those drills that were cut from imported games which are not claimed."""
    query = f"SELECT 1 FROM games WHERE token = ? AND NOT {IS_MINE}"
    with history.connect() as database:
        return {key for key in keys if database.execute(query, (token_of(key),)).fetchall()}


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
            drill = Drill(layout, cells, PatternName(pattern), frozenset(), key, Cause(cause))
            if safe := solve(drill.position).safe:
                return replace(drill, cells=with_a_wrong_answer(cells, safe), safe=safe)
    return None
