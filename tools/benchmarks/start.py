"""Whole programs: the time to a painted window, and the memory in a game."""

import mmap
import struct
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import mean

from benchmarks.bench import HEIGHT, WIDTH, Bench, Row, wait_for

_RUNS = 40
_BARE = (
    "from PySide6.QtWidgets import QApplication, QLabel;"
    "app = QApplication(); label = QLabel('Hello'); label.resize(480, 600);"
    "label.show(); app.exec()"
)


def game(folder: Path, *flags: str) -> tuple[str, ...]:
    return str(Path(sys.executable).with_name("qtmines")), "--data-dir", str(folder), *flags


@contextmanager
def shown(bench: Bench, command: tuple[str, ...]) -> Iterator[tuple[int, float]]:
    """Run a program. Yields its process id, and how long it took to paint its first pixel."""
    with (bench.folder / "Xvfb_screen0").open("rb") as file:
        screen = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
    header = struct.unpack_from(">20I", screen)
    first = header[0] + 12 * header[19]
    lines = [first + 4 * WIDTH * y for y in (200, HEIGHT // 2)]

    def is_blank() -> bool:
        return all(not screen[line : line + 4 * WIDTH : 4].strip(b"\0") for line in lines)

    subprocess.run(["xdotool", "mousemove", "0", "0"], check=True)  # The pointer is pixels too.
    wait_for(is_blank, "the last window to go")
    began = time.perf_counter()
    process = bench.start(*command)
    wait_for(lambda: not is_blank(), "a window")
    yield process.pid, 1000 * (time.perf_counter() - began)
    process.terminate()
    process.wait()


def start_times(bench: Bench, *commands: tuple[str, ...]) -> list[float]:
    """The runs take turns in a shuffled order, so that a slow spell of the machine, or a cache
    that the last program left warm, is shared alike. A median would jump between the spells."""

    def once(command: tuple[str, ...]) -> float:
        with shown(bench, command) as (_, ms):
            return ms

    for command in commands:
        once(command)  # Fills the caches of files and bytecode.
    times: dict[tuple[str, ...], list[float]] = {command: [] for command in commands}
    for run in range(_RUNS):
        for command in Random(run).sample(commands, len(commands)):
            times[command].append(once(command))
    return [mean(each) for each in times.values()]


def _resident_mb(process: int) -> float:
    folder = Path(f"/proc/{process}")
    kilobytes = int((folder / "status").read_text().split("VmRSS:")[1].split()[0])
    children = [c for path in folder.glob("task/*/children") for c in path.read_text().split()]
    return kilobytes / 1024 + sum(_resident_mb(int(child)) for child in children)


def _memory_in_game(bench: Bench, command: tuple[str, ...]) -> float:
    """After a first click and three flags."""
    with shown(bench, command) as (process, _):
        time.sleep(1.5)
        search = ["xdotool", "search", "--onlyvisible", "--pid", str(process)]
        window = subprocess.check_output(search, text=True).split()[-1]
        for x, button in ((300, 1), (40, 3), (80, 3), (120, 3)):
            move = ("mousemove", "--window", window, str(x), "200")
            subprocess.run(["xdotool", *move, "click", str(button)], check=True)
        time.sleep(1.5)
        return _resident_mb(process)


def rows(bench: Bench) -> Iterator[Row]:
    (bench.folder / ".config").mkdir(exist_ok=True)
    (bench.folder / ".config" / "kminesrc").write_text("[KgDifficulty]\nLevel=Hard\n")
    # KMines does not start without a session bus.
    bus = bench.start("dbus-daemon", "--session", "--print-address", stdout=subprocess.PIPE)
    assert bus.stdout
    rival = ("env", f"DBUS_SESSION_BUS_ADDRESS={bus.stdout.readline().decode().strip()}", "kmines")
    bare_window = (sys.executable, "-c", _BARE)
    to_board = game(bench.new_folder(), "--preset", "expert")
    ours, playable, bare, kmines = start_times(
        bench, game(bench.new_folder()), to_board, bare_window, rival
    )
    yield Row("Start to a window", ours, "ms", "a bare PySide6 window", bare, 1.6, 1.15)
    yield Row("The same", ours, "ms", "KMines", kmines)
    yield Row("Start to an Expert board", playable, "ms", "a bare PySide6 window", bare)
    memory = _memory_in_game(bench, game(bench.new_folder(), "--preset", "expert", "--no-guess"))
    work = "Memory in an Expert game, with sound and the worker"
    yield Row(work, memory, "MB", "KMines", _memory_in_game(bench, rival), 1.3, 1)
