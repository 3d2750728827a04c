"""Imports replay files into the history, adding each game once whatever its name or format."""

import hashlib
import os
import sqlite3
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import cycle
from pathlib import Path
from threading import Event
from typing import NamedTuple

from qtmines.analysis.report import Report, report_on
from qtmines.engine.moves import Consult
from qtmines.formats.files import read_bytes
from qtmines.formats.opening import open_replay
from qtmines.formats.problem import QT_TRANSLATE_NOOP, Problem
from qtmines.play.record import Origin, Record
from qtmines.storage.history.claims import is_claimed, set_claim
from qtmines.storage.history.rows import YEAR_3000, game_row, insert_game, pack_log, unpack_log
from qtmines.storage.history.store import History
from qtmines.worker import Worker

_READERS = 2
_FILES_PER_BATCH = 10
_NOT_BEGUN = QT_TRANSLATE_NOOP("Problem", "No cell was opened in this game.")
_UNLISTABLE = QT_TRANSLATE_NOOP("Problem", "The folder cannot be read: {reason}.")


class Refusal(NamedTuple):
    path: Path
    problem: Problem


class Prepared(NamedTuple):
    """A game that has been read from a file and measured, and is ready to be added."""

    token: str
    ended_at: int
    report: Report
    log: bytes


@dataclass
class Imported:
    added: int = 0
    known: int = 0
    refused: list[Refusal] = field(default_factory=list)


def find_files(paths: Iterable[Path], refused: list[Refusal]) -> list[Path]:
    """List the given files, and all that are not hidden in the given folders and below them."""

    def refuse(error: OSError) -> None:
        refused.append(Refusal(Path(error.filename), Problem(_UNLISTABLE, reason=error.strerror)))

    found = []
    for path in paths:
        if not os.path.isdir(path):  # noqa: PTH112  Path.is_dir raises for a name that is too long.
            found.append(path)
            continue
        for folder, folders, names in os.walk(path, onerror=refuse):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            found += (Path(folder, name) for name in sorted(names) if not name.startswith("."))
    return found


def prepared_batches(
    files: list[Path], cancelled: Event | None = None
) -> Iterator[list[Prepared | Refusal]]:
    """Read the files in two worker processes, and yield batches in order."""
    batches = [files[at : at + _FILES_PER_BATCH] for at in range(0, len(files), _FILES_PER_BATCH)]
    workers, cancelled = [Worker() for _ in range(_READERS)], cancelled or Event()
    with ThreadPoolExecutor(_READERS) as threads:
        try:
            coming: deque[Future[list[Prepared | Refusal]]] = deque()
            for batch, worker in zip(batches, cycle(workers), strict=False):
                coming.append(threads.submit(worker.call, partial(prepare, batch), cancelled))
                if len(coming) == _READERS:
                    yield coming.popleft().result()
            yield from (each.result() for each in coming)
        finally:
            for worker in workers:
                worker.close()


def prepare(files: list[Path]) -> list[Prepared | Refusal]:
    """Read and measure replay files. This is the slow part of an import, and runs in a worker."""
    prepared: list[Prepared | Refusal] = []
    for path in files:
        try:
            prepared.append(_prepare(path))
        except Problem as problem:
            prepared.append(Refusal(path, problem))
    return prepared


def add(
    history: History, batch: list[Prepared | Refusal], tally: Imported, as_mine: bool = False
) -> None:
    """Add the games that are new. With `as_mine`, claim the players of all, new or known."""
    games = [each for each in batch if isinstance(each, Prepared)]
    added = 0
    if games:
        with history.connect(writing=True) as database:
            own = _own_tokens(database, games)
            for token, ended_at, report, log in games:
                known = database.execute("SELECT 1 FROM games WHERE token = ?", (token,)).fetchone()
                if not known and token not in own:
                    claimed = replace(report, claimed=is_claimed(database, report.player))
                    insert_game(database, game_row(database, token, ended_at, claimed), log)
                    added += 1
                if as_mine:
                    _claim(database, token, report.player)
    tally.added += added
    tally.known += len(games) - added
    tally.refused += [each for each in batch if isinstance(each, Refusal)]


def _claim(database: sqlite3.Connection, token: str, player: str | None) -> None:
    """Claim a game, the name in its file, and the name under which the history has it."""
    stored = database.execute("SELECT player FROM games WHERE token = ?", (token,)).fetchall()
    for name in filter(None, {player, *(name for [name] in stored)}):
        if not is_claimed(database, name):
            set_claim(database, name, True)
    database.execute("UPDATE games SET claimed = 1 WHERE token = ?", (token,))


def _prepare(path: Path) -> Prepared:
    record = replace(open_replay(read_bytes(path), path.suffix.lower()), origin=Origin.IMPORT)
    report = report_on(record)
    if not report.measures["left"]:
        raise Problem(_NOT_BEGUN)
    ended_at = 0
    with suppress(OSError):
        ended_at = int(path.stat().st_mtime)
    if record.played_at is not None:
        ended_at = record.played_at + record.elapsed_ms // 1000
    ended_at = min(max(ended_at, 0), YEAR_3000 - 1)
    return Prepared(_token(record), ended_at, replace(report, loss=None), pack_log(record))


def _token(record: Record) -> str:
    """Hash a game's board, time and clicks into an id that is the same in every file format."""
    assert record.layout
    size = record.rules.size
    cells = [
        (move.x, move.y)
        for _, move in record.moves
        if not isinstance(move, Consult) and size.contains(move.x, move.y)
    ]
    text = repr((size.width, record.elapsed_ms, cells))
    return f"import-{hashlib.sha256(record.layout.mask + text.encode()).hexdigest()[:32]}"


def _own_tokens(database: sqlite3.Connection, games: list[Prepared]) -> set[str]:
    """Return the import ids of the player's own games that took as long as any of `games`."""
    times = [game.report.measures.time_ms for game in games]
    logs = database.execute(
        "SELECT log FROM games JOIN logs ON game = id WHERE token NOT LIKE 'import-%'"
        f" AND time_ms IN ({', '.join('?' * len(times))})",
        times,
    )
    return {_token(record) for [log] in logs if (record := unpack_log(log))}
