"""The history, used in the background."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from qtmines.formats.problem import Problem
from qtmines.storage.database import Damaged
from qtmines.storage.history import History
from qtmines.ui.base.jobs import Jobs, later

T = TypeVar("T")


class Archive(QObject):
    trouble = Signal(Problem)
    """Comes once for each kind of fault, and never in the middle of a move."""
    filed = Signal()
    """A game that was played here has been added."""

    def __init__(self, folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self.history = History(folder)
        self.jobs = Jobs(self)
        self._told: set[str] = set()
        self.complain = later(self, self._tell)
        """Any thread may call it with a Problem."""
        self.tell_filed: Callable[[None], None] = later(self, lambda _: self.filed.emit())
        """For any thread too."""

    def ask(
        self,
        question: Callable[[History], T],
        done: Callable[[T], object],
        failed: Callable[[Problem], object] | None = None,
    ) -> None:
        """Use the history in the background, after every game that has ended is in it."""
        self.jobs.run(partial(self.use, question), done, failed or self._tell)

    def use(self, question: Callable[[History], T]) -> T:
        """For a job that runs in the background already."""
        try:
            return question(self.history)
        except Damaged:
            from qtmines.storage.salvage import repair

            if outcome := repair(self.history):
                self.complain(outcome)
            return question(self.history)

    def _tell(self, problem: Problem) -> None:
        if problem.template not in self._told:
            self._told.add(problem.template)
            self.trouble.emit(problem)
