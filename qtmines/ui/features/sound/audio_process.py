"""Runs one audio process, and exchanges lines with it without ever waiting."""

import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import IO

import qtmines
from qtmines.children import start_child

_MOST_WAITING_ORDERS = 100
_KILL_WAIT_S = 0.3
_LAST_LINES_WAIT_S = 0.5
"""How long to read on after the process has ended. Under wine 8, its pipes may never close."""


class AudioProcess:
    """Passes the process's reports, its error lines and its exit code to calls on other threads.

    It is no QProcess, since PySide gives that no way to keep Windows from showing a busy pointer.
    """

    def __init__(
        self,
        variables: dict[str, str],
        on_report: Callable[[str], None],
        on_error: Callable[[str], None],
        on_exit: Callable[[int], None],
    ) -> None:
        self._process = start_child(_command(), variables)
        self.pid = self._process.pid
        self._orders: SimpleQueue[str | None] = SimpleQueue()
        pipes = ((self._process.stdout, on_report), (self._process.stderr, on_error))
        self._readers = [_in_thread(_read_lines, *each) for each in pipes]
        _in_thread(self._write_orders)
        _in_thread(self._await_exit, on_exit)

    @property
    def is_stuck(self) -> bool:
        """Whether the process has stopped reading, so that orders pile up."""
        return self._orders.qsize() > _MOST_WAITING_ORDERS

    def send(self, order: str) -> None:
        self._orders.put(order)

    def kill(self) -> None:
        self._process.kill()

    def wait(self) -> None:
        """Give a process that has been killed a moment to end."""
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_KILL_WAIT_S)

    def _write_orders(self) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as pipe:
            while order := self._orders.get():
                pipe.write(f"{order}\n".encode())
                pipe.flush()

    def _await_exit(self, on_exit: Callable[[int], None]) -> None:
        exit_code = self._process.wait()
        self._orders.put(None)
        for reader in self._readers:
            reader.join(_LAST_LINES_WAIT_S)
        on_exit(exit_code)


def _read_lines(pipe: IO[bytes], use: Callable[[str], None]) -> None:
    with suppress(OSError), pipe:
        for line in pipe:
            use(line.decode(errors="replace").rstrip())


def _in_thread(work: Callable[..., None], *arguments: object) -> Thread:
    thread = Thread(target=work, args=arguments, daemon=True)
    thread.start()
    return thread


def _command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable]
    start = "import sys; sys.path.insert(0, sys.argv[1]); import qtmines.audio as a; a.serve()"
    return [sys.executable, "-P", "-c", start, str(Path(qtmines.__file__).parents[1])]
