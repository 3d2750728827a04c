"""Plays the sound effects through one audio stream."""

from array import array
from collections.abc import Callable

from PySide6.QtCore import QIODevice, QObject, Qt, QTimer
from PySide6.QtMultimedia import QAudioDevice, QAudioFormat, QAudioSink

from qtmines import system
from qtmines.audio.clips import load_clips
from qtmines.audio.mixer import Mixer

_BUFFER_MS = 30
_FEED_MS = 4
_LINGER_MS = 2000
"""How long the stream runs on for the next sound before it lets the device sleep.

A stream that takes nothing for as long is dead: Qt 6.9 to 6.12 gives no other sign.
"""
_TAIL_MS = 100
"""The silence after each clip. In Qt 6.9, PulseAudio plays nothing until its buffer is full."""


class Effects(QObject):
    """Plays clips on a device. It avoids QSoundEffect, which can hang in Qt 6.12 as a clip ends."""

    def __init__(self, device: QAudioDevice, on_failure: Callable[[], None]) -> None:
        super().__init__()
        self._on_failure = on_failure
        # On macOS, Qt would set any other rate on the device, for every program.
        rate = device.preferredFormat().sampleRate()
        self._tail = array("h", [0]) * (rate * _TAIL_MS // 1000)
        self._clips = {name: clip + self._tail for name, clip in load_clips(rate).items()}
        mono = QAudioFormat()
        mono.setSampleRate(rate)
        mono.setChannelCount(1)
        mono.setSampleFormat(QAudioFormat.SampleFormat.Int16)
        self._sink = QAudioSink(device, mono, self)
        self._stream: QIODevice | None = None
        self._mixer = Mixer()
        self._feeder = QTimer(self, interval=_FEED_MS, timerType=Qt.TimerType.PreciseTimer)
        self._feeder.timeout.connect(self._feed)
        self._rest_timer = QTimer(self, interval=_LINGER_MS, singleShot=True)
        self._rest_timer.timeout.connect(self._rest)

    def play(self, name: str, volume: float) -> None:
        self._mixer.add(self._clips[name], volume)
        if self._stream is None:
            self._sink.setBufferSize(self._sink.format().bytesForDuration(1000 * _BUFFER_MS))
            self._stream = self._sink.start()
        elif self._sink.state().name == "SuspendedState":
            self._sink.resume()
        if not self._feeder.isActive():
            self._rest_timer.start()
            self._feeder.start()
        self._feed()

    def hush(self) -> None:
        if self._mixer.voices:
            self._mixer.voices = []
            self._mixer.add(self._tail, 0)

    def _feed(self) -> None:
        if self._stream is None or self._sink.state().name == "StoppedState":
            self._on_failure()
        elif samples := self._mixer.take(self._sink.bytesFree() // 2):
            self._stream.write(samples.tobytes())
            self._rest_timer.start()
        elif not self._mixer.voices:
            self._feeder.stop()

    def _rest(self) -> None:
        """Let the device sleep."""
        if self._mixer.voices:
            self._on_failure()
        if system.is_windows():  # There, Qt 6.9 can block for 2 s in closing a stream.
            self._sink.suspend()
        else:  # A stream that is only suspended would keep waking this process under PulseAudio.
            self._stream = None
            self._sink.reset()
            self._sink.stop()
