"""The player's progress, read and written in the background."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject

from qtmines.formats.problem import Problem
from qtmines.storage.database import Damaged
from qtmines.storage.progress import Progress
from qtmines.ui.base.jobs import Jobs
from qtmines.ui.context import Context

T = TypeVar("T")


class ProgressJobs(QObject):
    """Reads and writes the progress file. If it fails, the player is told once and learns on."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._progress, self._complain = Progress(context.folder), context.history.complain
        self._jobs = Jobs(self)
        context.closing.connect(lambda: self._jobs.finish(within_s=0.15))

    def ask(
        self, question: Callable[[Progress], T], done: Callable[[T], object], otherwise: T
    ) -> None:
        self._jobs.run(partial(self.use, question, otherwise), done)

    def write(self, change: Callable[[Progress], None]) -> None:
        self.ask(change, lambda _: None, None)

    def use(self, question: Callable[[Progress], T], otherwise: T) -> T:
        """Use the file at once, from a job that runs in the background already."""
        try:
            try:
                return question(self._progress)
            except Damaged as damaged:
                if damaged.path != self._progress.path:
                    raise
                self._complain(damaged.set_aside())
                return question(self._progress)
        except Problem as problem:
            self._complain(problem)
            return otherwise
