"""Saves a game in progress, move by move.

Each game has its own database, which stays locked while it is played. So two running copies of
qtmines never wait for each other or mix their games.
"""

import operator
import os
import shutil
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from itertools import count, takewhile
from os import urandom
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from qtmines.engine.game import State
from qtmines.formats import game_log
from qtmines.formats.files import temporary_beside
from qtmines.formats.problem import Problem
from qtmines.play.record import Origin, Record, TimedMove, Unfinished
from qtmines.play.session import replayed
from qtmines.storage.database import Damaged, connect, faults, is_read_only, open_database, publish
from qtmines.storage.folder import UNFINISHED
from qtmines.storage.migrations import Migrations, migrate, version_of
from qtmines.storage.salvage.pages import Pages

Run = Callable[[Callable[[], Record | None]], Record | None]


def _create_steps(database: sqlite3.Connection) -> None:
    database.execute(
        "CREATE TABLE steps (id INTEGER PRIMARY KEY, log TEXT NOT NULL, ended_at INTEGER)"
    )


MIGRATIONS: Migrations = (_create_steps,)
_ENDED_AT = "CASE typeof(ended_at) WHEN 'integer' THEN ended_at END"
_WAIT_S = 0.05
"""How long to wait for a locked file. Another copy that only glances at it is done sooner."""
_MOST_EVENTS = 2000
"""The most moves, pointer steps or presses that are saved in one row."""
_CHECKPOINT_PAGES = 10_000
"""How long the write-ahead log grows before a move waits for the disk: some thousands of moves."""
_BLANK = "unfinished.blank"


def make_blank(data_folder: Path) -> None:
    """Make the empty file that the next new game will take. This waits for the disk."""
    path = data_folder / _BLANK
    with faults(path):
        data_folder.mkdir(parents=True, exist_ok=True)
        with temporary_beside(path) as partial_file:
            with open_database(partial_file, _WAIT_S) as database:
                _set_up(database, partial_file)
            publish(partial_file, path)


def _set_up(database: sqlite3.Connection, path: Path) -> None:
    database.execute("PRAGMA journal_mode = WAL")
    migrate(database, path, MIGRATIONS)


class SavedGame(NamedTuple):
    """A summary of a saved game, which is read without loading all of its moves."""

    path: Path
    game: Unfinished
    has_ended: bool
    has_begun: bool
    has_flags: bool
    is_from_replay: bool
    saved_at_ns: int


