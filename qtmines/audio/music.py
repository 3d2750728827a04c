"""Plays the music in a loop, and reports how far it has come."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, QUrl
from PySide6.QtMultimedia import (
    QAudioBuffer,
    QAudioBufferOutput,
    QAudioDevice,
    QAudioOutput,
    QAudioSink,
    QMediaPlayer,
)

from qtmines import system
from qtmines.assets import RESOURCES
from qtmines.audio import RATE, report

_REPORT_EVERY_MS = 500
_STANDSTILL_MS = 2000
"""How long the music may stall before the device is taken for lost. Qt 6.9 to 6.12 never says."""
_LEAD_US = 200_000
"""How much silence goes before resampled music, so that a late buffer leaves no gap."""


class Music(QMediaPlayer):
    def __init__(self, device: QAudioDevice, position: int, on_failure: Callable[[], None]) -> None:
        super().__init__()
        self._reported, self._start = position, position
        self._volume, self._is_loaded = 0.0, False
        self._watchdog = QTimer(self, interval=_STANDSTILL_MS, singleShot=True)
        self._watchdog.timeout.connect(on_failure)
        self._output: QAudioOutput | _ResampledOutput
        if system.is_macos() and device.preferredFormat().sampleRate() != RATE:
            self._output = _ResampledOutput(device, self)
            self.setAudioBufferOutput(self._output)
        else:
            self._output = QAudioOutput(device, self)
            # FFmpeg's thread connects to the output. PySide takes Python's lock the first time
            # that happens, which can deadlock with this thread waiting for that one (seen with
            # 6.12). So make the first connection here.
            QObject.disconnect(self._output.volumeChanged.connect(self.stop))
            self.setAudioOutput(self._output)
        self.setLoops(QMediaPlayer.Loops.Infinite)
        self.mediaStatusChanged.connect(self._on_status)
        self.positionChanged.connect(self._on_position)
        self.setSource(QUrl.fromLocalFile(RESOURCES / "sounds" / "music.ogg"))

    def set_volume(self, volume: float) -> None:
        self._volume = volume
        self._output.setVolume(volume)
        if volume and self._is_loaded:
            self.play()
            self._watchdog.start()
        elif self.isPlaying():
            self._watchdog.stop()
            self.pause()

    def _on_status(self, status: QMediaPlayer.MediaStatus) -> None:
        if status == QMediaPlayer.MediaStatus.LoadedMedia and not self._is_loaded:
            self._is_loaded = True
            self.setPosition(self._start)
            self.set_volume(self._volume)

    def _on_position(self, position: int) -> None:
        if self.isPlaying() and abs(position - self._reported) >= _REPORT_EVERY_MS:
            self._reported = position
            self._watchdog.start()
            report(position)


class _ResampledOutput(QAudioBufferOutput):
    """Plays what a QMediaPlayer decodes, in the format that the device prefers.

    A QAudioOutput opens the device at the file's sample rate, and on macOS Qt then sets that rate
    for every program.
    """

    def __init__(self, device: QAudioDevice, parent: QObject) -> None:
        preferred = device.preferredFormat()
        super().__init__(preferred, parent)
        self._lead = bytes(preferred.bytesForDuration(_LEAD_US))
        self._sink = QAudioSink(device, preferred, self)
        self._sink.setBufferSize(2 * len(self._lead))
        self._stream = self._sink.start()
        self.audioBufferReceived.connect(self._play)

    def setVolume(self, volume: float) -> None:
        self._sink.setVolume(volume)
        if volume:
            self._sink.resume()
        else:
            self._sink.suspend()

    def _play(self, buffer: QAudioBuffer) -> None:
        if self._stream and buffer.isValid():
            if self._sink.state().name == "IdleState":
                self._stream.write(self._lead)
            self._stream.write(bytes(buffer.constData()))
