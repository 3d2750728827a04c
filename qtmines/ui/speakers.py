"""Qt Multimedia. Importing this fails where its system libraries are missing."""

from PySide6.QtCore import QObject, QUrl, Signal
from PySide6.QtMultimedia import QAudioOutput, QMediaDevices, QMediaPlayer, QSoundEffect

from qtmines.assets import RESOURCES

_FOLDER = RESOURCES / "sounds"


class Speakers(QObject):
    """QSoundEffect plays the clicks, since it starts within 3 ms and QMediaPlayer takes 30."""

    device_changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._devices = QMediaDevices(self)
        self._devices.audioOutputsChanged.connect(self._use_default_device)
        self._clicks: dict[str, QSoundEffect] = {}
        self._players: dict[str, QMediaPlayer] = {}
        self._use_default_device()

    @property
    def has_device(self) -> bool:
        return not self._device.isNull()

    def play(self, name: str, volume: float) -> None:
        if not self.has_device:
            return
        if click := self._clicks.get(name):
            click.setVolume(volume)
            click.play()
        else:
            player = self._player(name, volume)
            player.stop()  # A player that is still playing ignores play().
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
            # thread waiting for that one. So let the first time be here.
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
            click = self._clicks[path.stem] = QSoundEffect(self._device, self)
            click.setSource(QUrl.fromLocalFile(path))
        self.device_changed.emit()
