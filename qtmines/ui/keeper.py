"""Saves each move as it is made, and files each game in the history when it ends."""

import time
from collections.abc import Callable
from functools import partial
from operator import methodcaller
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from qtmines.engine.game import State
from qtmines.formats.analysis import report_on
from qtmines.formats.problem import Problem
from qtmines.formats.report import Report
from qtmines.play.record import Record
from qtmines.play.session import Session
from qtmines.solver.worker import Worker
from qtmines.storage.database import Damaged
from qtmines.storage.history import History
from qtmines.storage.journal import Journal, claim_orphans
from qtmines.ui.controller import Controller
from qtmines.ui.jobs import Jobs, later

T = TypeVar("T")


class Keeper(QObject):
    trouble = Signal(Problem)
    """Comes once for each kind of fault, and never in the middle of a move."""
    reported = Signal(Session, Report, bool)
    """A game that has ended, its measures, and whether it set a best time."""

    def __init__(
        self, folder: Path, controller: Controller, solver: Worker, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._folder, self._controller = folder, controller
        self._solver = solver
        self.history = History(folder)
        self.jobs = Jobs(self)
        self._unfiled: list[tuple[Journal, Record, Report]] = []
        self._told: set[str] = set()
        self._heard = later(self, self._tell)
        self._journal: Journal | None = Journal.new(folder)
        self._recover()
        self._session = controller.live
        model = controller.model
        for signal in (model.played, model.modelReset, controller.ticked):
            signal.connect(self._save)

    def ask(
        self,
        question: Callable[[History], T],
        done: Callable[[T], object],
        failed: Callable[[Problem], object] | None = None,
    ) -> None:
        """Use the history in the background, after every game that has ended is in it."""
        self.jobs.run(partial(self._use_history, question), done, failed or self._tell)

    def close(self) -> None:
        self._save()
        self.jobs.run(self._leave_for_next_start, lambda _: None)
        self.jobs.finish()
        if self._journal:
            self._journal.close()

    def _recover(self) -> None:
        self.ask(History.check, lambda _: None)
        for journal, record in reversed(claim_orphans(self._folder, self._heard)):
            if journal.ended_at is None:
                self._journal = journal
                self._controller.restore(record)
            else:
                self.jobs.run(partial(self._report_and_file, journal, record), lambda _: None)

    def _save(self) -> None:
        live = self._controller.live
        if live is not self._session:
            self._end()
            self._session, self._journal = live, Journal.new(self._folder)
        if live.game.is_over:
            self._end()
        elif self._journal:
            self._write(self._journal)

    def _write(self, journal: Journal, ended_at: int | None = None) -> None:
        try:
            journal.save(self._session.record, ended_at)
        except Problem as problem:
            self._heard(problem)

    def _end(self) -> None:
        """The game is over, or has been abandoned for another."""
        session, journal, self._journal = self._session, self._journal, None
        if journal and session.game.state is State.READY:
            journal.delete()
        elif journal:
            self._write(journal, ended_at=int(time.time()))
            self.jobs.run(
                partial(self._report_and_file, journal, session.record),
                lambda answer: self.reported.emit(session, *answer),
            )

    def _tell(self, problem: Problem) -> None:
        if problem.template not in self._told:
            self._told.add(problem.template)
            self.trouble.emit(problem)

    # The rest runs in the background.
    def _report_and_file(self, journal: Journal, record: Record) -> tuple[Report, bool]:
        report = report_on(record, self._solver.call)
        self._unfiled.append((journal, record, report))
        return report, self._file_all()

    def _file_all(self) -> bool:
        """Returns whether the last game set a best time. One that fails waits for the next try."""
        is_best = False
        while self._unfiled:
            journal, record, report = self._unfiled[0]
            game = (journal.path.stem, journal.ended_at or 0, record, report)
            try:
                is_best = self._use_history(methodcaller("add", *game))
            except Problem as problem:
                self._heard(problem)
                return False
            journal.delete()
            del self._unfiled[0]
        return is_best

    def _leave_for_next_start(self) -> None:
        self._file_all()
        for journal, record, _ in self._unfiled:
            try:
                journal.save(record, journal.ended_at)
            except Problem:
                journal.delete()  # Or it would come back as a game under way, its mines known.
            journal.close()
        self._unfiled.clear()

    def _use_history(self, use: Callable[[History], T]) -> T:
        try:
            return use(self.history)
        except Damaged as damaged:
            self._heard(damaged.set_aside())
            return use(self.history)
