"""Game time."""

import time
from collections.abc import Callable

Now = Callable[[], int]
"""A monotonic source of milliseconds."""


def monotonic_ms() -> int:
    # Before Python 3.13, time.monotonic() moves in steps of 16 ms on Windows.
    return time.perf_counter_ns() // 1_000_000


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
