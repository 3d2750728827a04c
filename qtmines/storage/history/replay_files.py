"""Finds the replay files of an import, and reads and measures their games in worker processes."""

import os
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import cycle
from pathlib import Path
from threading import Event
from typing import NamedTuple

from qtmines.analysis.report import Report, report_on
from qtmines.engine.moves import Consult
from qtmines.formats.files import read_bytes
from qtmines.formats.foreign import evfs
from qtmines.formats.opening import games_of_set, open_replay
from qtmines.formats.problem import QT_TRANSLATE_NOOP, Problem
from qtmines.play.question_marks import without_question_marks
from qtmines.play.record import Record, TimedMove
from qtmines.storage.history.rows import YEAR_3000, pack_log
from qtmines.worker import Worker

_READERS = 2
_GAMES_PER_BATCH = 10
_NOT_BEGUN = QT_TRANSLATE_NOOP("Problem", "No cell was opened in this game.")
_UNLISTABLE = QT_TRANSLATE_NOOP("Problem", "The folder cannot be read: {reason}.")


class Refusal(NamedTuple):
    path: Path
    problem: Problem


class Prepared(NamedTuple):
    """A game that has been read from a file and measured, and is ready to be added."""

    token: str
    earlier_token: str
    """The token that earlier releases gave it. It differs only if question marks were cleared."""
    ended_at: int
    report: Report
    log: bytes


class Batch(NamedTuple):
    """The work that a worker is given at one time: a few files, or a few games of one set."""

    files: list[Path]
    games: slice = slice(None)


def find_files(paths: Iterable[Path], refused: list[Refusal]) -> list[Path]:
    """List the given files, and all that are not hidden in the given folders and below them."""
    found: list[Path] = []
    for path in paths:
        is_folder = os.path.isdir(path)  # noqa: PTH112  Path.is_dir raises for too long a name.
        found += _files_below(path, refused) if is_folder else [path]
    return found


def _files_below(top: Path, refused: list[Refusal]) -> Iterator[Path]:
    """Walk a folder and follow its links, visiting each folder once so that a loop ends."""

    def refuse(error: OSError) -> None:
        refused.append(Refusal(Path(error.filename), Problem(_UNLISTABLE, reason=error.strerror)))

    visited = set()
    for folder, folders, names in os.walk(top, onerror=refuse, followlinks=True):
        if (place := os.path.realpath(folder)) in visited:
            folders.clear()
            continue
        visited.add(place)
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield from (Path(folder, name) for name in sorted(names) if not name.startswith("."))


def batches_of(files: list[Path]) -> list[Batch]:
    """Divide an import into small parts, so that it shows progress and keeps what it has done."""
    singles, batches, step = [], list[Batch](), _GAMES_PER_BATCH
    for path in files:
        if count := _games_in_set(path):
            batches += (Batch([path], slice(at, at + step)) for at in range(0, count, step))
        else:
            singles.append(path)
    return [Batch(singles[at : at + step]) for at in range(0, len(singles), step)] + batches


def _games_in_set(path: Path) -> int:
    """Count the games of a file that is named as a set. Any other file counts as 0."""
    with suppress(Problem):  # It is reported when the file's turn comes.
        if path.suffix.lower() == evfs.SUFFIX:
            return len(games_of_set(read_bytes(path), evfs.SUFFIX))
    return 0


def prepared_batches(
    batches: list[Batch], cancelled: Event | None = None
) -> Generator[list[Prepared | Refusal]]:
    """Prepare the batches in two worker processes, and yield them in order."""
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


def prepare(batch: Batch) -> list[Prepared | Refusal]:
    """Read and measure a batch's games. This is the slow part of an import."""
    prepared: list[Prepared | Refusal] = []
    for path in batch.files:
        try:
            data, suffix = read_bytes(path), path.suffix.lower()
            if games := games_of_set(data, suffix):
                prepared += (_prepare_of_set(path, game) for game in games[batch.games])
            else:
                prepared.append(_prepare(path, open_replay(data, suffix)))
        except Problem as problem:
            prepared.append(Refusal(path, problem))
    return prepared


def _prepare_of_set(path: Path, game: evfs.PackedGame) -> Prepared | Refusal:
    try:
        return _prepare(path, game.read())
    except Problem as problem:
        return Refusal(path, problem.about(game.title))


def _prepare(path: Path, record: Record) -> Prepared:
    record = record.as_imported()
    report = report_on(record)
    if not report.measures["left"]:
        raise Problem(_NOT_BEGUN)
    ended_at = 0
    with suppress(OSError):
        ended_at = int(path.stat().st_mtime)
    if record.played_at is not None:
        ended_at = record.played_at + record.elapsed_ms // 1000
    ended_at = min(max(ended_at, 0), YEAR_3000 - 1)
    tokens = token_of(record), _digest(record, record.moves)
    return Prepared(*tokens, ended_at, replace(report, loss=None), pack_log(record))


def token_of(record: Record) -> str:
    """Hash a game's board, time and clicks into an id that is the same in every file format."""
    return _digest(record, without_question_marks(record))


def _digest(record: Record, moves: list[TimedMove]) -> str:
    assert record.layout
    size = record.rules.size
    cells = [
        (move.x, move.y)
        for _, move in moves
        if not isinstance(move, Consult) and size.contains(move.x, move.y)
    ]
    text = repr((size.width, record.elapsed_ms, cells))
    import hashlib  # It loads OpenSSL, 3 MB that only an import needs.

    return f"import-{hashlib.sha256(record.layout.mask + text.encode()).hexdigest()[:32]}"
