"""Every game that has ended."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from qtmines.analysis.measures import COUNTED, MEASURES, Measures, Shown, shown_in
from qtmines.analysis.report import Entry, Report
from qtmines.formats.problem import QT_TRANSLATE_NOOP, Problem
from qtmines.play.record import Record
from qtmines.storage.database import Damaged, faults, is_read_only
from qtmines.storage.history_versions import MIGRATIONS
from qtmines.storage.kinds import are_kinds_sound, read_kind
from qtmines.storage.migrations import begin_after_backup, migrate, migrated_copy, version_of
from qtmines.storage.rows import COLUMNS, IS_WRONG, game_row, insert_game, pack_log, unpack_log
from qtmines.storage.selection import HERE, RANKED, Selection

VERSION = len(MIGRATIONS)
_WAIT_S = 20
_NO_LOG = QT_TRANSLATE_NOOP("Problem", "The moves of this game are damaged, or have been cleared.")


def measure_sql(key: str) -> str:
    """A measure as an expression over `games`. It is NULL if a column that it needs is missing."""
    return MEASURES[key].sql(COLUMNS)


ORDERS = {
    "date": ("ended_at",),
    "kind": ("cells", "kind"),
    "result": ("won", "NOT abandoned", "NOT restart", "NOT practice"),
    **{row.key: (measure_sql(row.key),) for row in shown_in(Shown.LIST)},
    "rank": (f"NOT ({RANKED})", "time_ms"),
    "verdict": ("verdict",),
    "needless_guesses": ("needless_guesses",),
}


class History:
    """Each call opens and closes the file, so any thread or process may make one."""

    def __init__(self, data_folder: Path) -> None:
        self.path = data_folder / "history.sqlite"

    @contextmanager
    def connect(self, writing: bool = False) -> Iterator[sqlite3.Connection]:
        """One transaction. Reading changes no file: an older one is migrated in a copy."""
        opened = self._open_to_write() if writing else self._open_to_read()
        with faults(self.path), opened as database, database:
            if writing:
                database.execute("BEGIN IMMEDIATE")
            yield database

    @contextmanager
    def lock(self) -> Iterator[None]:
        """Keeps other writers out. The history's own lock is of no use once it is damaged."""
        path = self.path.with_name("history.lock")
        path.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileNotFoundError):
            if path.stat().st_size:
                os.truncate(path, 0)
        with closing(sqlite3.connect(path, timeout=_WAIT_S, isolation_level=None)) as database:
            database.execute("PRAGMA journal_mode = MEMORY")
            database.execute("BEGIN IMMEDIATE")
            yield

    def check(self) -> None:
        """Migrate the file, and raise if it is newer, or damaged anywhere but in its logs."""
        with faults(self.path):
            if self._exists() and not is_read_only(self.path):
                with self._open_to_write():
                    pass
        with self.connect() as database:
            self._verify(database, "integrity_check(kinds)", "integrity_check(games)")

    def examine(self) -> list[Entry]:
        """Every game by date, after a search of the whole file for damage."""
        with self.connect() as database:
            self._verify(database, "integrity_check")
            return self.select(database, "1 ORDER BY ended_at, games.id")

    def add(self, token: str, ended_at: int, record: Record, report: Report) -> bool:
        """Returns whether it is the best time of its kind. A token is only ever added once."""
        measures, log = report.measures, pack_log(record)
        with self.connect(writing=True) as database:
            if not are_kinds_sound(database):
                raise Damaged(self.path)
            row = game_row(database, token, ended_at, report)
            rivals, values = Selection(HERE, report.kind).sql(database)
            best = self.select(database, f"{rivals} AND {RANKED} ORDER BY time_ms LIMIT 1", *values)
            insert_game(database, row, log)
        is_faster = all(measures.time_ms < entry.report.measures.time_ms for entry in best)
        return report.is_ranked and not report.imported and is_faster

    def entries(
        self,
        order: str = "date",
        descending: bool = False,
        selection: Selection | None = None,
        page: range | None = None,
    ) -> list[Entry]:
        direction = " DESC" if descending else ""
        keys = ", ".join(key + direction for key in (*ORDERS[order], "games.id"))
        limits = (len(page), page.start) if page else (-1, 0)
        with self.connect() as database:
            condition, values = (selection or Selection()).sql(database)
            # To sort bare ids is far quicker than to sort rows, each checked for damage.
            ids = (
                "SELECT games.id FROM games"
                + (" JOIN kinds ON kinds.id = kind" if order == "kind" else "")
                + f" WHERE {condition} ORDER BY {keys} LIMIT ? OFFSET ?"
            )
            return self.select(database, f"games.id IN ({ids}) ORDER BY {keys}", *values, *limits)

    def select(self, database: sqlite3.Connection, condition: str, *values: object) -> list[Entry]:
        counts = ", ".join(measure_sql(row.key) for row in COUNTED)
        rows = database.execute(
            f"SELECT {IS_WRONG}, fields, games.id, ended_at, abandoned, name, won, practice,"
            " flagless, verdict, restart, imported, player, played_at, grade, needless_guesses,"
            f" {counts} FROM games JOIN kinds ON kinds.id = kind WHERE {condition}",
            values,
        )
        with closing(rows):
            return [self._entry(*row) for row in rows]

    def record(self, game: int) -> Record:
        with self.connect() as database:
            row = database.execute("SELECT log FROM logs WHERE game = ?", (game,)).fetchone()
        record = unpack_log(row[0]) if row else None
        if record is None:
            raise Problem(_NO_LOG)
        return record

    def clear(self) -> Path:
        """Empty the history, and return where its backup is."""
        with faults(self.path), self._open_to_write() as database, database:
            backup = begin_after_backup(database, self.path)
            for table in ("logs", "games", "kinds"):
                database.execute(f"DELETE FROM {table}")
        return backup

    def _entry(self, is_wrong: int, fields: object, *row: Any) -> Entry:
        game, ended_at, abandoned, name, won, practice, flagless, verdict, *rest = row
        restart, imported, player, played_at, grade, needless_guesses, *counts = rest
        kind = read_kind(fields)
        if is_wrong or kind is None:
            raise Damaged(self.path)
        measures = Measures("won" if won else "lost", tuple(counts))
        report = Report(
            kind,
            name,
            measures,
            bool(practice),
            bool(flagless),
            verdict,
            restart=bool(restart),
            imported=bool(imported),
            player=player,
            played_at=played_at,
            grade=grade,
        )
        return Entry(game, ended_at, bool(abandoned), report, needless_guesses)

    def _verify(self, database: sqlite3.Connection, *checks: str) -> None:
        wrong = f"SELECT 1 FROM games WHERE {IS_WRONG} OR kind NOT IN (SELECT id FROM kinds)"
        if (
            any(database.execute(f"PRAGMA {check}").fetchall() != [("ok",)] for check in checks)
            or not are_kinds_sound(database)
            or database.execute(f"{wrong} LIMIT 1").fetchall()
        ):
            raise Damaged(self.path)

    def _exists(self) -> bool:
        """`Path.exists` may call a file missing that is only out of reach."""
        try:
            self.path.stat()
        except FileNotFoundError:
            return False
        return True

    def _connection(self) -> closing[sqlite3.Connection]:
        return closing(sqlite3.connect(self.path, timeout=_WAIT_S, isolation_level=None))

    @contextmanager
    def _open_to_read(self) -> Iterator[sqlite3.Connection]:
        with ExitStack() as stack:
            version, database = 0, None
            if self._exists():
                database = stack.enter_context(self._connection())
                database.execute("BEGIN")
                version = version_of(database, self.path, MIGRATIONS)
            if database is None or version < VERSION:
                copy = migrated_copy(database if version else None, MIGRATIONS)
                database = stack.enter_context(closing(copy))
            yield database

    @contextmanager
    def _open_to_write(self) -> Iterator[sqlite3.Connection]:
        with self.lock(), self._connection() as database:
            # No other copy writes now, so these are what a kill has left.
            for partial in self.path.parent.glob(f"{self.path.name}.partial-*"):
                with suppress(OSError):
                    partial.unlink()
            database.execute("PRAGMA secure_delete = ON")  # Or salvage could undo a Clear.
            database.execute("PRAGMA cell_size_check = ON")  # Or a write could spread damage.
            migrate(database, self.path, MIGRATIONS)
            yield database
