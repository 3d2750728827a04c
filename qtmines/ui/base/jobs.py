"""Slow work, done off the UI thread."""

import atexit
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, wait
from functools import cache
from threading import Lock, Thread
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from qtmines.formats.problem import Problem

T = TypeVar("T")
_Failed = Callable[[Any], object]
_Answer = tuple[Callable[[Any], object], _Failed | None, type[Exception]]


class _Mailbox(QObject):
    """Carries calls from any thread to the UI thread. It outlives the objects they are for."""

    posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        self._lock, self._is_open = Lock(), True
        atexit.register(self._close)

    def post(self, letter: Callable[[], object]) -> None:
        with self._lock:
            if self._is_open:
                self.posted.emit(letter)

    def _close(self) -> None:
        """Take no more letters. One that came while Qt was shutting down would crash it."""
        with self._lock:
            self._is_open = False

    def _deliver(self, letter: Callable[[], object]) -> None:
        letter()


_mailbox = cache(_Mailbox)


def later(owner: QObject, use: Callable[[T], object]) -> Callable[[T], None]:
    """Return a function for any thread, which runs `use` in the event loop if `owner` lives."""
    mailbox = _mailbox()
    return lambda value: mailbox.post(lambda: isValid(owner) and use(value))


def _work_off(queue: deque[tuple[Future[Any], Callable[[], object]]], lock: Lock) -> None:
    while True:
        future, work = queue[0]
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(work())
            except Exception as error:
                future.set_exception(error)
        with lock:
            queue.popleft()
            if not queue:
                return


class Jobs(QObject):
    """Runs jobs one at a time, in order, and answers on the UI thread.

    Its thread is a daemon, which a `ThreadPoolExecutor` has not, so no job can hold up Quit.
    """

    cancelled = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._queue: deque[tuple[Future[Any], Callable[[], object]]] = deque()
        self._queue_lock = Lock()
        self._waiting: dict[Future[Any], _Answer] = {}

    @property
    def is_busy(self) -> bool:
        return bool(self._waiting)

    def run(
        self,
        work: Callable[[], T],
        done: Callable[[T], object],
        failed: _Failed | None = None,
        expected: type[Exception] = Problem,
    ) -> None:
        """Queue `work`, and pass its result to `done`, or an `expected` error to `failed`."""
        future: Future[T] = Future()
        self._waiting[future] = done, failed, expected
        future.add_done_callback(later(self, self._deliver))
        with self._queue_lock:
            self._queue.append((future, work))
            if len(self._queue) == 1:
                Thread(target=_work_off, args=(self._queue, self._queue_lock), daemon=True).start()

    def cancel(self) -> None:
        """Drop the jobs that have not begun, and the answer of the one that has."""
        for future in self._waiting:
            future.cancel()
        self._waiting.clear()
        self.cancelled.emit()

    def finish(self, within_s: float | None = None) -> None:
        """Wait for all the work, and drop its answers."""
        wait(self._waiting, within_s)
        self._waiting.clear()

    def _deliver(self, future: Future[Any]) -> None:
        if future in self._waiting:
            done, failed, expected = self._waiting.pop(future)
            if failed and isinstance(error := future.exception(), expected):
                failed(error)
            else:
                done(future.result())
