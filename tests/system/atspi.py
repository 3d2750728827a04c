"""A private accessibility bus, and what a screen reader would learn from it."""

import contextlib
import json
import os
import signal
import subprocess
from pathlib import Path

from tests.needs import need_module, need_programs
from tests.waiting import PATIENCE_S, wait_for

SYSTEM_PYTHON = "/usr/bin/python3"


@contextlib.contextmanager
def accessibility_bus(desktop, folder):
    """Put all that the desktop starts from now on onto a session bus of its own."""
    need_programs("dbus-daemon")
    address = folder / "bus-address"
    with address.open("w") as stream:
        bus = desktop.start(
            *("dbus-daemon", "--session", "--nofork", "--print-address"),
            stdout=stream,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
    try:
        wait_for(lambda: "\n" in address.read_text(), "the session bus")
        desktop.environment["DBUS_SESSION_BUS_ADDRESS"] = address.read_text().splitlines()[0]
        desktop.environment["QT_LINUX_ACCESSIBILITY_ALWAYS_ON"] = "1"
        yield
    finally:
        os.killpg(bus.pid, signal.SIGTERM)  # With the AT-SPI services that it started.


class Listener:
    def __init__(self, desktop, folder):
        need_module(SYSTEM_PYTHON, "pyatspi")
        self._desktop, self._log, self._seen = desktop, folder / "at-spi.jsonl", 0
        with self._log.open("w") as stream:
            self._process = subprocess.Popen(
                [SYSTEM_PYTHON, "-I", Path(__file__).with_name("atspi_listener.py")],
                env=desktop.environment,
                stdin=subprocess.PIPE,
                stdout=stream,
                bufsize=0,
            )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.communicate(timeout=PATIENCE_S)

    def press(self, *keys):
        """Press keys, and forget what was heard before them."""
        self._seen = len(self._events())
        self._desktop.key(*keys)

    def hear(self, kind, wanted=lambda _value: True):
        """Wait for such an event since the last keys, and return its value."""

        def heard():
            assert self._process.poll() is None, "the listener ended"
            events = self._events()[self._seen :]
            return [value for each, value in events if each == kind and wanted(value)]

        return wait_for(heard, f"the right {kind} event in {self._log}")[0]

    def cell_names(self):
        self._seen = len(self._events())
        self._process.stdin.write(b"\n")
        return self.hear("cells")

    def _events(self):
        return [json.loads(line) for line in self._log.read_text().split("\n")[:-1]]
