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
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from qtmines.analysis.patterns import PatternName
from qtmines.analysis.review import for_review
from qtmines.storage.progress import Progress
from qtmines.training.dealing import RARE_PATTERNS, generated, own_drills
from qtmines.training.drills import Drill
from qtmines.training.rounds import MOST_OWN, ROUND, choose_patterns
from qtmines.ui.base.jobs import Jobs, later
from qtmines.ui.context import Context
from qtmines.ui.features.learn.progress_jobs import ProgressJobs
from qtmines.worker import WorkerClosed, WorkerLost

_SEARCHED_GAMES = 12
"""How many of the latest games each round searches for mistakes to make drills of."""
_QUICKEST = (
    *(PatternName.SINGLE, PatternName.ONE_ONE, PatternName.COUNT, PatternName.ONE_TWO_ONE),
    *(PatternName.ONE_TWO, PatternName.ONE_TWO_TWO_ONE, *RARE_PATTERNS),
)


class _Made(NamedTuple):
    drill: Drill
    stands_in: bool = False
    """Whether the drill holds the place of one with a rare pattern, until that one is found."""


class DrillDealer(QObject):
    arrived = Signal()
    failed = Signal()

    def __init__(self, context: Context, progress: ProgressJobs, parent: QObject) -> None:
        super().__init__(parent)
        self._context, self._progress = context, progress
        self._jobs, self._cancelled = Jobs(self), Event()
        self._ready: deque[_Made] = deque()
        self._jobs.cancelled.connect(self._drop_drills)

    def take(self) -> Drill | None:
        return self._ready.popleft().drill if self._ready else None

    def order(self, first: Drill | None = None) -> None:
        """Start making a round's drills. If a first one is given, the rest have its pattern."""
        self._jobs.cancel()
        cancelled = self._cancelled = Event()
        deliver = later(self, partial(self._deliver, cancelled))

        def make() -> None:
            with suppress(WorkerClosed):
                for place, made in enumerate(self._drills(first, cancelled)):
                    deliver((place, made))

        self._jobs.run(make, lambda _: None, lambda _: self.failed.emit(), WorkerLost)

    def _drop_drills(self) -> None:
        self._context.background.cancel(self._cancelled)
        self._ready.clear()

    def _deliver(self, cancelled: Event, parcel: tuple[int, _Made]) -> None:
        if cancelled.is_set():
            return
        place, made = parcel
        if place < ROUND:
            self._ready.append(made)
            self.arrived.emit()
        elif stand_ins := [n for n, each in enumerate(self._ready) if each.stands_in]:
            self._ready[stand_ins[0]] = made

    # The rest runs in the background.
    def _drills(self, first: Drill | None, cancelled: Event) -> Iterator[_Made]:
        """Generate the round's drills, cheapest patterns first, so that the next is ready in time.

        A drill with a rare pattern is slow to find, so another holds its place until then.
        """
        random, use = Random(secrets.randbits(64)), self._progress.use

        def find(pattern: PatternName) -> Drill:
            work = partial(generated, pattern, random.getrandbits(53))
            return self._context.background.call(work, cancelled)

        if first:
            patterns = [first.pattern] * ROUND
        else:
            done = use(Progress.lessons_done, set[str]())
            patterns = choose_patterns(use(Progress.attempts, []), done, ROUND, random)
        patterns[:3] = sorted(patterns[:3], key=_QUICKEST.index)
        own, rare = [first] if first else [], []
        for place, pattern in enumerate(patterns):
            if place == 3 and not first:
                use(partial(self._search, cancelled), None)
                own = use(methodcaller("due", int(time.time()), MOST_OWN), [])
            if own and (first or place % 2):
                yield _Made(own.pop(0).turned(0 if first else random.randrange(8)))
            elif pattern in RARE_PATTERNS:
                rare.append(pattern)
                yield _Made(find(PatternName.ONE_ONE), stands_in=True)
            else:
                yield _Made(find(pattern))
        for pattern in rare:
            yield _Made(find(pattern))

    def _search(self, cancelled: Event, progress: Progress) -> None:
        for token, record in progress.unsearched(self._context.history.store, _SEARCHED_GAMES):
            work = partial(own_drills, for_review(record), token)
            progress.add_mistakes(
                token, record.played_at, self._context.background.call(work, cancelled)
            )
