"""Starts the audio process and sends it orders, without ever waiting for it."""

import logging
import re
import time

from PySide6.QtCore import QObject, QTimer, Signal

from qtmines.audio import IS_PLAYER, MUSIC_FROM, State
from qtmines.ui.base.jobs import later
from qtmines.ui.features.sound.audio_process import AudioProcess

_FIRST_RETRY_S, _SLOWEST_RETRY_S = 0.5, 8.0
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
        self._retry = QTimer(self, singleShot=True)
        self._retry.timeout.connect(self._replace)
        self.process: AudioProcess | None = None

    def start(self) -> None:
        if self.process or self._is_closed:
            return
        self._retry.stop()
        self._is_replaced = False
        self._started = time.monotonic()
        self._patience = min(max(2 * self._patience, _FIRST_RETRY_S), _SLOWEST_RETRY_S)
        variables = {IS_PLAYER: "1"}
        self._has_music = bool(self._music_volume)
        if self._has_music:
            variables[MUSIC_FROM] = str(self.music_position)
        try:
            self.process = AudioProcess(
                variables,
                on_report=later(self, self._on_report),
                on_error=later(self, self._on_error),
                on_exit=later(self, self._on_exit),
            )
        except OSError as error:
            self._log_once(f"The audio process failed to start: {error}")
        self._send(f"music {self._music_volume}")

    def play(self, name: str, volume: float) -> None:
        if not self.process or self._has_no_device():
            self._retry_later()
        elif self._answer is State.READY and not self.process.is_stuck:
            self._send(f"play {name} {volume} {time.monotonic()}")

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
        if self.process:
            self.process.kill()
            self.process.wait()

    def _has_no_device(self) -> bool:
        return self._answer is State.NO_DEVICE

    def _send(self, order: str) -> None:
        if self.process:
            self.process.send(order)

    def _retry_later(self) -> None:
        if not (self._retry.isActive() or self._is_closed or self.state is State.NO_LIBRARY):
            wait = self._started + self._patience - time.monotonic()
            self._retry.start(max(0, round(1000 * wait)))

    def _replace(self) -> None:
        if self.process:
            self._is_replaced = True
            self.process.kill()
        else:
            self.start()

    def _on_report(self, line: str) -> None:
        if line.isdecimal():
            self.music_position = int(line)
        elif line in list(State):  # A library may print lines of its own.
            self.state = self._answer = State(line)
            self.state_changed.emit()
            if self._has_no_device() and self._music_volume:
                self._retry_later()

    def _on_error(self, line: str) -> None:
        if not _ROUTINE.search(line):
            self._log_once(f"The audio process wrote: {line}")

    def _log_once(self, message: str) -> None:
        """Log a message unless it is a repeat, since a failing process is started many times."""
        if message not in self._logged:
            self._logged.add(message)
            _log.warning(message)

    def _on_exit(self, exit_code: int) -> None:
        answer, self._answer, self.process = self._answer, None, None
        if exit_code and not (self._is_replaced or self._is_closed):  # Or the game has killed it.
            self._log_once(f"The audio process failed. Its exit code is {exit_code}.")
        if answer is State.READY and time.monotonic() > self._started + _SLOWEST_RETRY_S:
            self._patience = 0
        if self._is_replaced:
            self.start()
        elif answer or self._music_volume:  # If it never answered, retry only for a sound.
            self._retry_later()
