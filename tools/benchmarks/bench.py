"""A private display and sound server to measure on, and a row of the results."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any

HEADER = "| Work | qtmines | Baseline | Ratio | Must reach | Aim |\n|---|---|---|---|---|---|"
WIDTH, HEIGHT = 1920, 1400
_NEEDED = {
    "Xvfb": "xvfb",
    "xdotool": "xdotool",
    "xev": "x11-utils",
    "pulseaudio": "pulseaudio",
    "dbus-daemon": "dbus",
    "kmines": "kmines",
    "sgt-mines": "sgt-puzzles",
}


@dataclass(frozen=True)
class Row:
    work: str
    ours: float
    unit: str
    baseline_name: str = ""
    baseline: float | None = None
    must: float | None = None
    aim: float | None = None

    def __str__(self) -> str:
        cells = [self.work, f"{_figure(self.ours)} {self.unit}", self.baseline_name, "", "", ""]
        if self.baseline:
            ratio = self.ours / self.baseline
            cells[2] = f"{_figure(self.baseline)} {self.unit}, {self.baseline_name}"
            cells[3] = f"{ratio:.2f}×"
            cells[4:] = (
                "" if goal is None else f"{goal:g}×, {'met' if ratio <= goal else 'missed'}"
                for goal in (self.must, self.aim)
            )
        return f"| {' | '.join(cells)} |"


def _figure(value: float) -> str:
    return f"{value:.0f}" if value >= 100 else f"{value:.3g}"


def milliseconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[int(share * (len(values) - 1))]


def wait_for(probe: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + 30
    while not probe():
        if time.monotonic() > deadline:
            raise TimeoutError(what)
        time.sleep(0.001)


class Bench(ExitStack):
    """Points this process's environment at the display, the sound server and an empty home."""

    def __enter__(self) -> "Bench":
        os.environ["PATH"] += ":/usr/games"
        if missing := [package for name, package in _NEEDED.items() if not shutil.which(name)]:
            sys.exit(f"The benchmark runs on Debian, after: apt-get install {' '.join(missing)}")
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory()))
        for name in [name for name in os.environ if name.startswith(("XDG_", "QT_", "WAYLAND_"))]:
            del os.environ[name]
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed copy has its bytecode.
        sound = self.folder / "sound"
        os.environ.update(
            HOME=str(self.folder),
            XDG_RUNTIME_DIR=str(self.folder),
            DBUS_SESSION_BUS_ADDRESS="disabled:",
            PULSE_SERVER=f"unix:{sound}",
        )
        screen = ("-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", str(self.folder))
        server = self.start("Xvfb", "-displayfd", "1", "-noreset", *screen, stdout=subprocess.PIPE)
        assert server.stdout
        os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
        self.start(
            *("pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no"),
            *("-L", "module-null-sink"),
            *("-L", f"module-native-protocol-unix socket={sound} auth-anonymous=1"),
        )
        wait_for(sound.exists, "PulseAudio")
        return self

    def start(self, *command: str, **options: Any) -> subprocess.Popen[bytes]:
        process = subprocess.Popen(command, stderr=subprocess.DEVNULL, cwd=self.folder, **options)
        self.enter_context(process)
        self.callback(process.terminate)
        return process

    def new_folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.folder))
