"""Which sound goes with what, and how loud."""

import os
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QObject, QTimer

from qtmines.engine.game import Game, State
from qtmines.engine.moves import Chord, Hint, Open, Outcome
from qtmines.engine.visible import FLAG, ZERO
from qtmines.ui.game.controller import GameController
from qtmines.ui.settings import options
from qtmines.ui.settings.store import Option, Settings

if TYPE_CHECKING:
    from qtmines.ui.features.sound.speakers import Speakers

_QUIET = "qt.multimedia*=false"


def sound_of(outcome: Outcome, game: Game) -> str | None:
    if outcome.ended:
        return "win" if game.state is State.WON else "explosion"
    if outcome.move is None or not outcome.changed:
        return None
    if outcome.hit:
        return "explosion"
    symbol = game.visible.at(outcome.move.x, outcome.move.y)
    match outcome.move:
        case Hint():
            return "hint"
        case Chord():
            return "chord"
        case Open():
            return "flood" if symbol == ZERO else "open"
    return "flag" if symbol == FLAG else "unflag"


class Sounds(QObject):
    def __init__(self, settings: Settings, games: GameController, parent: QObject) -> None:
        super().__init__(parent)
        self._settings, self._games = settings, games
        self._is_awake = False
        games.model.played.connect(self._on_played)
        games.ticker.running_out.connect(lambda: self.play("warning"))
        settings.changed.connect(self._on_setting_changed)

    def wake(self) -> None:
        """Load the sounds, which is best done after the window has been painted."""
        self._apply_settings()

    def why_silent(self) -> str:
        if self._speakers is None:
            return self.tr("There is no sound, because Qt's multimedia library cannot be loaded.")
        if not self._speakers.has_device:
            return self.tr("There is no sound, because no audio device was found.")
        return ""

    def play(self, name: str) -> None:
        volume = self._volume(options.EFFECTS, options.EFFECTS_VOLUME)
        if volume and self._speakers:
            self._speakers.play(name, volume)

    @cached_property
    def _speakers(self) -> "Speakers | None":
        self._is_awake = True
        # In Qt 6.12, FFmpeg would otherwise probe for video hardware, slowly and noisily.
        for direction in ("DECODING", "ENCODING"):
            os.environ.setdefault(f"QT_FFMPEG_{direction}_HW_DEVICE_TYPES", ",")
        # Qt 6.9 to 6.12 warns of a missing sound server under no category.
        QLoggingCategory.setFilterRules(f"{_QUIET}\ndefault.warning=false")
        try:
            from qtmines.ui.features.sound.speakers import Speakers

            speakers = Speakers(self)
        except ImportError:
            return None
        finally:
            QLoggingCategory.setFilterRules(_QUIET)
        speakers.device_changed.connect(self._apply_settings)
        return speakers

    def _volume(self, switch: Option[bool], level: Option[int]) -> float:
        is_on = self._settings[switch] and not self._settings[options.MUTED]
        return (self._settings[level] / 100) ** 2 if is_on else 0  # Squared, as loudness is heard.

    def _on_played(self, outcome: Outcome) -> None:
        name = sound_of(outcome, self._games.shown.game)
        if name and (outcome.ended or outcome.hit):
            QTimer.singleShot(1, self, partial(self.play, name))  # The board is painted first.
        elif name:
            self.play(name)

    def _on_setting_changed(self, option: object) -> None:
        if option in options.SOUND:
            self._apply_settings()
        if option is options.EFFECTS_VOLUME:
            self.play("open")

    def _apply_settings(self) -> None:
        effects = self._volume(options.EFFECTS, options.EFFECTS_VOLUME)
        music = self._volume(options.MUSIC, options.MUSIC_VOLUME)
        if (effects or music or self._is_awake) and self._speakers:
            self._speakers.set_music(music)
            if not effects:
                self._speakers.stop_effects()
