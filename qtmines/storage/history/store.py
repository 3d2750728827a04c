"""Adds games to the history's file, reads them back, and checks the file for damage."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date
from pathlib import Path
from typing import Any

from qtmines.analysis.measures import COUNTED, MEASURES, Measures, Shown, shown_in
from qtmines.analysis.report import Entry, Report
from qtmines.formats.problem import QT_TRANSLATE_NOOP, Problem
from qtmines.play.record import Daily, Record
from qtmines.storage.database import Damaged, exists, faults, is_read_only, open_database
from qtmines.storage.history.kinds import are_kinds_sound, read_kind
from qtmines.storage.history.rows import (
    COLUMNS,
    IS_WRONG,
    game_row,
    insert_game,
    pack_log,
    unpack_log,
)
from qtmines.storage.history.selection import RANKED, Selection
from qtmines.storage.history.versions import MIGRATIONS
from qtmines.storage.migrations import begin_after_backup, migrate, open_to_read

VERSION = len(MIGRATIONS)
_WAIT_S = 20
_NO_LOG = QT_TRANSLATE_NOOP("Problem", "The moves of this game are damaged, or have been cleared.")


def measure_sql(key: str) -> str:
    """Return the SQL that computes a measure of a game. It gives NULL if a figure is missing."""
    return MEASURES[key].sql(COLUMNS)


ORDERS = {
    "date": ("ended_at",),
    "kind": ("cells", "kind"),
    "player": ("imported", "player COLLATE NOCASE"),
    "result": ("won", "NOT abandoned", "NOT restart", "NOT practice"),
    **{row.key: (measure_sql(row.key),) for row in shown_in(Shown.LIST)},
    "rank": (f"NOT ({RANKED})", "time_ms"),
    "verdict": ("opening_loss", "verdict"),
    "needless_guesses": ("needless_guesses",),
}


class History:
    """The file of finished games. Each call opens and closes it, so any thread may use it."""

    def __init__(self, data_folder: Path) -> None:
        self.path = data_folder / "history.sqlite"

    @property
    def has_file(self) -> bool:
        """Whether the file exists. It is made when the first game is added."""
        return os.path.exists(self.path)  # noqa: PTH110  Path.exists raises in a locked folder.

    @contextmanager
    def connect(self, writing: bool = False) -> Iterator[sqlite3.Connection]:
        """Open the history for one transaction. Reading never changes or creates the file."""
        opened = self._open_to_write() if writing else open_to_read(self.path, MIGRATIONS, _WAIT_S)
        with faults(self.path), opened as database, database:
            if writing:
                database.execute("BEGIN IMMEDIATE")
            yield database

    @contextmanager
    def lock(self) -> Iterator[None]:
        """Keep other writers out with a lock file, which works even if the history is damaged."""
        path = self.path.with_name("history.lock")
        path.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileNotFoundError):
            if path.stat().st_size:
                os.truncate(path, 0)
        with open_database(path, _WAIT_S) as database:
            database.execute("PRAGMA journal_mode = MEMORY")
            database.execute("BEGIN IMMEDIATE")
            yield

    def check(self) -> None:
        """Migrate the history, and raise if it is too new or damaged. Logs are not checked."""
        with faults(self.path):
            if exists(self.path) and not is_read_only(self.path):
                with self._open_to_write():
                    pass
        with self.connect() as database:
            self._verify(database, "integrity_check(kinds)", "integrity_check(games)")

    def examine(self) -> list[Entry]:
        """Check the whole file for damage, and return every game in order of date."""
        with self.connect() as database:
            self._verify(database, "integrity_check")
            return self.select(database, "1 ORDER BY ended_at, games.id")

    def add(self, token: str, ended_at: int, record: Record, report: Report) -> None:
        """Add a game, unless the history has one with this token already."""
        log = pack_log(record)
        with self.connect(writing=True) as database:
            if not are_kinds_sound(database):
                raise Damaged(self.path)
            insert_game(database, game_row(database, token, ended_at, report), log)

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
            # The ids are sorted first, since sorting whole rows makes a late page ten times slower.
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
            " verdict, restart, imported, player, played_at, grade, needless_guesses,"
            f" helped, daily, late, race_ms, opening_loss, claimed, {counts}"
            f" FROM games JOIN kinds ON kinds.id = kind WHERE {condition}",
            values,
        )
        return [self._entry(*row) for row in rows]

    def record(self, game: int) -> Record:
        with self.connect() as database:
            row = database.execute("SELECT log FROM logs WHERE game = ?", (game,)).fetchone()
        record = unpack_log(row[0]) if row else None
        if record is None:
            raise Problem(_NO_LOG)
        return record

    def clear(self) -> Path:
        """Back the history up, empty it, and return the backup's path."""
        with faults(self.path), self._open_to_write() as database, database:
            backup = begin_after_backup(database, self.path)
            for table in ("logs", "games", "kinds"):
                database.execute(f"DELETE FROM {table}")
        return backup

    def _entry(self, is_wrong: int, fields: object, *row: Any) -> Entry:
        game, ended_at, abandoned, name, won, practice, verdict, *rest = row
        restart, imported, player, played_at, grade, needless_guesses, helped, *rest = rest
        daily, late, race_ms, opening_loss, claimed, *counts = rest
        kind = read_kind(fields)
        if is_wrong or kind is None:
            raise Damaged(self.path)
        measures = Measures("won" if won else "lost", tuple(counts))
        report = Report(
            kind,
            name,
            measures,
            bool(practice),
            verdict,
            restart=bool(restart),
            imported=bool(imported),
            player=player,
            played_at=played_at,
            grade=grade,
            helped=bool(helped),
            daily=Daily(date.fromisoformat(daily), bool(late)) if daily else None,
            race_ms=race_ms,
            opening_loss=bool(opening_loss),
            claimed=bool(claimed),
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

    @contextmanager
    def _open_to_write(self) -> Iterator[sqlite3.Connection]:
        with self.lock(), open_database(self.path, _WAIT_S) as database:
            # We hold the lock, so any temporary files were left by a run that was killed.
            for partial in self.path.parent.glob(f"{self.path.name}.partial-*"):
                with suppress(OSError):
                    partial.unlink()
            database.execute("PRAGMA secure_delete = ON")  # So salvage cannot undo a Clear.
            database.execute("PRAGMA cell_size_check = ON")  # So a write cannot spread damage.
            migrate(database, self.path, MIGRATIONS)
            yield database
