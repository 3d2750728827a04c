"""Carries out the game's orders in the audio process. Importing it needs Qt Multimedia."""

import os
import time
from threading import Thread
from typing import NoReturn

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal
from PySide6.QtMultimedia import QMediaDevices

from qtmines.audio import MUSIC_FROM, State, report
from qtmines.audio.effects import Effects
from qtmines.audio.music import Music

_TOO_LATE_S = 0.5
"""The age at which an order to play is dropped, so that a backlog does not sound all at once."""


class _Player(QObject):
    """Plays on the default device, and ends the process when that device goes or is replaced."""

    ordered = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._devices = QMediaDevices(self)
        self._devices.audioOutputsChanged.connect(self._check_device)
        self._device = QMediaDevices.defaultAudioOutput()
        self._music: Music | None = None
        if self._device.isNull():
            report(State.NO_DEVICE)
            return
        self._effects = Effects(self._device, _exit_now)
        if MUSIC_FROM in os.environ:
            self._music = Music(self._device, int(os.environ[MUSIC_FROM]), _exit_now)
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
