"""Goes through the games whose figures are missing, in the background, while there are any."""

from contextlib import suppress
from functools import partial
from threading import Event
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from qtmines.formats.problem import Problem
from qtmines.late import late
from qtmines.ui.base.jobs import Jobs
from qtmines.ui.context import Context
from qtmines.worker import Worker, WorkerClosed, WorkerLost

if TYPE_CHECKING:
    from qtmines.storage import progress
    from qtmines.storage.history import studying
else:
    progress = late("qtmines.storage.progress")
    studying = late("qtmines.storage.history.studying")


class Backlog(QObject):
    """Works out the history's missing figures, on a thread of its own that holds up no other."""

    caught_up = Signal()
    """Some games have got their figures, and now none lacks them."""

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._history, self._background = context.history, context.background
        self._folder = context.folder
        self._jobs, self._closed = Jobs(self), Event()
        self._for_long_game: Worker | None = None
        self._has_news = False
        context.settled.connect(self._begin_if_needed)
        context.history_changed.connect(self._begin)
        context.history.filed.connect(self._begin)
        context.closing.connect(self._close)

    def _begin_if_needed(self) -> None:
        self._history.ask(
            lambda history: studying.unstudied(history, before=None),
            lambda games: self._begin() if games else None,
            failed=lambda _: None,
        )

    def _begin(self) -> None:
        self._has_news = True
        if not self._jobs.is_busy:
            self._go_on(None)

    def _go_on(self, before: int | None) -> None:
        if not self._closed.is_set():
            if self._has_news:
                self._has_news, before = False, None
            self._jobs.run(partial(self._step, before), partial(self._on_step, before))

    def _on_step(self, before: int | None, reached: int | None) -> None:
        if reached is not None or self._has_news:
            self._go_on(reached)
        if reached is None and before is not None:
            self.caught_up.emit()

    def _close(self) -> None:
        self._closed.set()
        if worker := self._for_long_game:
            worker.close()

    # The rest runs in the background.
    def _step(self, before: int | None) -> int | None:
        """Study a batch of games, and return the last one's id. Failures are tried again later."""
        try:
            games = self._history.use(partial(studying.unstudied, before=before))
            found = []
            for game in games:
                # A long game would keep filing and reviews from the shared worker.
                self._for_long_game = Worker(gives_way=True) if game.is_long else None
                worker = self._for_long_game or self._background
                try:
                    found.append(
                        (game, worker.call(partial(studying.study, game.log), self._closed))
                    )
                except WorkerLost:
                    continue
                finally:
                    if game.is_long:
                        worker.close()
            if not found or self._closed.is_set():
                return None
            excused = [(game.token, move) for game, each in found for move in each.excused_moves]
            with suppress(Problem):  # Lessons and drills tell of a file that cannot be used.
                progress.Progress(self._folder).drop_mistakes(excused)
            self._history.use(partial(studying.keep, studied=found))
        except (Problem, WorkerClosed):
            return None  # Filing and the dialog tell of a history that cannot be used.
        return games[-1].id