class Journal:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.ended_at: int | None = None
        """When the game ended, or None. An ended game only waits to enter the history."""
        self._database: sqlite3.Connection | None = None
        self._saved_header: tuple[bool, int | None] | None = None
        self._saved_counts = (0, 0, 0)
        self._saved: tuple[int, int, int | None] = (0, 0, None)

    @classmethod
    def new(cls, data_folder: Path) -> "Journal":
        """Return a journal for a new game. Its file is created by the first save."""
        return cls(data_folder / UNFINISHED / f"{time.time_ns():020}-{urandom(6).hex()}.sqlite")

    @property
    def is_open(self) -> bool:
        return self._database is not None

    def save(self, record: Record, ended_at: int | None = None) -> None:
        """Save all that is new in the record. After a failure, the next call catches up."""
        while not self.save_some(record, ended_at):
            pass

    def save_some(self, record: Record, ended_at: int | None = None) -> bool:
        """Save as much of what is new as takes a few milliseconds. Returns whether that was all."""
        self.ended_at = ended_at
        if self._saved == (len(record.moves), record.elapsed_ms, ended_at):
            return True
        at_move, at_pointer, at_press = self._saved_counts
        moves = record.moves[at_move : at_move + _MOST_EVENTS]
        pointer = record.pointer[at_pointer : at_pointer + _MOST_EVENTS]
        presses = record.presses[at_press : at_press + _MOST_EVENTS]
        reached = at_move + len(moves), at_pointer + len(pointer), at_press + len(presses)
        is_all = reached == _counts(record)
        elapsed_ms = moves[-1].at_ms if reached[0] < len(record.moves) else record.elapsed_ms
        step = game_log.events(moves, pointer, presses, elapsed_ms)
        step["saved_at_ns"] = time.time_ns()
        if self._saved_header != _header_state(record):
            step |= game_log.header(record)
        with faults(self.path):
            (self._database or self._create()).execute(
                "INSERT INTO steps (log, ended_at) VALUES (?, ?)",
                (game_log.dump(step), ended_at if is_all else None),
            )
        self._saved_header, self._saved_counts = _header_state(record), reached
        if is_all:
            self._note_saved(record)
        return is_all

    def claim(self, run: Run = operator.call) -> Record | None:
        """Lock the file and return its game, or None if the file is empty or gone.

        `run` calls the function that parses the rows, and may be a worker's `call`.
        """
        with faults(self.path):
            rows = list(self._steps("ORDER BY id"))
        if record := run(partial(_record_of, self.path, [log for log, _ in rows])):
            self.ended_at = rows[-1][1]
            self._note_saved(record)
        return record

    def append(self, move: TimedMove, saved_at_ns: int) -> None:
        """Add one move to a game that has not been loaded, and leave the file unlocked."""
        step = game_log.events([move], (), (), move.at_ms) | {"saved_at_ns": saved_at_ns}
        with closing(self), faults(self.path):
            if list(self._steps("LIMIT 1")) and self._database:
                self._database.execute("INSERT INTO steps (log) VALUES (?)", [game_log.dump(step)])

    def summary(self) -> SavedGame | None:
        """Describe the game from its first rows and its last, and leave the file unlocked."""
        record, last = None, game_log.Json()
        with closing(self), faults(self.path):
            for log, ended_at in self._steps("ORDER BY id"):
                record, self.ended_at = _with_step(self.path, record, log), ended_at
                if record.elapsed_ms:
                    break
            if record is None:
                return None
            with suppress(Problem, TypeError), faults(self.path):  # `claim` reports any damage.
                for log, ended_at in self._steps("ORDER BY id DESC LIMIT 1"):
                    self.ended_at, last = ended_at, game_log.load(log)
        elapsed_ms, saved_at_ns = (
            value if isinstance(value := last.get(name), int) else 0
            for name in ("elapsed_ms", "saved_at_ns")
        )
        game = None if record.elapsed_ms else replayed(record)
        return SavedGame(
            self.path,
            record.as_unfinished(max(elapsed_ms, record.elapsed_ms)),
            has_ended=self.ended_at is not None,
            has_begun=game is None or game.state is not State.READY,
            has_flags=bool(game and game.flags),
            is_from_replay=record.origin is Origin.REPLAY,
            saved_at_ns=saved_at_ns,
        )

    def _steps(self, order: str) -> Iterator[tuple[Any, int | None]]:
        query = f"SELECT log, {_ENDED_AT} FROM steps {order}"
        if not self.path.exists():
            return
        if is_read_only(self.path):
            # SQLite cannot read a write-ahead log in a folder that it cannot write to.
            with TemporaryDirectory() as folder:
                for part in self.path.parent.glob(f"{self.path.name}*"):
                    shutil.copyfile(part, Path(folder, part.name))
                with closing(Journal(Path(folder, self.path.name))) as copy:
                    rows = list(copy._steps(order))
            yield from rows
            return
        database = self._database or self._connect(_WAIT_S)
        database.executescript("BEGIN EXCLUSIVE; COMMIT")
        if version_of(database, self.path, MIGRATIONS):
            migrate(database, self.path, MIGRATIONS)
            # Not `yield from`, which would close the cursor when the database is closed already.
            for row in database.execute(query):  # noqa: UP028
                yield row

    def refill(self, damaged: Path) -> None:
        """Rebuild this journal from a damaged file, keeping the steps before the damage."""
        with faults(self.path), closing(self):
            rows = dict(Pages(damaged.read_bytes()).rows())
            record = None
            for number in takewhile(rows.__contains__, count(1)):
                try:
                    _, log, ended_at = rows[number]
                    record = _with_step(damaged, record, log)
                except (Damaged, ValueError):
                    break
                self.ended_at = ended_at if isinstance(ended_at, int) else None
            if record:
                self.save(record, self.ended_at)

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
        self._saved_header, self._saved_counts = _header_state(record), _counts(record)
        self._saved = (len(record.moves), record.elapsed_ms, self.ended_at)

    def _create(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        blank = self.path.parents[1] / _BLANK
        with suppress(OSError):  # Without a blank, the file is made here, which takes longer.
            if not self.path.exists():
                os.utime(blank)  # Another running copy would delete an empty game that is old.
                blank.rename(self.path)
        try:
            database = self._connect(wait_s=1)
            _set_up(database, self.path)
            # SQLite waits for the disk when it begins a write-ahead log, in case it is reusing an
            # old one. This log is new, so a write that changes nothing begins it without waiting.
            database.executescript(
                f"PRAGMA synchronous = OFF; PRAGMA user_version = {len(MIGRATIONS)};"
                " PRAGMA synchronous = NORMAL"
            )
        except BaseException:
            self.close()
            raise
        return database

    def _connect(self, wait_s: float) -> sqlite3.Connection:
        self._database = connect(self.path, wait_s)
        # With NORMAL, a move does not wait for the disk. A power cut may lose the last moves, but
        # cannot damage the file, as it could with OFF.
        self._database.executescript(
            "PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = NORMAL;"
            f" PRAGMA wal_autocheckpoint = {_CHECKPOINT_PAGES}"
        )
        return self._database


def _counts(record: Record) -> tuple[int, int, int]:
    return len(record.moves), len(record.pointer), len(record.presses)


def _header_state(record: Record) -> tuple[bool, int | None]:
    """Return the parts of a game's header that can change in play, and then need saving again."""
    return record.layout is not None, record.played_at


def _record_of(path: Path, logs: list[Any]) -> Record | None:
    record = None
    for log in logs:
        record = _with_step(path, record, log)
    return record


def _with_step(path: Path, record: Record | None, log: Any) -> Record:
    """Add one row to the game so far: its events are appended, and its header replaces the old."""
    no_events: game_log.Json = {"moves": [], "pointer": [], "presses": []}
    try:
        step = no_events | game_log.load(log)
        if record is None:
            return game_log.record_from(step)
        if "format" in step:
            header = game_log.record_from(step | no_events)
            record = replace(
                header, moves=record.moves, pointer=record.pointer, presses=record.presses
            )
        game_log.add_events(record, step)
    except (Problem, TypeError):
        raise Damaged(path) from None
    return record
