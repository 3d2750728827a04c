"""Qt Multimedia. Importing this fails where its system libraries are missing."""

import wave
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, QUrl, Signal
from PySide6.QtMultimedia import (
    QAudioDevice,
    QAudioOutput,
    QMediaDevices,
    QMediaPlayer,
    QSoundEffect,
)

from qtmines.assets import RESOURCES

_FOLDER = RESOURCES / "sounds"
_STOP_BEFORE_END_MS = 150
"""The middle of the silence that tools/sounds.py puts after each click."""


class _Click(QSoundEffect):
    """It loops, and is stopped in the silence at its end, so that it never ends by itself.

    Qt 6.12 can free an effect that does on its audio thread, which leaves the event loop spinning
    on a closed socket.
    """

    def __init__(self, path: Path, device: QAudioDevice, parent: QObject) -> None:
        super().__init__(device, parent)
        self.setSource(QUrl.fromLocalFile(path))
        self.setLoopCount(QSoundEffect.Loop.Infinite.value)
        with wave.open(str(path)) as file:
            length_ms = 1000 * file.getnframes() // file.getframerate()
        self._stopper = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._stopper.setInterval(length_ms - _STOP_BEFORE_END_MS)
        self._stopper.timeout.connect(self.stop)

    def start(self, volume: float) -> None:
        self.stop()
        self.setVolume(volume)
        self.play()
        self._stopper.start()


class Speakers(QObject):
    """QSoundEffect plays the clicks, since it starts within 3 ms and QMediaPlayer takes 30."""

    device_changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._devices = QMediaDevices(self)
        self._devices.audioOutputsChanged.connect(self._use_default_device)
        self._clicks: dict[str, _Click] = {}
        self._players: dict[str, QMediaPlayer] = {}
        self._use_default_device()

    @property
    def has_device(self) -> bool:
        return not self._device.isNull()

    def play(self, name: str, volume: float) -> None:
        if not self.has_device:
            return
        if click := self._clicks.get(name):
            click.start(volume)
        else:
            player = self._player(name, volume)
            player.stop()  # In Qt 6.9 to 6.12, a player that is still playing ignores play().
            player.play()

    def stop_effects(self) -> None:
        for name, sound in (self._clicks | self._players).items():
            if name != "music":
                sound.stop()

    def set_music(self, volume: float) -> None:
        if volume and self.has_device:
            player = self._player("music", volume)
            player.setLoops(QMediaPlayer.Loops.Infinite)
            player.play()
        elif "music" in self._players:
            self._players["music"].pause()

    def _player(self, name: str, volume: float) -> QMediaPlayer:
        """Players are made when first heard, since they load FFmpeg, which takes 20 MB."""
        if name not in self._players:
            player = self._players[name] = QMediaPlayer(self)
            output = QAudioOutput(self._device, player)
            # FFmpeg's thread connects to the output, and disconnects at the end of a clip. PySide
            # takes Python's lock the first time that either happens, which can deadlock with this
            # thread waiting for that one (seen with 6.12). So let the first time be here.
            QObject.disconnect(output.volumeChanged.connect(player.stop))
            player.setAudioOutput(output)
            player.setSource(QUrl.fromLocalFile(_FOLDER / f"{name}.ogg"))
        self._players[name].audioOutput().setVolume(volume)
        return self._players[name]

    def _use_default_device(self) -> None:
        self._device = QMediaDevices.defaultAudioOutput()
        for sound in (self._clicks | self._players).values():
            sound.stop()
            sound.deleteLater()
        self._clicks, self._players = {}, {}
        for path in _FOLDER.glob("*.wav") if self.has_device else ():
            self._clicks[path.stem] = _Click(path, self._device, self)
        self.device_changed.emit()
