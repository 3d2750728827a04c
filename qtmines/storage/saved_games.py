"""Finds and loads the unfinished games that earlier runs of qtmines have saved."""

import operator
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from qtmines.engine.moves import Move
from qtmines.formats.problem import Problem
from qtmines.play.record import Record, TimedMove
from qtmines.storage.database import Damaged, InUse
from qtmines.storage.folder import unfinished_games
from qtmines.storage.journal import Journal, Run, SavedGame

Tell = Callable[[Problem], object]
_STALE_S = 60


def look_for_games(folder: Path, tell: Tell, skip: Collection[Path] = ()) -> list[SavedGame]:
    """List the saved games that no running copy holds, with the best one to resume first."""
    found = (look_at(path, tell) for path in unfinished_games(folder) if path not in skip)
    return sorted(
        filter(None, found),
        key=lambda each: (each.has_begun, not each.is_from_replay, each.saved_at_ns),
        reverse=True,
    )


def look_at(path: Path, tell: Tell) -> SavedGame | None:
    """Summarise a saved game. Returns None if another copy holds it, or nothing was played."""
    with _reporting(tell):
        try:
            saved = Journal(path).summary()
        except Damaged:
            _rebuild(path, tell)
            saved = Journal(path).summary()
        if saved and (saved.has_begun or saved.has_flags):
            return saved
        if _is_stale(path):  # Another running copy may be about to write to a fresh file.
            Journal(path).delete()
    return None


def load_game(path: Path, tell: Tell, run: Run = operator.call) -> tuple[Journal, Record] | None:
    """Lock and read a saved game, up to any damage. Returns None if it is in use elsewhere.

    `run` calls the function that parses the game, and may be a worker's `call`.
    """
    journal = Journal(path)
    with ExitStack() as on_failure, _reporting(tell):
        on_failure.callback(journal.close)
        try:
            record = journal.claim(run)
        except Damaged:
            journal.close()
            _rebuild(path, tell)
            record = journal.claim(run)
        if record:
            on_failure.pop_all()
            return journal, record
    return None


def log_help(saved: SavedGame, move: Move, tell: Tell) -> None:
    """Add help to a saved game's log. That is quick however long the game is."""
    with _reporting(tell):
        Journal(saved.path).append(TimedMove(saved.game.elapsed_ms, move), saved.saved_at_ns)


def _is_stale(path: Path) -> bool:
    with suppress(OSError):
        return time.time() - path.stat().st_mtime > _STALE_S
    return False


def _rebuild(path: Path, tell: Tell) -> None:
    report = Damaged(path).set_aside()
    tell(report)
    Journal(path).refill(Path(str(report.values["path"])))


@contextmanager
def _reporting(tell: Tell) -> Iterator[None]:
    try:
        yield
    except InUse:
        pass
    except Problem as problem:
        tell(problem)
