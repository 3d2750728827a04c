"""Slow work, done off the UI thread."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

T = TypeVar("T")


class Jobs(QObject):
    """Runs one job at a time, and answers only the latest."""

    _finished = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._latest: tuple[Future[Any], Callable[[Future[Any]], object]] | None = None
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def is_busy(self) -> bool:
        return self._latest is not None

    def run(self, work: Callable[[], T], done: Callable[[Future[T]], object]) -> None:
        """Call `done` on the UI thread, with a future that holds the result or the exception."""
        self.cancel()
        future = self._thread.submit(work)
        self._latest = future, done
        future.add_done_callback(self._announce)

    def cancel(self) -> None:
        if self._latest:
            self._latest[0].cancel()
        self._latest = None

    def _announce(self, future: Future[Any]) -> None:
        with suppress(RuntimeError):  # The owner was deleted while the job ran.
            self._finished.emit(future)

    def _deliver(self, future: Future[Any]) -> None:
        if self._latest and self._latest[0] is future:
            done, self._latest = self._latest[1], None
            done(future)
