"""From asking for a click until it is in the recording of the sound server's output."""

import os
import select
import subprocess
import time
from collections.abc import Iterator
from statistics import median

from benchmarks.bench import Bench, Row, milliseconds
from benchmarks.window import open_window, wait
from qtmines.ui.features.sound.sounds import Sounds

_LIMIT_MS = 30


def _click(sounds: Sounds, recording: int) -> tuple[float, float]:
    """How long the call took, and how long until the sound. No event is handled meanwhile."""
    while select.select([recording], [], [], 0)[0]:
        os.read(recording, 1 << 20)
    began = time.perf_counter()
    call = milliseconds(lambda: sounds.play("open"))
    while not any(os.read(recording, 1 << 20)):
        assert time.perf_counter() < began + 5, "no click was heard"
    return call, 1000 * (time.perf_counter() - began)


def rows(bench: Bench) -> Iterator[Row]:
    recorder = bench.start(
        *("parec", "-d", "@DEFAULT_MONITOR@", "--format=s16le", "--rate=4000", "--channels=1"),
        "--latency-msec=2",
        stdout=subprocess.PIPE,
    )
    assert recorder.stdout
    context = open_window(bench)
    [sounds] = context.findChildren(Sounds)
    wait(2000)
    calls = []
    for when, pause, count in (("in play", 307, 30), ("after a rest", 3500, 3)):
        delays = []
        for _ in range(count):
            wait(pause)
            call, delay = _click(sounds, recorder.stdout.fileno())
            calls.append(call)
            delays.append(delay)
        yield Row(f"Click to sound, {when}", median(delays), "ms", "the limit", _LIMIT_MS, 1)
        yield Row("The same, the slowest", max(delays), "ms", "the limit", _LIMIT_MS, 1)
    yield Row("A click's sound on the UI thread", median(calls), "ms", "the limit", 1, 1)
    context.window.close()
