"""Puts games that have ended into the history, in the background."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from qtmines.analysis.report import Report, report_on
from qtmines.engine.game import State
from qtmines.formats.problem import QT_TRANSLATE_NOOP, Problem, cause_of
from qtmines.play.record import Record
from qtmines.play.session import replayed
from qtmines.storage.history.records import Standing, standing
from qtmines.storage.history.store import History
from qtmines.storage.journal import Journal, SavedGame
from qtmines.storage.saved_games import load_game, look_at
from qtmines.ui.game.history_jobs import HistoryJobs
from qtmines.worker import Worker

_AT_QUIT_S = 0.4
"""How long Quit waits for filing. What is left stays in its journal, for the next start."""
_QUICK_CELLS = 40_000
"""The largest board that is measured in this process. A larger one would slow the next game."""
_QUICK_STEPS = 20_000
"""The most moves and pointer steps that are written as JSON in this process."""
_UNSAVED = QT_TRANSLATE_NOOP("Problem", "A game could not be saved: {cause}")
_log = logging.getLogger(__name__)


@contextmanager
def own_failure(tell: Callable[[Problem], object]) -> Iterator[None]:
    """Report any error in saving one game, and go on, so that it leaves no other unsaved."""
    try:
        yield
    except Problem as problem:
        tell(problem)
    except Exception as error:
        _log.exception("A game could not be saved.")
        tell(Problem(_UNSAVED, cause=cause_of(error, 200)))


class Filing:
    def __init__(self, history: HistoryJobs, worker: Worker) -> None:
        self._history, self._worker = history, worker
        self._unfiled: list[tuple[Journal, Record, Report]] = []
        self.in_hand: set[Path] = set()
        """The paths of the journals whose games are on their way into the history."""

    def file(
        self, journal: Journal, record: Record, done: Callable[[Report, Standing | None], object]
    ) -> None:
        """File a game of this run. `done` gets its report, and its place among the wins."""
        self.in_hand.add(journal.path)
        self._history.jobs.run(partial(self._file, journal, record), lambda answer: done(*answer))

    def file_saved(self, seen: SavedGame) -> None:
        """Put an earlier run's game in the history, unless another window has continued it."""
        self.in_hand.add(seen.path)
        work = partial(self._load_and_file, seen, int(time.time()))
        self._history.jobs.run(work, lambda _: self.in_hand.discard(seen.path))

    def close(self) -> None:
        self._history.jobs.run(self._leave_for_next_start, lambda _: None)
        self._history.jobs.finish(within_s=_AT_QUIT_S)

    # The rest runs in the background.
    def _load_and_file(self, seen: SavedGame, abandoned_at: int) -> None:
        tell, run = self._history.complain, self._worker.call_or_run
        if look_at(seen.path, tell) == seen and (loaded := load_game(seen.path, tell, run)):
            journal, record = loaded
            journal.ended_at = journal.ended_at or abandoned_at
            if replayed(record).state is State.READY:
                journal.delete()
            else:
                self._file(journal, record)

    def _file(self, journal: Journal, record: Record) -> tuple[Report, Standing | None]:
        with own_failure(self._history.complain):
            journal.save(record, journal.ended_at or int(time.time()))
        report = self._report_on(record)
        self._unfiled.append((journal, record, report))
        place = None
        self._file_all()
        if journal.path not in self.in_hand:
            with suppress(Problem):
                place = standing(self._history.store, report)
        return report, place

    def _report_on(self, record: Record) -> Report:
        if record.rules.size.cells > _QUICK_CELLS:
            return self._worker.call_or_run(partial(report_on, record))
        return report_on(record, self._worker.call)

    def _file_all(self) -> None:
        """Add each waiting game to the history. One that fails waits for the next try."""
        for unfiled in list(self._unfiled):
            journal, record, report = unfiled
            with own_failure(self._history.complain):
                self._history.use(partial(self._add, journal, record, report))
                journal.delete()
                self.in_hand.discard(journal.path)
                self._unfiled.remove(unfiled)
                self._history.tell_filed(None)

    def _add(self, journal: Journal, record: Record, report: Report, history: History) -> None:
        add = partial(history.add, journal.path.stem, journal.ended_at or 0, record, report)
        is_long = len(record.moves) + len(record.pointer) > _QUICK_STEPS
        return self._worker.call_or_run(add) if is_long else add()

    def _leave_for_next_start(self) -> None:
        self._file_all()
        for journal, record, _ in self._unfiled:
            try:
                journal.save(record, journal.ended_at)
            except Exception:
                journal.delete()  # Or it would come back as a game under way, its mines known.
            journal.close()
        self._unfiled.clear()
