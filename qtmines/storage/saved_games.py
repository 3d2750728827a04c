"""The games that other runs have left: finding them, and loading one."""

import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from qtmines.formats.problem import Problem
from qtmines.play.record import Record
from qtmines.storage.database import Damaged, InUse
from qtmines.storage.folder import unfinished_games
from qtmines.storage.journal import Glimpse, Journal

Tell = Callable[[Problem], object]
_STALE_S = 60


def look_for_games(folder: Path, tell: Tell, skip: Collection[Path] = ()) -> list[Glimpse]:
    """Those that no running copy holds: the last one played, of the begun and own ones first."""
    found = (look_at(path, tell) for path in unfinished_games(folder) if path not in skip)
    return sorted(
        filter(None, found),
        key=lambda each: (each.has_begun, not each.is_from_replay, each.saved_at_ns),
        reverse=True,
    )


def look_at(path: Path, tell: Tell) -> Glimpse | None:
    """None for a game that is held by a running copy, or is not worth keeping."""
    with _reporting(tell):
        try:
            glimpse = Journal(path).glimpse()
        except Damaged:
            _rebuild(path, tell)
            glimpse = Journal(path).glimpse()
        if glimpse and (glimpse.has_begun or glimpse.has_flags):
            return glimpse
        if _is_stale(path):  # A fresh one may be another copy's, about to be written.
            Journal(path).delete()
    return None


def load_game(path: Path, tell: Tell) -> tuple[Journal, Record] | None:
    """None if another copy has taken it meanwhile. Of a damaged one, all before the damage."""
    journal = Journal(path)
    with _reporting(tell):
        try:
            record = journal.claim()
        except Damaged:
            journal.close()
            _rebuild(path, tell)
            record = journal.claim()
        if record:
            return journal, record
    journal.close()
    return None


def _is_stale(path: Path) -> bool:
    with suppress(OSError):
        return time.time() - path.stat().st_mtime > _STALE_S
    return False


def _rebuild(path: Path, tell: Tell) -> None:
    news = Damaged(path).set_aside()
    tell(news)
    Journal(path).refill(Path(str(news.values["path"])))


@contextmanager
def _reporting(tell: Tell) -> Iterator[None]:
    try:
        yield
    except InUse:
        pass
    except Problem as problem:
        tell(problem)
