"""Every game that has ended."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any

from qtmines.analysis.measures import COUNTED, MEASURES, Measures, Shown, shown_in
from qtmines.analysis.report import Entry, Report
from qtmines.formats import game_log
from qtmines.formats.problem import QT_TRANSLATE_NOOP, Problem
from qtmines.play.record import Kind, Record
from qtmines.storage.database import Damaged, faults, has_schema, unused_name

VERSION = 1
_SCHEMA = f"""
    BEGIN IMMEDIATE;
    CREATE TABLE IF NOT EXISTS kinds (
        id INTEGER PRIMARY KEY, fields TEXT NOT NULL UNIQUE, cells INTEGER NOT NULL
    );
    CREATE TABLE IF NOT EXISTS games (
        id INTEGER PRIMARY KEY, token TEXT NOT NULL UNIQUE, ended_at INTEGER NOT NULL,
        kind INTEGER NOT NULL REFERENCES kinds, name TEXT NOT NULL,
        won INTEGER NOT NULL, abandoned INTEGER NOT NULL, practice INTEGER NOT NULL,
        flagless INTEGER NOT NULL, time_ms INTEGER NOT NULL, bbbv INTEGER NOT NULL,
        solved_bbbv INTEGER NOT NULL, clicks INTEGER NOT NULL, verdict TEXT
    );
    CREATE INDEX IF NOT EXISTS games_by_date ON games (ended_at);
    CREATE INDEX IF NOT EXISTS games_by_outcome ON games (practice, kind, won, verdict);
    CREATE INDEX IF NOT EXISTS wins_by_time ON games (kind, time_ms, flagless, solved_bbbv, clicks)
        WHERE won AND NOT practice;
    CREATE TABLE IF NOT EXISTS logs (game INTEGER PRIMARY KEY REFERENCES games, log BLOB NOT NULL);
    PRAGMA user_version = {VERSION};
    COMMIT;
