"""A game in progress, saved move by move.

Each game has a database of its own, which its program keeps locked. So two running copies never
wait for each other or mix their games, and the lock of one that was killed is gone with it.
"""

import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace
from itertools import chain, count, islice, takewhile
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from qtmines.engine.game import State
from qtmines.formats import game_log
from qtmines.formats.problem import Problem
from qtmines.play.record import Origin, Record, Unfinished
from qtmines.play.session import replayed
from qtmines.storage.database import Damaged, faults, is_read_only
from qtmines.storage.folder import UNFINISHED
from qtmines.storage.migrations import Migrations, migrate, version_of


def _create_steps(database: sqlite3.Connection) -> None:
    database.execute(
        "CREATE TABLE steps (id INTEGER PRIMARY KEY, log TEXT NOT NULL, ended_at INTEGER)"
    )


MIGRATIONS: Migrations = (_create_steps,)
_WAIT_S = 0.05
"""Another copy holds a file for less than this when it only looks at it."""
_ROWS_AT_ONCE = 200
_MOST_EVENTS = 2000
"""Of each kind in one row."""


class Glimpse(NamedTuple):
    """What can be told of a saved game without loading it."""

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
        """When the game was finished or abandoned. It then only waits to enter the history."""
        self._database: sqlite3.Connection | None = None
        self._has_layout: bool | None = None  # None until the header is saved.
        self._moves = self._pointer = self._presses = 0
        self._played_at: int | None = None
        self._saved: tuple[int, int, int | None] = (0, 0, None)

    @classmethod
    def new(cls, data_folder: Path) -> "Journal":
        """The file appears with the first save."""
        return cls(data_folder / UNFINISHED / f"{time.time_ns():020}-{token_hex(6)}.sqlite")

    def save(self, record: Record, ended_at: int | None = None) -> None:
        """Append all that is new. After a failure, the next call catches up."""
        while not self.save_some(record, ended_at):
            pass

    def save_some(self, record: Record, ended_at: int | None = None) -> bool:
        """Append a few milliseconds' worth of what is new, and say whether that was all."""
        self.ended_at = ended_at
        if self._saved == (len(record.moves), record.elapsed_ms, ended_at):
            return True
        moves = record.moves[self._moves : self._moves + _MOST_EVENTS]
        pointer = record.pointer[self._pointer : self._pointer + _MOST_EVENTS]
        presses = record.presses[self._presses : self._presses + _MOST_EVENTS]
        reached = (
            self._moves + len(moves),
            self._pointer + len(pointer),
            self._presses + len(presses),
        )
        is_all = reached == (len(record.moves), len(record.pointer), len(record.presses))
        has_moves_left = reached[0] < len(record.moves)
        step = game_log.events(
            moves, pointer, presses, moves[-1].at_ms if has_moves_left else record.elapsed_ms
        )
        step["saved_at_ns"] = time.time_ns()
        if (self._has_layout, self._played_at) != (record.layout is not None, record.played_at):
            step |= game_log.header(record)
        with faults(self.path):
            (self._database or self._create()).execute(
                "INSERT INTO steps (log, ended_at) VALUES (?, ?)",
                (game_log.dump(step), ended_at if is_all else None),
            )
        self._has_layout, self._played_at = record.layout is not None, record.played_at
        self._moves, self._pointer, self._presses = reached
        if is_all:
            self._note_saved(record)
        return is_all

    def claim(self) -> Record | None:
        """Lock the file and read it. None if it holds nothing yet, or has gone."""
        return self._read(_ROWS_AT_ONCE)

    def _read(self, rows_at_once: int, only_start: bool = False) -> Record | None:
        """`only_start` ends once the clock runs."""
        record, steps = None, self._steps("ORDER BY id")
        with faults(self.path):
            while rows := list(islice(steps, rows_at_once)):
                record = _with_steps(self.path, record, [log for log, _ in rows])
                self.ended_at = rows[-1][1] if isinstance(rows[-1][1], int) else None
                if only_start and record.elapsed_ms:
                    break
        if record:
            self._note_saved(record)
        return record

    def glimpse(self) -> Glimpse | None:
        """Look at the file, and leave it free for any copy of the game to claim."""
        with closing(self):
            if (record := self._read(1, only_start=True)) is None:
                return None
            last: game_log.Json = {}
            with suppress(Problem, TypeError), faults(self.path):  # `claim` will meet any damage.
                for log, ended_at in self._steps("ORDER BY id DESC LIMIT 1"):
                    self.ended_at, last = ended_at, game_log.load(log)
        elapsed_ms, saved_at_ns = (
            value if isinstance(value := last.get(name), int) else 0
            for name in ("elapsed_ms", "saved_at_ns")
        )
        game = None if record.elapsed_ms else replayed(record)
        return Glimpse(
            self.path,
            Unfinished(record.difficulty, max(elapsed_ms, record.elapsed_ms)),
            has_ended=self.ended_at is not None,
            has_begun=game is None or game.state is not State.READY,
            has_flags=bool(game and game.flags),
            is_from_replay=record.origin is Origin.REPLAY,
            saved_at_ns=saved_at_ns,
        )

    def _steps(self, order: str) -> Iterator[tuple[Any, Any]]:
        query = f"SELECT log, ended_at FROM steps {order}"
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
        database = self._database = self._database or self._connect(_WAIT_S)
        database.executescript("BEGIN EXCLUSIVE; COMMIT")
        if version_of(database, self.path, MIGRATIONS):
            migrate(database, self.path, MIGRATIONS)
            # Not `yield from`, which would close the cursor when the database is closed already.
            for row in database.execute(query):  # noqa: UP028
                yield row

    def refill(self, damaged: Path) -> None:
        """Make this journal anew, of the first steps that the pages of a damaged one hold."""
        from qtmines.storage.pages import Pages

        with faults(self.path), closing(self):
            rows = dict(Pages(damaged.read_bytes()).rows())
            record = None
            for number in takewhile(rows.__contains__, count(1)):
                try:
                    _, log, ended_at = rows[number]
                    record = _with_steps(damaged, record, [log])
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
        self._has_layout, self._played_at = record.layout is not None, record.played_at
        self._moves, self._pointer = len(record.moves), len(record.pointer)
        self._presses = len(record.presses)
        self._saved = (self._moves, record.elapsed_ms, self.ended_at)

    def _create(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        database = self._connect(wait_s=1)
        try:
            database.execute("PRAGMA journal_mode = WAL")
            migrate(database, self.path, MIGRATIONS)
        except BaseException:
            database.close()
            raise
        self._database = database
        return database

    def _connect(self, wait_s: float) -> sqlite3.Connection:
        database = sqlite3.connect(
            self.path, timeout=wait_s, isolation_level=None, check_same_thread=False
        )
        try:
            # A write that has reached the system outlives the program. Waiting for the disk as
            # well would cost every move milliseconds.
            database.executescript("PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = OFF")
        except BaseException:
            database.close()
            raise
        return database


def _with_steps(path: Path, record: Record | None, logs: list[Any]) -> Record:
    """Lists of events add up; any other field has its latest value."""
    try:
        steps = [game_log.load(log) for log in logs]
        step = {name: value for each in steps for name, value in each.items()}
        for name in game_log.LISTS:
            step[name] = chain.from_iterable([each.get(name, ()) for each in steps])
        if record is None:
            return game_log.record_from(step)
        newer = record
        if "format" in step:
            header = game_log.record_from(step | {name: [] for name in game_log.LISTS})
            newer = replace(
                header, moves=record.moves, pointer=record.pointer, presses=record.presses
            )
        game_log.add_events(newer, step)
    except (Problem, KeyError, TypeError):
        raise Damaged(path) from None
    return newer
