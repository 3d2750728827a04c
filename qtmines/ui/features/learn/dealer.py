"""Makes the drills of a round or a sprint in the background, ahead of the player."""

import time
from collections import deque
from collections.abc import Iterator
from functools import partial
from operator import methodcaller
from random import Random, getrandbits
from threading import Event
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from qtmines.analysis.patterns import PatternName
from qtmines.analysis.review import for_review
from qtmines.storage.progress import Progress
from qtmines.training.dealing import RARE_PATTERNS, generated, in_expert, own_drills
from qtmines.training.drills import Drill
from qtmines.training.rounds import MOST_OWN, ROUND, Setup, choose_patterns, even_patterns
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
        self._endless: Setup | None = None
        """The setup of a sprint, for which more drills are made whenever few are left."""
        self._jobs.cancelled.connect(self._drop_drills)

    def take(self) -> Drill | None:
        drill = self._ready.popleft().drill if self._ready else None
        self._top_up()
        return drill

    def order(self, setup: Setup, first: Drill | None, is_endless: bool) -> None:
        """Start making drills. If a first one is given, the rest have its pattern."""
        self._jobs.cancel()
        self._cancelled, self._endless = Event(), setup if is_endless else None
        if is_endless:
            self._top_up()
        else:
            self._make(self._round(setup, first, self._cancelled))

    def stop(self) -> None:
        self._jobs.cancel()

    def _top_up(self) -> None:
        if self._endless and len(self._ready) < ROUND and not self._jobs.is_busy:
            self._make(self._batch(self._endless, self._cancelled))

    def _make(self, drills: Iterator[_Made]) -> None:
        deliver = later(self, partial(self._deliver, self._cancelled))

        def make() -> bool:
            """Deliver the drills, and return whether the worker is still there to make more."""
            try:
                for place, made in enumerate(drills):
                    deliver((place, made))
            except WorkerClosed:
                return False
            return True

        def go_on(has_worker: bool) -> None:
            if has_worker:
                self._top_up()

        self._jobs.run(make, go_on, lambda _: self.failed.emit(), WorkerLost)

    def _drop_drills(self) -> None:
        self._context.background.cancel(self._cancelled)
        self._ready.clear()
        self._endless = None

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
    def _find(self, setup: Setup, cancelled: Event, pattern: PatternName) -> Drill:
        work = partial(in_expert if setup.is_in_expert else generated, pattern, getrandbits(53))
        return self._context.background.call(work, cancelled)

    def _batch(self, setup: Setup, cancelled: Event) -> Iterator[_Made]:
        """Generate some drills for a sprint. They owe nothing to the past, so scores compare."""
        mixed = even_patterns(Random(getrandbits(64)))
        for pattern in [setup.pattern] * len(mixed) if setup.pattern else mixed:
            yield _Made(self._find(setup, cancelled, pattern))

    def _round(self, setup: Setup, first: Drill | None, cancelled: Event) -> Iterator[_Made]:
        """Generate the round's drills, cheapest patterns first, so that the next is ready in time.

        A drill with a rare pattern is slow to find, so another holds its place until then.
        """
        random, use = Random(getrandbits(64)), self._progress.use
        find = partial(self._find, setup, cancelled)
        if only := first.pattern if first else setup.pattern:
            patterns = [only] * ROUND
        else:
            done = use(Progress.lessons_done, set[str]())
            patterns = choose_patterns(use(Progress.attempts, []), done, ROUND, random)
        patterns[:3] = sorted(patterns[:3], key=_QUICKEST.index)
        own, rare = [first] if first else [], []
        for place, pattern in enumerate(patterns):
            if place == 3 and not (first or setup.is_in_expert):
                use(partial(self._search, cancelled), None)
                own = use(methodcaller("due", int(time.time()), MOST_OWN, only), [])
            if own and (first or place % 2):
                yield _Made(own.pop(0).turned(0 if first else random.randrange(8)))
            elif pattern in RARE_PATTERNS and not setup.pattern:
                rare.append(pattern)
                yield _Made(find(PatternName.ONE_ONE), stands_in=True)
            else:
                yield _Made(find(pattern))
        for pattern in rare:
            yield _Made(find(pattern))

    def _search(self, cancelled: Event, progress: Progress) -> None:
        for token, record in progress.unsearched(_SEARCHED_GAMES):
            work = partial(own_drills, for_review(record), token)
            progress.add_mistakes(
                token, record.played_at, self._context.background.call(work, cancelled)
            )
