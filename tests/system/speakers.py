"""A private PulseAudio server whose only output is recorded."""

import array
import subprocess

from tests.needs import need_programs
from tests.waiting import PATIENCE_S, wait_for

RATE = 8000
LOW_LATENCY = "norewinds=1"
"""Without it, a null sink takes two seconds to begin a recording."""


class NullSink:
    def __init__(self, desktop, folder):
        need_programs("pulseaudio", "parec", "pactl")
        self._desktop, self._folder = desktop, folder
        self.start()

    def start(self):
        """Also after `kill`, at the same address."""
        desktop = self._desktop
        socket = self._folder / "pa.sock"
        socket.unlink(missing_ok=True)
        self.server = desktop.start(
            *("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"),
            *("-L", f"module-null-sink sink_name=null {LOW_LATENCY}"),
            *("-L", f"module-native-protocol-unix socket={socket} auth-anonymous=1"),
            stderr=subprocess.DEVNULL,
        )
        wait_for(socket.exists, "PulseAudio to start")
        desktop.environment["PULSE_SERVER"] = f"unix:{socket}"
        self.record("null")

    def add_device(self, name, *options):
        self.pactl("load-module", "module-null-sink", f"sink_name={name}", LOW_LATENCY, *options)

    def streams(self):
        """A line for each stream that plays, from its id to its sample rate."""
        return self.pactl("list", "short", "sink-inputs").splitlines()

    def record(self, sink):
        self._recording = self._folder / f"{sink}.raw"
        with self._recording.open("wb") as recording:
            self._desktop.start(
                *("parec", "-d", f"{sink}.monitor", "--format=s16le", f"--rate={RATE}"),
                *("--channels=1", "--latency-msec=5"),
                stdout=recording,
                stderr=subprocess.DEVNULL,
            )
        self.loudness(0.1)

    def kill(self):
        self.server.kill()
        self.server.wait(PATIENCE_S)

    def pactl(self, *arguments):
        process = self._desktop.start("pactl", *arguments, stdout=subprocess.PIPE, text=True)
        printed, _ = process.communicate(timeout=PATIENCE_S)
        assert process.returncode == 0
        return printed

    def loudness(self, seconds, during=lambda: None, step=0.1):
        """The peak of each step, in seconds, from now on."""
        start = self._recording.stat().st_size // 2 * 2
        during()
        stop = self._recording.stat().st_size // 2 * 2 + 2 * int(seconds * RATE)
        wait_for(lambda: self._recording.stat().st_size >= stop, "the recording")
        samples = array.array("h", self._recording.read_bytes()[start:stop])
        count = round(RATE * step)
        return [max(map(abs, samples[at : at + count])) for at in range(0, len(samples), count)]

    def wait_for_music(self):
        wait_for(lambda: min(self.loudness(1.5)[:-1]) > 5, "unbroken sound")

    def wait_for_silence(self):
        wait_for(lambda: max(self.loudness(0.5)) == 0, "silence")
