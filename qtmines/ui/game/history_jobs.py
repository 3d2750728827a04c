"""Reading and writing the history of games without holding up the window."""

import logging
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Signal

from qtmines.formats.problem import Problem
from qtmines.late import late
from qtmines.storage.database import Damaged
from qtmines.storage.history.store import History
from qtmines.ui.base.jobs import Jobs, later

if TYPE_CHECKING:
    from qtmines.storage.salvage import repair
else:
    repair = late("qtmines.storage.salvage.repair")

T = TypeVar("T")


class HistoryJobs(QObject):
    """Uses the history on a background thread, in order, and repairs it if it is damaged."""

    trouble = Signal(Problem)
    """Stored data cannot be used. It comes once for each kind of fault, and never in a move."""
    filed = Signal()
    """A game that was played here has been added."""

    def __init__(self, folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self.store = History(folder)
        self.jobs = Jobs(self)
        self._told: set[str] = set()
        self.complain = later(self, self._tell)
        """Reports a Problem through `trouble`, from any thread."""
        self.tell_filed: Callable[[None], None] = later(self, lambda _: self.filed.emit())
        """Emits `filed`, from any thread."""

    def ask(
        self,
        question: Callable[[History], T],
        done: Callable[[T], object],
        failed: Callable[[Problem], object] | None = None,
    ) -> None:
        """Use the history in the background, after every game that has ended is in it."""
        self.jobs.run(partial(self.use, question), done, failed or self._tell)

    def use(self, question: Callable[[History], T]) -> T:
        """Use the history at once, from a job that runs in the background already."""
        try:
            return question(self.store)
        except Damaged:
            if outcome := repair.repair(self.store):
                self.complain(outcome)
            return question(self.store)

    def _tell(self, problem: Problem) -> None:
        if problem.template not in self._told:
            self._told.add(problem.template)
            logging.getLogger(__name__).warning("%s", problem)
            self.trouble.emit(problem)
