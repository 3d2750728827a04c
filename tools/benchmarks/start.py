"""Whole programs: the time to a window and to its first picture, and the memory in a game."""

import mmap
import struct
import subprocess
import sys
import time
from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import mean
from typing import NamedTuple

from benchmarks.bench import HEIGHT, WIDTH, Bench, Row, wait_for

_RUNS = 40
_SMALLEST = Path(__file__).resolve().parents[3] / "shared" / "smallest_window.py"
"""The least that a real PySide6 program costs: a menu, and a table over a Python model."""
_PRESENT, _SHARED = 1 << 63, 1 << 61
"""Two bits of an entry of /proc/PID/pagemap."""


class Start(NamedTuple):
    """The times from starting a program until its window is mapped, and until it is painted."""

    window_ms: float
    picture_ms: float


def game(folder: Path, *flags: str) -> tuple[str, ...]:
    return str(Path(sys.executable).with_name("qtmines")), "--data-dir", str(folder), *flags


@contextmanager
def shown(bench: Bench, command: tuple[str, ...]) -> Iterator[tuple[int, Start]]:
    """Run a program, and yield its process id and how long it took to start."""
    with (bench.folder / "Xvfb_screen0").open("rb") as file:
        screen = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
    header = struct.unpack_from(">20I", screen)
    first = header[0] + 12 * header[19]
    lines = [first + 4 * WIDTH * y for y in (200, HEIGHT // 2)]

    def is_blank() -> bool:
        return all(not screen[line : line + 4 * WIDTH : 4].strip(b"\0") for line in lines)

    subprocess.run(["xdotool", "mousemove", "0", "0"], check=True)  # The pointer is pixels too.
    wait_for(is_blank, "the last window to go")
    watch = ("stdbuf", "-oL", "xev", "-root", "-event", "substructure")
    with subprocess.Popen(watch, stdout=subprocess.PIPE) as events:
        assert events.stdout
        time.sleep(0.05)  # It has then begun to listen.
        began = time.perf_counter()
        process = bench.start(*command)
        next(line for line in events.stdout if line.startswith(b"MapNotify"))
        mapped = time.perf_counter()
        wait_for(lambda: not is_blank(), "a picture")
        painted = time.perf_counter()
        events.terminate()
    yield process.pid, Start(1000 * (mapped - began), 1000 * (painted - began))
    process.terminate()
    process.wait()


def start_times(bench: Bench, *commands: tuple[str, ...]) -> list[Start]:
    """The runs take turns in a shuffled order, so that a slow spell of the machine, or a cache
    that the last program left warm, is shared alike. A median would jump between the spells."""

    def once(command: tuple[str, ...]) -> Start:
        with shown(bench, command) as (_, start):
            return start

    for command in commands:
        once(command)  # Fills the caches of files and bytecode.
    times: dict[tuple[str, ...], list[Start]] = {command: [] for command in commands}
    for run in range(_RUNS):
        for command in Random(run).sample(commands, len(commands)):
            times[command].append(once(command))
    return [Start(*map(mean, zip(*each, strict=True))) for each in times.values()]


def _pages(process: int) -> Iterator[tuple[object, int]]:
    """Yield a name for each resident page of a process and its children.

    A page of a file has the same name in every process that maps it.
    """
    folder = Path(f"/proc/{process}")
    with (folder / "pagemap").open("rb", buffering=0) as pagemap:
        for line in (folder / "maps").read_text().splitlines():
            addresses, _, offset, device, inode, *_ = line.split()
            start, stop = (int(each, 16) // mmap.PAGESIZE for each in addresses.split("-"))
            pagemap.seek(8 * start)
            for page, entry in enumerate(array("Q", pagemap.read(8 * (stop - start)))):
                if entry & _PRESENT and entry & _SHARED:
                    yield (device, inode), int(offset, 16) // mmap.PAGESIZE + page
                elif entry & _PRESENT:
                    yield process, start + page
    for children in folder.glob("task/*/children"):
        for child in children.read_text().split():
            yield from _pages(int(child))


def _memory_in_game(bench: Bench, command: tuple[str, ...]) -> float:
    """Return the megabytes in use after a first click and three flags, in a window of one size."""
    with shown(bench, command) as (process, _):
        time.sleep(1.5)
        search = ["xdotool", "search", "--onlyvisible", "--pid", str(process)]
        window = subprocess.check_output(search, text=True).split()[-1]
        subprocess.run(["xdotool", "windowsize", window, "1366", "768"], check=True)
        time.sleep(1)
        for x, button in ((500, 1), (100, 3), (140, 3), (180, 3)):
            move = ("mousemove", "--window", window, str(x), "300")
            subprocess.run(["xdotool", *move, "click", str(button)], check=True)
        time.sleep(1.5)
        return len(set(_pages(process))) * mmap.PAGESIZE / 2**20


def _kmines(bench: Bench) -> tuple[str, ...]:
    """Return the command that starts KMines on its Expert board. It needs a session bus."""
    (bench.folder / ".config").mkdir(exist_ok=True)
    (bench.folder / ".config" / "kminesrc").write_text("[KgDifficulty]\nLevel=Hard\n")
    bus = bench.start("dbus-daemon", "--session", "--print-address", stdout=subprocess.PIPE)
    assert bus.stdout
    return "env", f"DBUS_SESSION_BUS_ADDRESS={bus.stdout.readline().decode().strip()}", "kmines"


def _starts(bench: Bench) -> Iterator[Row]:
    to_board = game(bench.new_folder(), "--preset", "expert")
    ours, playable, smallest = start_times(
        bench, game(bench.new_folder()), to_board, (sys.executable, str(_SMALLEST))
    )
    baseline = "the smallest PySide6 program"
    for goal, start, must, aim in (
        ("the start screen", ours, 1.3, 1.15),
        ("an Expert board", playable, 1.75, 1.5),
    ):
        work = f"To {goal}'s window"
        yield Row(work, start.window_ms, "ms", baseline, smallest.window_ms, must, aim)
        yield Row(
            "The same, to its first picture", start.picture_ms, "ms", baseline, smallest.picture_ms
        )


def rows(bench: Bench) -> Iterator[Row]:
    if _SMALLEST.exists():
        yield from _starts(bench)
    else:
        print(f"The start is not timed, since there is no {_SMALLEST}.", file=sys.stderr)
    kmines = _memory_in_game(bench, _kmines(bench))
    memory = _memory_in_game(bench, game(bench.new_folder(), "--preset", "expert"))
    yield Row("Memory in an Expert game, with sound", memory, "MB", "KMines", kmines, 1, 0.9)
    memory = _memory_in_game(bench, game(bench.new_folder(), "--preset", "expert", "--no-guess"))
    yield Row("The same, with the solver's process for no guessing", memory, "MB", "KMines", kmines)
