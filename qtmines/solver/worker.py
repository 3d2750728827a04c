"""Runs the solver in a process of its own, so that it never holds up the window.

Calls and answers are pickled over the worker's standard input and output. It ends as soon as its
input closes, which happens even when the game is killed.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from queue import SimpleQueue
from threading import Event, Lock, Thread
from typing import Any, TypeVar

T = TypeVar("T")
_PROGRESS, _RETURNED, _RAISED = range(3)


class WorkerLost(Exception):
    """The worker died, could not start, or was cancelled."""


class Worker:
    """Calls block, one at a time, so they belong on a background thread."""

    def __init__(self) -> None:
        self.process: subprocess.Popen[bytes] | None = None
        self._turn = Lock()
        self._running: Event | None = None

    def warm(self) -> None:
        if self._turn.acquire(blocking=False):  # Otherwise it is at work already.
            with suppress(OSError):
                self._start()
            self._turn.release()

    def call(
        self,
        work: Callable[..., T],
        cancelled: Event | None = None,
        progress: Callable[[float], object] | None = None,
    ) -> T:
        """`work` must pickle. With `progress`, it gets a keyword argument of that name."""
        with self._turn:
            self._running = cancelled = cancelled or Event()
            try:
                for _ in range(2):  # The worker may have died while it was idle.
                    if not cancelled.is_set():
                        with suppress(WorkerLost):
                            result: T = self._ask(work, progress)
                            return result
                        self._stop()
                raise WorkerLost
            finally:
                self._running = None

    def cancel(self, cancelled: Event) -> None:
        cancelled.set()
        if self._running is cancelled and (process := self.process):
            process.kill()

    def close(self) -> None:
        if running := self._running:
            self.cancel(running)
        with self._turn:
            self._stop()

    def _stop(self) -> None:
        process, self.process = self.process, None
        if process:
            with suppress(OSError), process:
                process.kill()

    def _ask(self, work: Callable[..., Any], progress: Callable[[float], object] | None) -> Any:
        try:
            process = self._start()
            assert process.stdin and process.stdout
            pickle.dump((work, progress is not None), process.stdin)
            process.stdin.flush()
            while (answer := pickle.load(process.stdout))[0] == _PROGRESS:
                assert progress
                progress(answer[1])
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            raise WorkerLost from None
        if answer[0] == _RAISED:
            raise answer[1]
        return answer[1]

    def _start(self) -> subprocess.Popen[bytes]:
        if self.process is None:
            self.process = subprocess.Popen(
                _command(),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=os.environ | {"QTMINES_SOLVER": "1"},
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        return self.process


def _command() -> list[str]:
    program = Path(sys.executable)
    if getattr(sys, "frozen", False):
        return [str(program.with_name(f"qtmines-cli{program.suffix}"))]
    # The solver needs nothing from site-packages, and starts faster and smaller without it.
    start = "import sys; sys.path.append(sys.argv[1]); import qtmines.solver.worker as w; w.serve()"
    return [str(program), "-P", "-S", "-c", start, str(Path(__file__).parents[2])]


def serve() -> int:
    import_module("qtmines.solver.generate")  # So that the first click does not wait for it.

    requests: SimpleQueue[tuple[Callable[..., Any], bool]] = SimpleQueue()

    def listen() -> None:
        try:
            while True:
                requests.put(pickle.load(sys.stdin.buffer))
        finally:
            os._exit(0)

    def send(kind: int, value: object) -> None:
        pickle.dump((kind, value), sys.stdout.buffer)
        sys.stdout.buffer.flush()

    Thread(target=listen, daemon=True).start()
    while True:
        work, reports = requests.get()
        try:
            send(
                _RETURNED, work(progress=lambda done: send(_PROGRESS, done)) if reports else work()
            )
        except Exception as error:
            send(_RAISED, error)
