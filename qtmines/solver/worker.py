"""Runs the solver in a process of its own, so that it never holds up the window.

Calls and answers are pickled over the worker's standard input and output. It ends as soon as its
input closes, which happens even when the game is killed.
"""

import os
import pickle
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from importlib import import_module
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Condition, Event, Lock, Thread
from typing import Any, TypeVar

T = TypeVar("T")
_Answer = SimpleQueue[tuple[int, Any]]
_PROGRESS, _RETURNED, _RAISED, _ALIVE = range(4)
_TICK_S = 0.02
_GRACE_TICKS = 4
"""Most questions end within this, which spares starting the process again."""
_HEARTBEAT_S = 0.25
_LOWEST_PRIORITY = 19
_SILENT_TICKS = (100, 1500)
"""How long the worker may be silent at each try. The second allows for a very slow start."""


class WorkerLost(Exception):
    """The worker died, could not start, or was cancelled."""


class WorkerClosed(Exception):
    """The program is ending."""


class Worker:
    """Calls block, one at a time, so they belong on a background thread.

    With `newest_first`, a newer call ends the one at work, which begins again afterwards.
    With `gives_way`, the process gets only the time that others leave.
    """

    def __init__(self, newest_first: bool = False, gives_way: bool = False) -> None:
        self._gives_way = gives_way
        self.process: subprocess.Popen[bytes] | None = None
        self._next = -1 if newest_first else 0
        self._turns = Condition()
        self._calls: list[Event] = []  # Each is set when its call is cancelled.
        self._is_busy = self._is_closed = False
        self._silent_ticks = 0

    def warm(self) -> None:
        with self._turns, suppress(OSError):
            if not (self._is_busy or self._is_closed):
                self._start()

    def call(
        self,
        work: Callable[..., T],
        cancelled: Event | None = None,
        progress: Callable[[float], object] | None = None,
    ) -> T:
        """`work` must pickle. With `progress`, it gets a keyword argument of that name."""
        call, tries = cancelled or Event(), list(_SILENT_TICKS)
        with self._turns:
            self._calls.append(call)
        try:
            while tries:
                with self._turn(call):
                    with suppress(WorkerLost):
                        result: T = self._watch(self._ask(work, progress), call, tries[0])
                        return result
                    self._stop()
                    if self._is_wanted(call):
                        del tries[0]
            raise WorkerLost
        finally:
            with self._turns:
                self._calls.remove(call)
                self._turns.notify_all()

    def cancel(self, cancelled: Event) -> None:
        with self._turns:
            cancelled.set()
            self._turns.notify_all()

    def close(self) -> None:
        """Returns at once. Calls under way, and later ones, raise `WorkerClosed`."""
        with self._turns:
            self._is_closed = True
            self._turns.notify_all()
            if not self._is_busy:
                self._stop()
            elif process := self.process:
                process.kill()

    def _is_wanted(self, call: Event) -> bool:
        with self._turns:
            is_next = self._calls[self._next :][:1] == [call]
            return is_next and not (call.is_set() or self._is_closed)

    @contextmanager
    def _turn(self, call: Event) -> Iterator[None]:
        def may_go_on() -> bool:
            is_free = not self._is_busy and self._is_wanted(call)
            return is_free or call.is_set() or self._is_closed

        with self._turns:
            self._turns.wait_for(may_go_on)
            if self._is_closed:
                raise WorkerClosed
            if call.is_set():
                raise WorkerLost
            self._is_busy, self._silent_ticks = True, 0
        try:
            yield
        finally:
            with self._turns:
                self._is_busy = False
                self._turns.notify_all()

    def _watch(self, answer: _Answer, call: Event, patience: int) -> Any:
        """Give up on a process that is stuck, or whose work is no longer the one that is wanted."""
        unwanted_ticks = 0
        while self._silent_ticks <= patience and unwanted_ticks <= _GRACE_TICKS:
            try:
                kind, value = answer.get(timeout=_TICK_S)
            except Empty:
                self._silent_ticks += 1
                unwanted_ticks += not self._is_wanted(call)
                continue
            if kind == _RAISED:
                raise value
            return value
        raise WorkerLost

    def _stop(self) -> None:
        process, self.process = self.process, None
        if process:
            with suppress(OSError):
                process.kill()
                process.wait()
            Thread(target=_close_pipes, args=(process,), daemon=True).start()

    def _ask(self, work: Callable[..., Any], progress: Callable[[float], object] | None) -> _Answer:
        """Only other threads touch the pipes, which can outlive the process and block for ever.

        Under wine 8, the console host of a process that is killed as it starts keeps them open.
        """
        try:
            process = self._start()
        except OSError:
            raise WorkerLost from None
        answer = _Answer()

        def converse() -> None:
            assert process.stdin and process.stdout
            try:
                pickle.dump((work, progress is not None), process.stdin)
                process.stdin.flush()
                while (heard := pickle.load(process.stdout))[0] in (_PROGRESS, _ALIVE):
                    self._silent_ticks = 0
                    if progress and heard[0] == _PROGRESS:
                        progress(heard[1])
            except (OSError, EOFError, ValueError, pickle.UnpicklingError):
                heard = _RAISED, WorkerLost()
            except Exception as error:
                heard = _RAISED, error
            answer.put(heard)

        Thread(target=converse, daemon=True).start()
        return answer

    def _start(self) -> subprocess.Popen[bytes]:
        if self.process is None:
            on_windows = getattr(subprocess, "IDLE_PRIORITY_CLASS", 0) if self._gives_way else 0
            self.process = subprocess.Popen(
                _command(),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=os.environ | {"QTMINES_SOLVER": "1"},
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0) | on_windows,
            )
            if self._gives_way and sys.platform != "win32":
                os.setpriority(os.PRIO_PROCESS, self.process.pid, _LOWEST_PRIORITY)
        return self.process


def _close_pipes(process: subprocess.Popen[bytes]) -> None:
    with suppress(OSError), process:
        pass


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
        message = pickle.dumps((kind, value))
        with sending:
            sys.stdout.buffer.write(message)
            sys.stdout.buffer.flush()

    def beat() -> None:
        while working.wait():
            send(_ALIVE, None)
            time.sleep(_HEARTBEAT_S)

    sending, working = Lock(), Event()
    for task in (listen, beat):
        Thread(target=task, daemon=True).start()
    while True:
        work, reports = requests.get()
        working.set()
        try:
            answer = work(progress=partial(send, _PROGRESS)) if reports else work()
            send(_RETURNED, answer)
        except Exception as error:
            send(_RAISED, error)
        working.clear()
