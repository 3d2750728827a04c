"""Slow work, done off the UI thread."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from qtmines.formats.problem import Problem

T = TypeVar("T")
_Failed = Callable[[Problem], object]


class Jobs(QObject):
    """Runs jobs one at a time, in order, and answers on the UI thread."""

    _finished = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._waiting: dict[Future[Any], tuple[Callable[[Any], object], _Failed | None]] = {}
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def is_busy(self) -> bool:
        return bool(self._waiting)

    def run(
        self, work: Callable[[], T], done: Callable[[T], object], failed: _Failed | None = None
    ) -> None:
        """`failed` gets a Problem. Any other exception is raised on the UI thread."""
        future = self._thread.submit(work)
        self._waiting[future] = done, failed
        future.add_done_callback(self._announce)

    def cancel(self) -> None:
        """Drop the jobs that have not begun, and the answer of the one that has."""
        for future in self._waiting:
            future.cancel()
        self._waiting.clear()

    def finish(self) -> None:
        """Wait for all the work, and drop its answers."""
        wait(self._waiting)
        self._waiting.clear()

    def _announce(self, future: Future[Any]) -> None:
        with suppress(RuntimeError):  # The owner was deleted while the job ran.
            self._finished.emit(future)

    def _deliver(self, future: Future[Any]) -> None:
        if future in self._waiting:
            done, failed = self._waiting.pop(future)
            if failed and isinstance(problem := future.exception(), Problem):
                failed(problem)
            else:
                done(future.result())
