"""Runs the solver in a process of its own, so that it never holds up the window.

Calls and answers are pickled over the worker's standard input and output. It ends as soon as its
input closes, which happens even when the game is killed.
"""

import logging
import os
import pickle
import signal
import subprocess
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from importlib import import_module
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Condition, Event, Lock, Thread
from typing import Any, TypeVar

from qtmines.children import start_child

T = TypeVar("T")
_Answer = SimpleQueue[tuple[int, Any]]
_PROGRESS, _RETURNED, _RAISED, _ALIVE = range(4)
_TICK_S = 0.02
_GRACE_TICKS = 4
"""How long an unwanted call may run on. Most end by then, which spares restarting the process."""
_HEARTBEAT_S = 0.25
_SILENT_TICKS = (100, 1500)
"""How long the worker may be silent at each try of a call. The second allows for a slow start."""
_log = logging.getLogger(__name__)
_log.addHandler(logging.NullHandler())  # The command line keeps no log, and must not print one.


class WorkerLost(Exception):
    """A call got no answer, because it was cancelled or the worker died or could not start."""


class WorkerClosed(Exception):
    """A call got no answer, because the worker was closed, as it is when the program ends."""


class Worker:
    """Runs calls in another process, one at a time. A call blocks, so make it in the background.

    With `newest_first`, a newer call ends the one at work, which begins again afterwards. With
    `gives_way`, the process runs at the lowest priority.
    """

    def __init__(self, newest_first: bool = False, gives_way: bool = False) -> None:
        self._gives_way = gives_way
        self.process: subprocess.Popen[bytes] | None = None
        self._next = -1 if newest_first else 0
        self._turns = Condition()
        self._calls: list[Event] = []  # An event for each call, set when that is cancelled.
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
        outlives_the_process: bool = True,
    ) -> T:
        """Run `work`, which must pickle, and return its result. `progress` is passed by keyword.

        If the process dies at the work, a new one tries again, unless the call does not outlive it.
        """
        call, tries = cancelled or Event(), list(_SILENT_TICKS)
        with self._turns:
            self._calls.append(call)
        try:
            while tries:
                with self._turn(call):
                    with suppress(WorkerLost):
                        result: T = self._watch(self._ask(work, progress), call, tries[0])
                        return result
                    exit_code = self._stop()
                    if self._is_wanted(call):
                        fell_silent = self._silent_ticks > tries[0]
                        fate = "fell silent" if fell_silent else "was lost"
                        _log.error("The worker %s. Its exit code is %s.", fate, exit_code)
                        tries = tries[1:] if fell_silent or outlives_the_process else []
            raise WorkerLost
        finally:
            with self._turns:
                self._calls.remove(call)
                self._turns.notify_all()

    def call_or_run(self, work: Callable[[], T]) -> T:
        """Run `work` in the process, or on this thread if the process is lost."""
        with suppress(WorkerLost):
            return self.call(work)
        return work()

    def cancel(self, cancelled: Event) -> None:
        with self._turns:
            cancelled.set()
            self._turns.notify_all()

    def close(self) -> None:
        """End the process at once. Calls under way, and later ones, raise `WorkerClosed`."""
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
        """Wait for an answer. Raise `WorkerLost` if the process is stuck or the call unwanted."""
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

    def _stop(self) -> int | None:
        """Kill the process, if there is one, and return its exit code."""
        process, self.process = self.process, None
        if process:
            with suppress(OSError):
                process.kill()
                process.wait()
        return process.returncode if process else None

    def _ask(self, work: Callable[..., Any], progress: Callable[[float], object] | None) -> _Answer:
        """Send work to the process from a new thread, and return the queue for its answer.

        A pipe can outlive the process and block for ever, so the caller must not touch it. Under
        wine 8, the console host of a process that is killed as it starts keeps the pipes open.
        """
        try:
            process = self._start()
        except OSError as error:
            _log.error("The worker cannot start: %s", error)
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
        if self.process is None or self.process.poll() is not None:
            self.process = start_child(_command(), {"QTMINES_SOLVER": "1"}, self._gives_way)
            Thread(target=_log_errors, args=(self.process,), daemon=True).start()
        return self.process


def _log_errors(process: subprocess.Popen[bytes]) -> None:
    """Log each line of a process's standard error, and close its pipes when it has ended."""
    assert process.stderr
    with suppress(OSError), process:
        for line in process.stderr:
            _log.warning("The worker wrote: %s", line.decode(errors="replace").rstrip())


def _command() -> list[str]:
    program = Path(sys.executable)
    if getattr(sys, "frozen", False):
        return [str(program.with_name(f"qtmines-cli{program.suffix}"))]
    start = "import sys; sys.path.append(sys.argv[1]); import qtmines.worker as w; w.serve()"
    return [str(program), "-P", "-c", start, str(Path(__file__).parents[1])]


def serve() -> int:
    """Be the worker: answer the calls that come on standard input, until it closes."""
    # Ctrl+C reaches every process of a terminal, but only the one that asks is to act on it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for needed_by_a_click in ("qtmines.solver.generate", "qtmines.analysis.guess_kind"):
        import_module(needed_by_a_click)

    requests: SimpleQueue[tuple[Callable[..., Any], bool]] = SimpleQueue()

    def listen() -> None:
        try:
            while True:
                requests.put(pickle.load(sys.stdin.buffer))
        except EOFError:
            os._exit(0)
        except Exception:
            traceback.print_exc()
        finally:
            os._exit(1)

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
            error.add_note(
                f"In the worker:\n{traceback.format_exc()}"
            )  # Pickling keeps only notes.
            send(_RAISED, error)
        working.clear()
