"""The clock of a game, and the source of time that it reads."""

import time
from collections.abc import Callable

Now = Callable[[], int]
"""A monotonic source of milliseconds."""
SLEEP_MS = 5000


def monotonic_ms() -> int:
    # Before Python 3.13, time.monotonic() moves in steps of 16 ms on Windows.
    return time.perf_counter_ns() // 1_000_000


def wall_ms() -> int:
    return time.time_ns() // 1_000_000


class WakingTime:
    """A `Now` that leaves out the time in which the computer slept, or the program was stopped.

    A running game asks for the time every second, so a longer silence was no play. The monotonic
    clock runs through sleep on Windows and stops elsewhere, where only the wall clock shows it.
    """

    def __init__(self, monotonic: Now = monotonic_ms, wall: Now = wall_ms) -> None:
        self._monotonic, self._wall = monotonic, wall
        self._last = monotonic(), wall()
        self._slept_ms = 0
        self.is_timing: Callable[[], bool] = lambda: False
        self.woke: Callable[[], object] = lambda: None

    def __call__(self) -> int:
        (was, was_on_wall), self._last = self._last, (self._monotonic(), self._wall())
        now, on_wall = self._last
        if max(now - was, on_wall - was_on_wall) > SLEEP_MS and self.is_timing():
            self._slept_ms += now - was
            self.woke()
        return now - self._slept_ms


class Clock:
    """A stopwatch."""

    def __init__(self, now: Now, elapsed_ms: int = 0) -> None:
        self._now = now
        self._banked_ms = elapsed_ms
        self._started_at: int | None = None

    @property
    def is_running(self) -> bool:
        return self._started_at is not None

    @property
    def elapsed_ms(self) -> int:
        if self._started_at is None:
            return self._banked_ms
        return self._banked_ms + self._now() - self._started_at

    def start(self) -> None:
        if self._started_at is None:
            self._started_at = self._now()

    def stop(self, at_ms: int | None = None) -> None:
        self._banked_ms = self.elapsed_ms if at_ms is None else at_ms
        self._started_at = None
