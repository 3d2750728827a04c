"""Asking the solver's process a question without waiting for it."""

from collections.abc import Callable
from functools import partial
from threading import Event
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from qtmines.ui.base.jobs import Jobs, later
from qtmines.worker import Worker, WorkerClosed, WorkerLost

T = TypeVar("T")


class SolverQuery(QObject):
    """Asks a worker process one question at a time. A newer question ends the one that is open."""

    progressed = Signal(float)
    lost = Signal(str)

    def __init__(self, worker: Worker, parent: QObject, outlives_the_process: bool = True) -> None:
        super().__init__(parent)
        self._worker, self._outlives_the_process = worker, outlives_the_process
        self._jobs = Jobs(self)
        self._cancelled = Event()
        self._jobs.cancelled.connect(self._stop_worker)

    @property
    def is_busy(self) -> bool:
        return self._jobs.is_busy

    def ask(
        self,
        work: Callable[..., T],
        done: Callable[[T], object],
        failed: Callable[[Exception], object] | None = None,
        reports_progress: bool = False,
    ) -> None:
        def on_failure(error: Exception) -> None:
            if isinstance(error, WorkerClosed):
                return
            if isinstance(error, WorkerLost):
                self.lost.emit(self.tr("The solver stopped unexpectedly. Please try again."))
            elif failed:
                failed(error)
            else:
                raise error

        self.cancel()
        cancelled = self._cancelled = Event()
        progress = later(self, self.progressed.emit) if reports_progress else None
        call = partial(self._worker.call, work, cancelled, progress, self._outlives_the_process)
        self._jobs.run(call, done, on_failure, Exception)

    def cancel(self) -> None:
        self._jobs.cancel()

    def _stop_worker(self) -> None:
        self._worker.cancel(self._cancelled)
