"""Carries out the game's orders in the audio process. Importing it needs Qt Multimedia."""

import os
import time
from threading import Thread
from typing import NoReturn

from PySide6.QtCore import QCoreApplication, QObject, Qt, QTimer, QUrl, Signal
from PySide6.QtMultimedia import QAudioDevice, QAudioOutput, QMediaDevices, QMediaPlayer

from qtmines.assets import RESOURCES
from qtmines.audio import MUSIC_FROM, State, report
from qtmines.audio.effects import Effects

_TOO_LATE_S = 0.5
"""The age at which an order to play is dropped, so that a backlog does not sound all at once."""
_REPORT_EVERY_MS = 500
_STANDSTILL_MS = 2000
"""How long the music may stall before the device is taken for lost. Qt 6.9 to 6.12 never says."""


class _Music(QMediaPlayer):
    def __init__(self, device: QAudioDevice, position: int) -> None:
        super().__init__()
        self._reported, self._start = position, position
        self._is_loaded = False
        self._watchdog = QTimer(self, interval=_STANDSTILL_MS, singleShot=True)
        self._watchdog.timeout.connect(_exit_now)
        output = QAudioOutput(device, self)
        # FFmpeg's thread connects to the output. PySide takes Python's lock the first time that
        # happens, which can deadlock with this thread waiting for that one (seen with 6.12).
        # So make the first connection here.
        QObject.disconnect(output.volumeChanged.connect(self.stop))
        output.setVolume(0)
        self.setAudioOutput(output)
        self.setLoops(QMediaPlayer.Loops.Infinite)
        self.mediaStatusChanged.connect(self._on_status)
        self.positionChanged.connect(self._on_position)
        self.setSource(QUrl.fromLocalFile(RESOURCES / "sounds" / "music.ogg"))

    def set_volume(self, volume: float) -> None:
        self.audioOutput().setVolume(volume)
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
            self.set_volume(self.audioOutput().volume())

    def _on_position(self, position: int) -> None:
        if self.isPlaying() and abs(position - self._reported) >= _REPORT_EVERY_MS:
            self._reported = position
            self._watchdog.start()
            report(position)


class _Player(QObject):
    """Plays on the default device, and ends the process when that device goes or is replaced."""

    ordered = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._devices = QMediaDevices(self)
        self._devices.audioOutputsChanged.connect(self._check_device)
        self._device = QMediaDevices.defaultAudioOutput()
        self._music: _Music | None = None
        if self._device.isNull():
            report(State.NO_DEVICE)
            return
        self._effects = Effects(self._device, _exit_now)
        if MUSIC_FROM in os.environ:
            self._music = _Music(self._device, int(os.environ[MUSIC_FROM]))
        self.ordered.connect(self._obey, Qt.ConnectionType.QueuedConnection)
        report(State.READY)

    def listen(self) -> None:
        """Pass on the orders from standard input, and exit when the game closes it or is killed."""
        try:
            with os.fdopen(0) as orders:
                for line in orders:
                    self.ordered.emit(line)
        finally:
            _exit_now()

    def _obey(self, line: str) -> None:
        match line.split():
            case ["play", name, volume, when] if time.monotonic() - float(when) < _TOO_LATE_S:
                self._effects.play(name, float(volume))
            case ["hush"]:
                self._effects.hush()
            case ["music", volume] if self._music:
                self._music.set_volume(float(volume))

    def _check_device(self) -> None:
        if QMediaDevices.defaultAudioOutput().id() != self._device.id():
            _exit_now()


def _exit_now() -> NoReturn:
    os._exit(0)  # Qt's own clean-up would call on the server that has gone.


def run() -> int:
    app = QCoreApplication(["qtmines"])
    if MUSIC_FROM not in os.environ:
        # Qt 6.9 to 6.12 loads FFmpeg wherever it finds it, though only the music needs it.
        app.setLibraryPaths([])
    player = _Player()
    Thread(target=player.listen, daemon=True).start()
    return app.exec()
