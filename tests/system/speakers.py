"""A private PulseAudio server whose only output is recorded."""

import array
import subprocess

from tests.needs import need_programs
from tests.system.desktop import wait_for

RATE = 8000


class NullSink:
    def __init__(self, desktop, folder):
        need_programs("pulseaudio", "parec")
        socket, self._recording = folder / "pa.sock", folder / "heard.raw"
        desktop.start(
            *("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"),
            *("-L", "module-null-sink sink_name=null"),
            *("-L", f"module-native-protocol-unix socket={socket} auth-anonymous=1"),
            stderr=subprocess.DEVNULL,
        )
        wait_for(socket.exists, "PulseAudio to start")
        desktop.environment["PULSE_SERVER"] = f"unix:{socket}"
        with self._recording.open("wb") as recording:
            desktop.start(
                *("parec", "-d", "null.monitor", "--format=s16le", f"--rate={RATE}"),
                *("--channels=1", "--latency-msec=5"),
                stdout=recording,
            )
        self.loudness(0.1)

    def loudness(self, seconds, during=lambda: None):
        """The peak of each tenth of a second from now on."""
        start = self._recording.stat().st_size // 2 * 2
        during()
        stop = self._recording.stat().st_size // 2 * 2 + 2 * int(seconds * RATE)
        wait_for(lambda: self._recording.stat().st_size >= stop, "the recording")
        samples = array.array("h", self._recording.read_bytes()[start:stop])
        tenth = RATE // 10
        return [max(map(abs, samples[at : at + tenth])) for at in range(0, len(samples), tenth)]

    def wait_for_music(self):
        wait_for(lambda: min(self.loudness(1.5)[:-1]) > 5, "unbroken sound")

    def wait_for_silence(self):
        wait_for(lambda: max(self.loudness(0.5)) == 0, "silence")