"""
_WAIT_S = 20
_YEAR_3000 = 32_503_680_000
_NO_LOG = QT_TRANSLATE_NOOP("Problem", "The moves of this game are damaged, or have been cleared.")


def _empty() -> sqlite3.Connection:
    database = sqlite3.connect(":memory:", isolation_level=None)
    database.executescript(_SCHEMA)
    return database


def _game_columns() -> dict[str, bool]:
    """Each column of `games`, and whether it must have a value."""
    with closing(_empty()) as database:
        return dict(database.execute("SELECT name, [notnull] FROM pragma_table_info('games')"))


_COLUMNS = _game_columns()
_STORED = [row.key for row in COUNTED if row.key in _COLUMNS]
_MAY_BE_NULL = [not _COLUMNS.get(row.key) for row in COUNTED]


def measure_sql(key: str) -> str:
    """A measure as an expression over `games`. It is NULL if a column that it needs is missing."""
    return MEASURES[key].sql(_COLUMNS)


ORDERS = {
    "date": ("ended_at",),
    "kind": ("cells", "kind"),
    "result": ("won", "NOT abandoned", "NOT practice"),
    **{row.key: (measure_sql(row.key),) for row in shown_in(Shown.LIST)},
}


class History:
    """Each call opens and closes the file, so any thread or process may make one."""

    def __init__(self, data_folder: Path) -> None:
        self.path = data_folder / "history.sqlite"

    @contextmanager
    def connect(self, writing: bool = False) -> Iterator[sqlite3.Connection]:
        """One transaction. Reading a history that does not exist yet creates no file."""
        with faults(self.path), closing(self._open(writing)) as database, database:
            database.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            yield database

    def check(self) -> None:
        """Raise if the file is newer, or so damaged that it does not open."""
        with self.connect():
            pass

    def add(self, token: str, ended_at: int, record: Record, report: Report) -> bool:
        """Returns whether it is the best time of its kind. A token is only ever added once."""
        measures, fields = report.measures, kind_text(report.kind)
        won, abandoned = measures.result == "won", measures.result == "unfinished"
        log = zlib.compress(game_log.write_log(record).encode())
        with self.connect(writing=True) as database:
            cells = report.kind.rules.size.cells
            database.execute("INSERT OR IGNORE INTO kinds VALUES (NULL, ?, ?)", (fields, cells))
            [kind] = database.execute("SELECT id FROM kinds WHERE fields = ?", (fields,)).fetchone()
            [best_ms] = database.execute(
                "SELECT min(time_ms) FROM games WHERE kind = ? AND won AND NOT practice", (kind,)
            ).fetchone()
            row = {
                "token": token,
                "ended_at": ended_at,
                "kind": kind,
                "name": report.name,
                "won": won,
                "abandoned": abandoned,
                "practice": report.practice,
                "flagless": report.flagless,
                "verdict": report.verdict,
                **{key: measures[key] for key in _STORED},
            }
            columns, places = ", ".join(row), ", ".join(f":{column}" for column in row)
            added = database.execute(
                f"INSERT OR IGNORE INTO games ({columns}) VALUES ({places})", row
            )
            if added.rowcount:
                database.execute("INSERT INTO logs VALUES (?, ?)", (added.lastrowid, log))
        return won and not report.practice and (best_ms is None or measures.time_ms < best_ms)

    def entries(
        self,
        order: str = "date",
        descending: bool = False,
        flagless_wins: bool = False,
        page: range | None = None,
    ) -> list[Entry]:
        direction = " DESC" if descending else ""
        keys = ", ".join(key + direction for key in (*ORDERS[order], "games.id"))
        condition = "won AND flagless" if flagless_wins else "1"
        limits = (len(page), page.start) if page else (-1, 0)
        with self.connect() as database:
            return self.select(database, f"{condition} ORDER BY {keys} LIMIT ? OFFSET ?", *limits)

    def select(self, database: sqlite3.Connection, condition: str, *values: object) -> list[Entry]:
        counts = ", ".join(measure_sql(row.key) for row in COUNTED)
        rows = database.execute(
            "SELECT games.id, ended_at, abandoned, fields, name, won, practice, flagless, verdict,"
            f" {counts} FROM games JOIN kinds ON kinds.id = kind WHERE {condition}",
            values,
        )
        try:
            return [_entry(*row) for row in rows]
        except (Problem, TypeError):
            raise Damaged(self.path) from None

    def record(self, game: int) -> Record:
        with self.connect() as database:
            row = database.execute("SELECT log FROM logs WHERE game = ?", (game,)).fetchone()
        try:
            return game_log.read_log(zlib.decompress(row[0]).decode())
        except (TypeError, ValueError, zlib.error):
            raise Problem(_NO_LOG) from None

    def clear(self) -> Path:
        """Empty the history, and return where its backup is."""
        backup = unused_name(self.path, "backup")
        # The write lock keeps out any game that another copy would add after the backup.
        with self.connect(writing=True) as database:
            with closing(sqlite3.connect(self.path, _WAIT_S)) as reader:
                reader.execute("VACUUM INTO ?", (str(backup),))
            for table in ("logs", "games", "kinds"):
                database.execute(f"DELETE FROM {table}")
        return backup

    def _open(self, writing: bool) -> sqlite3.Connection:
        if writing:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        if writing or self.path.exists():
            with ExitStack() as on_failure:
                database = sqlite3.connect(self.path, _WAIT_S, isolation_level=None)
                on_failure.callback(database.close)
                is_ready = has_schema(database, self.path, VERSION)
                if writing and not is_ready:
                    database.executescript(_SCHEMA)
                if writing or is_ready:
                    on_failure.pop_all()
                    return database
        return _empty()


def kind_text(kind: Kind) -> str:
    return game_log.dump(game_log.kind_fields(kind))


@lru_cache(maxsize=256)
def _kind(fields: str) -> Kind:
    return game_log.kind_from(game_log.load(fields))


def _is_count(value: object, may_be_null: bool = False) -> bool:
    if value is None:
        return may_be_null
    return isinstance(value, int) and 0 <= value < _YEAR_3000


def _entry(*row: Any) -> Entry:
    game, ended_at, abandoned, fields, name, won, practice, flagless, verdict, *counts = row
    are_texts = isinstance(name, str) and isinstance(verdict, str | None)
    if not (are_texts and _is_count(ended_at) and all(map(_is_count, counts, _MAY_BE_NULL))):
        raise TypeError  # SQLite has no checksums, so damage can show as a wrong value.
    measures = Measures("won" if won else "lost", tuple(counts))
    report = Report(_kind(fields), name, measures, bool(practice), bool(flagless), verdict)
    return Entry(game, ended_at, bool(abandoned), report)
