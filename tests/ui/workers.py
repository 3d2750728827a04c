"""The solver's workers, as the tests' windows get them."""

from threading import Lock
from typing import ClassVar

from qtmines.worker import Worker


class EagerWorker(Worker):
    """A real worker that never gives way, because the other tests would leave it no time."""

    def __init__(self, newest_first=False, gives_way=False):
        super().__init__(newest_first)


class RecyclingWorker(EagerWorker):
    """A real worker that leaves its idle process to the next one, in place of ending it.

    The process keeps nothing from one call to the next, and ends when the tests do.
    """

    _idle_processes: ClassVar[list] = []

    def __init__(self, **options):
        super().__init__(**options)
        self._handover, self._calls_under_way = Lock(), 0
        if self._idle_processes:
            self.process = self._idle_processes.pop()

    def call(self, *arguments, **options):
        with self._handover:
            self._calls_under_way += 1
        try:
            return super().call(*arguments, **options)
        finally:
            with self._handover:
                self._calls_under_way -= 1

    def close(self):
        with self._handover:
            if not self._calls_under_way and self.process and self.process.poll() is None:
                self._idle_processes.append(self.process)
                self.process = None
            super().close()
