"""Makes the drills of a round in the background, ahead of the player."""

import secrets
import time
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from operator import methodcaller
from random import Random
from threading import Event

from PySide6.QtCore import QObject, Signal

from qtmines.analysis.patterns import Name
from qtmines.analysis.review import for_review
from qtmines.solver.worker import WorkerClosed, WorkerLost
from qtmines.storage.progress import Progress
from qtmines.training.dealing import USUAL_PATTERNS, generated, own_drills
from qtmines.training.drills import Drill
from qtmines.training.rounds import MOST_OWN, ROUND, choose_patterns
from qtmines.ui.base.jobs import Jobs, later
from qtmines.ui.context import Context
from qtmines.ui.features.learn.notebook import Notebook

_SEARCHED_GAMES = 12
"""So many more of the latest games are searched for mistakes in each round."""
_QUICKEST = (Name.ONE_ONE, Name.COUNT, Name.ONE_TWO_ONE, Name.ONE_TWO, Name.ONE_TWO_TWO_ONE)


class Supply(QObject):
    arrived = Signal()
    failed = Signal()

    def __init__(self, context: Context, notebook: Notebook) -> None:
        super().__init__(context)
        self._context, self._notebook = context, notebook
        self._jobs, self._cancelled = Jobs(self), Event()
        self.ready: deque[Drill] = deque()

    def order(self, first: Drill | None = None) -> None:
        """A round that begins with a drill of the player's choice goes on with its pattern."""
        self.cancel()
        cancelled = self._cancelled = Event()
        deliver = later(self, partial(self._deliver, cancelled))

        def make() -> None:
            with suppress(WorkerClosed):
                for drill in self._drills(first, cancelled):
                    deliver(drill)

        self._jobs.run(make, lambda _: None, lambda _: self.failed.emit(), WorkerLost)

    def cancel(self) -> None:
        self._jobs.cancel()
        self._context.background.cancel(self._cancelled)
        self.ready.clear()

    def _deliver(self, cancelled: Event, drill: Drill) -> None:
        if not cancelled.is_set():
            self.ready.append(drill)
            self.arrived.emit()

    # The rest runs in the background.
    def _drills(self, first: Drill | None, cancelled: Event) -> Iterator[Drill]:
        """The quickest to find come first, so that the player never catches up."""
        random, call = Random(secrets.randbits(64)), self._context.background.call
        patterns = choose_patterns(self._notebook.use(Progress.attempts, []), ROUND, random)
        if first and first.pattern in (Name.SINGLE, *USUAL_PATTERNS):
            patterns = [first.pattern] * ROUND
        patterns[:3] = sorted(patterns[:3], key=lambda name: (Name.SINGLE, *_QUICKEST).index(name))
        own = [first] if first else []
        for place, pattern in enumerate(patterns):
            if place == 3 and not first:
                self._notebook.use(partial(self._search, cancelled), None)
                own = self._notebook.use(methodcaller("due", int(time.time()), MOST_OWN), [])
            if own and (first or place % 2):
                yield own.pop(0).turned(0 if first else random.randrange(8))
            else:
                yield call(partial(generated, pattern, random.getrandbits(53)), cancelled)

    def _search(self, cancelled: Event, progress: Progress) -> None:
        for token, record in progress.unsearched(self._context.archive.history, _SEARCHED_GAMES):
            work = partial(own_drills, for_review(record), token)
            progress.add_mistakes(token, self._context.background.call(work, cancelled))
