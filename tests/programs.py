"""Runs qtmines, qtmines-cli and Python as processes, each with a time limit."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
from threading import Thread

from tests.paths import CHECKOUT
from tests.waiting import PATIENCE_S, wait_for


def _entry_point(name, module):
    """Return the installed command, or `python -m` where the project is not installed."""
    script = shutil.which(name, path=sysconfig.get_path("scripts"))
    return (script,) if script else (sys.executable, "-m", module)


GAME = _entry_point("qtmines", "qtmines")
CLI = _entry_point("qtmines-cli", "qtmines.cli")


def run(*command, given="", variables=None, **options):
    """Run a command in the checkout. Its output is text, unless `given` is bytes."""
    usual = {
        "stdout": subprocess.PIPE,
        "stderr": subprocess.PIPE,
        "encoding": None if isinstance(given, bytes) else "utf-8",
        "cwd": CHECKOUT,
        "env": os.environ | {"PYTHONIOENCODING": "utf-8"} | (variables or {}),
    }
    return subprocess.run(
        list(map(str, command)), input=given, timeout=PATIENCE_S, **usual | options
    )


def output(*command, **options):
    """Return what a command prints. It must succeed."""
    done = run(*command, **options)
    assert done.returncode == 0, (done.stdout, done.stderr)
    return done.stdout


def python(code, *arguments, **options):
    return run(sys.executable, "-c", code, *arguments, **options)


def cli(*arguments, **options):
    return run(*CLI, *arguments, **options)


def json_lines(*arguments, **options):
    """Return what qtmines-cli prints with `--json`. It must succeed without a complaint."""
    done = cli(*arguments, "--json", **options)
    assert not done.stderr
    assert done.returncode == 0
    return [json.loads(line) for line in done.stdout.splitlines()]


def refusal(done):
    """Return the one line with which a finished process has refused its input."""
    assert done.returncode == 2, done.stderr
    [line] = done.stderr.splitlines()
    return line


class Running:
    """A process to talk to by lines. Leaving its `with` block kills it."""

    def __init__(self, *command):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        self.process = subprocess.Popen(command, cwd=CHECKOUT, **pipes)
        self._lines = []
        self._reader = Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait(PATIENCE_S)

    def send(self, text):
        self.process.stdin.write(text)
        self.process.stdin.flush()

    def read_line(self, what):
        wait_for(lambda: self._lines or not self._reader.is_alive(), what)
        assert self._lines, f"the program ended before {what}"
        return self._lines.pop(0)

    def last_lines(self):
        """Return the whole lines that are still unread, once the process has been killed."""
        wait_for(lambda: not self._reader.is_alive(), "the end of the output")
        return self._lines

    def _read(self):
        for line in self.process.stdout:
            if line.endswith("\n"):
                self._lines.append(line.strip())
