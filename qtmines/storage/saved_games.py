"""The games that other runs have left: finding them, and loading one."""

import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from qtmines.formats.problem import Problem
from qtmines.play.record import Record
from qtmines.storage.database import Damaged, InUse, faults
from qtmines.storage.folder import unfinished_games
from qtmines.storage.journal import Glimpse, Journal

Tell = Callable[[Problem], object]
_STALE_S = 60


def look_for_games(folder: Path, tell: Tell, skip: Collection[Path] = ()) -> list[Glimpse]:
    """Those that no running copy holds: begun ones first, and of those the last one played."""
    found = []
    for path in unfinished_games(folder):
        if path in skip:
            continue
        journal = Journal(path)
        with _reporting(journal, tell):
            glimpse = journal.glimpse()
            if glimpse and (glimpse.has_begun or glimpse.has_flags):
                found.append(glimpse)
            elif _is_stale(path):  # A fresh one may be another copy's, about to be written.
                journal.delete()
    return sorted(found, key=lambda each: (each.has_begun, each.saved_at_ns), reverse=True)


def load_game(path: Path, tell: Tell) -> tuple[Journal, Record] | None:
    """None if another copy has taken it meanwhile. Of a damaged one, all before the damage."""
    journal = Journal(path)
    with _reporting(journal, tell):
        record = journal.claim()
        if record and journal.is_cut_short:
            journal.close()
            tell(Damaged(path).set_aside())
            journal, ended_at = Journal(path), journal.ended_at
            journal.save(record, ended_at)
        if record:
            return journal, record
    journal.close()
    return None


def _is_stale(path: Path) -> bool:
    with suppress(OSError):
        return time.time() - path.stat().st_mtime > _STALE_S
    return False


@contextmanager
def _reporting(journal: Journal, tell: Tell) -> Iterator[None]:
    try:
        try:
            with faults(journal.path):
                yield
        except Damaged as damaged:
            journal.close()
            raise damaged.set_aside() from None
    except InUse:
        pass
    except Problem as problem:
        tell(problem)
