"""A game in progress, saved move by move.

Each game has a database of its own, which its program keeps locked. So two running copies never
wait for each other or mix their games, and the lock of one that was killed is gone with it.
"""

import shutil
import sqlite3
import time
import uuid
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from qtmines.formats import game_log
from qtmines.formats.problem import Problem
from qtmines.play.record import Record
from qtmines.storage.database import Damaged, InUse, faults, has_schema, is_read_only
from qtmines.storage.folder import UNFINISHED, unfinished_games

VERSION = 1
_SCHEMA = f"""
    PRAGMA journal_mode = WAL;
    BEGIN;
    CREATE TABLE IF NOT EXISTS steps (id INTEGER PRIMARY KEY, log TEXT NOT NULL, ended_at INTEGER);
    PRAGMA user_version = {VERSION};
    COMMIT;
"""
_STALE_S = 60


class Journal:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.ended_at: int | None = None
        """When the game was finished or abandoned. It then only waits to enter the history."""
        self._database: sqlite3.Connection | None = None
        self._has_layout: bool | None = None  # None until the header is saved.
        self._moves = self._pointer = 0
        self._saved: tuple[int, int, int | None] = (0, 0, None)

    @classmethod
    def new(cls, data_folder: Path) -> "Journal":
        """The name sorts by age. The file appears with the first save."""
        return cls(
            data_folder / UNFINISHED / f"{time.time_ns():020}-{uuid.uuid4().hex[:12]}.sqlite"
        )

    def save(self, record: Record, ended_at: int | None = None) -> None:
        """Append all that is new. After a failure, the next call catches up."""
        self.ended_at = ended_at
        if self._saved == (len(record.moves), record.elapsed_ms, ended_at):
            return
        moves, pointer = record.moves[self._moves :], record.pointer[self._pointer :]
        step = game_log.events(moves, pointer, record.elapsed_ms)
        if self._has_layout != (record.layout is not None):
            step |= game_log.header(record)
        with faults(self.path):
            (self._database or self._create()).execute(
                "INSERT INTO steps (log, ended_at) VALUES (?, ?)", (game_log.dump(step), ended_at)
            )
        self._note_saved(record)

    def claim(self) -> Record | None:
        """Lock the file and read it. None if it holds nothing yet."""
        if is_read_only(self.path):
            return self._read_copy()
        with faults(self.path):
            database = self._database = self._connect(wait_s=0)
            database.executescript("BEGIN EXCLUSIVE; COMMIT")
            if not has_schema(database, self.path, VERSION):
                return None
            steps = database.execute("SELECT log, ended_at FROM steps ORDER BY id").fetchall()
        if not steps:
            return None
        try:
            record = game_log.record_from(_joined([game_log.load(log) for log, _ in steps]))
        except (Problem, KeyError, TypeError):
            raise Damaged(self.path) from None
        self.ended_at = steps[-1][1]
        self._note_saved(record)
        return record

    def _read_copy(self) -> Record | None:
        """SQLite cannot read a write-ahead log in a folder that it cannot write to."""
        with faults(self.path), TemporaryDirectory() as folder:
            for part in self.path.parent.glob(f"{self.path.name}*"):
                shutil.copyfile(part, Path(folder, part.name))
            with closing(Journal(Path(folder, self.path.name))) as copy:
                record, self.ended_at = copy.claim(), copy.ended_at
        return record

    def close(self) -> None:
        if self._database:
            with suppress(sqlite3.Error):
                self._database.close()
        self._database = None

    def delete(self) -> None:
        self.close()
        with suppress(OSError):
            self.path.unlink()

    def _note_saved(self, record: Record) -> None:
        self._has_layout = record.layout is not None
        self._moves, self._pointer = len(record.moves), len(record.pointer)
        self._saved = (self._moves, record.elapsed_ms, self.ended_at)

    def _create(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        database = self._connect(wait_s=1)
        try:
            database.executescript(_SCHEMA)
        except sqlite3.Error:
            database.close()
            raise
        self._database = database
        return database

    def _connect(self, wait_s: float) -> sqlite3.Connection:
        database = sqlite3.connect(self.path, wait_s, isolation_level=None, check_same_thread=False)
        try:
            # A write that has reached the system outlives the program. Waiting for the disk as
            # well would cost every move milliseconds.
            database.executescript("PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = OFF")
        except sqlite3.Error:
            database.close()
            raise
        return database


def _joined(steps: list[game_log.Json]) -> game_log.Json:
    """Lists of events add up; any other field has its latest value."""
    log = {name: value for step in steps for name, value in step.items()}
    return log | {
        name: [row for step in steps for row in step[name]] for name in ("moves", "pointer")
    }


def claim_orphans(
    data_folder: Path, tell: Callable[[Problem], object]
) -> list[tuple[Journal, Record]]:
    """Of the games that no running copy holds: all that have ended, and the latest that has not."""
    claimed: list[tuple[Journal, Record]] = []
    for path in unfinished_games(data_folder):
        journal = Journal(path)
        record = _claim(journal, tell)
        has_unfinished = any(other.ended_at is None for other, _ in claimed)
        if record and (journal.ended_at is not None or not has_unfinished):
            claimed.append((journal, record))
        else:
            journal.close()
    return claimed


def _claim(journal: Journal, tell: Callable[[Problem], object]) -> Record | None:
    try:
        try:
            with faults(journal.path):
                is_stale = time.time() - journal.path.stat().st_mtime > _STALE_S
            record = journal.claim()
        except Damaged as damaged:
            journal.close()
            raise damaged.set_aside() from None
    except InUse:
        return None
    except Problem as problem:
        tell(problem)
        return None
    if record is None and is_stale:  # A fresh one may be another copy's, about to be written.
        journal.delete()
    return record
