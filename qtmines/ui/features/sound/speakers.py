"""Starts the audio process and sends it orders, without ever waiting for it."""

import logging
import re
import sys
import time
from pathlib import Path

from PySide6.QtCore import QObject, QProcess, QProcessEnvironment, QTimer, Signal

import qtmines
from qtmines.audio import IS_PLAYER, MUSIC_FROM, State

_FIRST_RETRY_S, _SLOWEST_RETRY_S = 0.5, 8.0
_KILL_WAIT_MS = 300
_ROUTINE = re.compile(
    r"qt\.multimedia\.symbolsresolver|No QtMultimedia backends|Using Qt multimedia with FFmpeg"
    r"|^PulseAudioService|^Input #|^ +(Duration:|Stream #|Metadata:|\w+ +: )|^\[vorbis @"
    r"|: [Nn]ot implemented|IAudioClockAdjustment|audio engine"
)
"""What Qt 6.9 to 6.12 and FFmpeg print when nothing is wrong. The last line is for wine 8."""
_log = logging.getLogger(__name__)


class Speakers(QObject):
    """Plays sound through the audio process, and replaces a process that ends.

    A start is costly, so while there is no device, it is tried only when a sound is wanted.
    """

    state_changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.state: State | None = None
        """Whether sound can be played, as the latest audio process to answer has reported."""
        self.music_position = 0
        self._music_volume = 0.0
        self._answer: State | None = None
        """What the running audio process has reported, or None until it has."""
        self._has_music = self._is_replaced = self._is_closed = False
        self._started, self._patience = 0.0, 0.0
        self._logged: set[str] = set()
        self._half_line = b""
        self._retry = QTimer(self, singleShot=True)
        self._retry.timeout.connect(self._replace)
        self.process = QProcess(self)
        self.process.readyReadStandardError.connect(self._log_output)
        self.process.errorOccurred.connect(self._log_failure)
        self.process.readyReadStandardOutput.connect(self._read)
        self.process.finished.connect(self._on_finished)

    def start(self) -> None:
        if self._is_running() or self._is_closed:
            return
        self._retry.stop()
        self._is_replaced = False
        self._started = time.monotonic()
        self._patience = min(max(2 * self._patience, _FIRST_RETRY_S), _SLOWEST_RETRY_S)
        environment = QProcessEnvironment.systemEnvironment()
        environment.insert(IS_PLAYER, "1")
        self._has_music = bool(self._music_volume)
        if self._has_music:
            environment.insert(MUSIC_FROM, str(self.music_position))
        self.process.setProcessEnvironment(environment)
        self.process.start(sys.executable, _arguments())
        self._send(f"music {self._music_volume}")

    def play(self, name: str, volume: float) -> None:
        if self._answer is State.READY:
            if not self.process.bytesToWrite():  # Otherwise it is stuck, and its pipe is full.
                self._send(f"play {name} {volume} {time.monotonic()}")
                self.process.waitForBytesWritten(0)  # Send it before the move is painted.
        elif not self._is_running() or self._has_no_device():
            self._retry_later()

    def stop_effects(self) -> None:
        self._send("hush")

    def set_music(self, volume: float) -> None:
        self._music_volume = volume
        if volume and not self._has_music:
            self._replace()
        elif volume and self._has_no_device():
            self._retry_later()
        else:
            self._send(f"music {volume}")

    def close(self) -> None:
        self._is_closed = True
        self._retry.stop()
        if self._is_running():
            self.process.kill()
            self.process.waitForFinished(_KILL_WAIT_MS)

    def _is_running(self) -> bool:
        return self.process.state() != QProcess.ProcessState.NotRunning

    def _has_no_device(self) -> bool:
        return self._answer is State.NO_DEVICE

    def _send(self, order: str) -> None:
        if self._is_running():
            self.process.write(f"{order}\n".encode())

    def _retry_later(self) -> None:
        if not (self._retry.isActive() or self._is_closed or self.state is State.NO_LIBRARY):
            wait = self._started + self._patience - time.monotonic()
            self._retry.start(max(0, round(1000 * wait)))

    def _replace(self) -> None:
        if self._is_running():
            self._is_replaced = True
            self.process.kill()
        else:
            self.start()

    def _read(self) -> None:
        while self.process.canReadLine():
            line = bytes(self.process.readLine().data()).decode(errors="replace").strip()
            if line.isdecimal():
                self.music_position = int(line)
            elif line in list(State):  # A library may print lines of its own.
                self.state = self._answer = State(line)
                self.state_changed.emit()
                if self._has_no_device() and self._music_volume:
                    self._retry_later()

    def _log_output(self) -> None:
        unread = self._half_line + bytes(self.process.readAllStandardError().data())
        whole, _, self._half_line = unread.rpartition(b"\n")  # FFmpeg writes a line in pieces.
        lines = whole.decode(errors="replace").splitlines()
        if lines := [line for line in lines if not _ROUTINE.search(line)]:
            self._log_once("\n".join(["The audio process wrote:", *lines]))

    def _log_failure(self) -> None:
        if not (self._is_replaced or self._is_closed):  # Otherwise the game has killed it.
            self._log_once(f"The audio process failed: {self.process.errorString()}")

    def _log_once(self, message: str) -> None:
        """Log a message unless it is a repeat, since a failing process is started many times."""
        if message not in self._logged:
            self._logged.add(message)
            _log.warning(message)

    def _on_finished(self) -> None:
        answer, self._answer = self._answer, None
        if answer is State.READY and time.monotonic() > self._started + _SLOWEST_RETRY_S:
            self._patience = 0
        if self._is_replaced:
            self.start()
        elif answer or self._music_volume:  # If it never answered, retry only for a sound.
            self._retry_later()


def _arguments() -> list[str]:
    if getattr(sys, "frozen", False):
        return []
    start = "import sys; sys.path.insert(0, sys.argv[1]); import qtmines.audio as a; a.serve()"
    return ["-P", "-c", start, str(Path(qtmines.__file__).parents[1])]
