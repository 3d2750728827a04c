"""Puts games that have ended into the history, in the background."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from operator import methodcaller
from pathlib import Path
from threading import Event

from PySide6.QtCore import QTimer

from qtmines.analysis.report import Report, report_on
from qtmines.engine.game import State
from qtmines.formats.problem import Problem
from qtmines.play.record import Record
from qtmines.play.session import replayed
from qtmines.solver.worker import Worker, WorkerLost
from qtmines.storage.journal import Glimpse, Journal
from qtmines.storage.records import Standing, standing
from qtmines.storage.saved_games import load_game, look_at
from qtmines.ui.game.archive import Archive

_PAINTING_S = 0.05
"""Two busy threads take turns at Python, which would slow the painting of the last move."""
_AT_QUIT_S = 0.4
"""What is not filed by then stays in its journal, for the next start."""
_QUICK_CELLS = 40_000
"""To measure a larger board here would slow the next game's clicks, so the worker does it."""


class Filing:
    def __init__(self, archive: Archive, worker: Worker) -> None:
        self._archive, self._worker = archive, worker
        self._unfiled: list[tuple[Journal, Record, Report]] = []
        self.in_hand: set[Path] = set()
        """The files that are on their way."""

    def file(
        self, journal: Journal, record: Record, done: Callable[[Report, Standing | None], object]
    ) -> None:
        """`done` gets the game's report, and its place among the wins."""
        self.in_hand.add(journal.path)
        painted = Event()
        QTimer.singleShot(0, painted.set)

        def work() -> tuple[Report, Standing | None]:
            painted.wait(_PAINTING_S)
            return self._file(journal, record)

        self._archive.jobs.run(work, lambda answer: done(*answer))

    def file_saved(self, seen: Glimpse) -> None:
        """A game from another run. One that had not ended is abandoned, unless it has gone on."""
        self.in_hand.add(seen.path)
        self._archive.jobs.run(
            partial(self._load_and_file, seen), lambda _: self.in_hand.discard(seen.path)
        )

    def close(self) -> None:
        self._archive.jobs.run(self._leave_for_next_start, lambda _: None)
        self._archive.jobs.finish(within_s=_AT_QUIT_S)

    # The rest runs in the background.
    def _load_and_file(self, seen: Glimpse) -> None:
        tell = self._archive.complain
        if look_at(seen.path, tell) == seen and (loaded := load_game(seen.path, tell)):
            journal, record = loaded
            if replayed(record).state is State.READY:
                journal.delete()
            else:
                self._file(journal, record)

    def _file(self, journal: Journal, record: Record) -> tuple[Report, Standing | None]:
        try:
            journal.save(record, journal.ended_at or int(time.time()))
        except Problem as problem:
            self._archive.complain(problem)
        report = self._report_on(record)
        self._unfiled.append((journal, record, report))
        place = None
        if self._file_all():
            with suppress(Problem):
                place = standing(self._archive.history, report)
        return report, place

    def _report_on(self, record: Record) -> Report:
        if record.rules.size.cells > _QUICK_CELLS:
            with suppress(WorkerLost):
                return self._worker.call(partial(report_on, record))
        return report_on(record, self._worker.call)

    def _file_all(self) -> bool:
        """Returns whether all are filed. One that fails waits for the next try."""
        while self._unfiled:
            journal, record, report = self._unfiled[0]
            game = (journal.path.stem, journal.ended_at or 0, record, report)
            try:
                self._archive.use(methodcaller("add", *game))
            except Problem as problem:
                self._archive.complain(problem)
                return False
            journal.delete()
            self.in_hand.discard(journal.path)
            del self._unfiled[0]
            self._archive.tell_filed(None)
        return True

    def _leave_for_next_start(self) -> None:
        self._file_all()
        for journal, record, _ in self._unfiled:
            try:
                journal.save(record, journal.ended_at)
            except Problem:
                journal.delete()  # Or it would come back as a game under way, its mines known.
            journal.close()
        self._unfiled.clear()
