"""Which sound goes with what, and how loud."""

from PySide6.QtCore import QObject, Signal

from qtmines.audio import State as Audio
from qtmines.engine.game import Game, State
from qtmines.engine.moves import Chord, Hint, Open, Outcome
from qtmines.engine.visible import FLAG, ZERO
from qtmines.ui.context import Context
from qtmines.ui.features.sound.speakers import Speakers
from qtmines.ui.settings import options
from qtmines.ui.settings.store import Option


def sound_of(outcome: Outcome, game: Game) -> str | None:
    if outcome.ended:
        return "win" if game.state is State.WON else "explosion"
    if outcome.move is None or not outcome.changed:
        return None
    if outcome.hit:
        return "explosion"
    if outcome.defused:
        return "defuse"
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
    explained = Signal(str)
    """The reason why there is no sound has changed. It carries the new sentence."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._settings, self._model = context.settings, context.model
        self.speakers = Speakers(self)
        self.speakers.state_changed.connect(lambda: self.explained.emit(self.why_silent()))
        self._is_awake = False
        context.model.played.connect(self._on_played)
        context.ticker.running_out.connect(lambda: self.play("warning"))
        context.settings.changed.connect(self._on_setting_changed)

    def wake(self) -> None:
        """Load the sounds, which is best done after the window has been painted."""
        self._is_awake = True
        self._apply_settings()

    def why_silent(self) -> str:
        if self.speakers.state is Audio.NO_LIBRARY:
            return self.tr("There is no sound, because Qt's multimedia library cannot be loaded.")
        if self.speakers.state is Audio.NO_DEVICE:
            return self.tr("There is no sound, because no audio device was found.")
        return ""

    def play(self, name: str) -> None:
        volume = self._volume(options.EFFECTS, options.EFFECTS_VOLUME)
        if volume and self._is_awake:
            self.speakers.play(name, volume)

    def _volume(self, switch: Option[bool], level: Option[int]) -> float:
        is_on = self._settings[switch] and not self._settings[options.MUTED]
        return (self._settings[level] / 100) ** 2 if is_on else 0  # Squared, as loudness is heard.

    def _on_played(self, outcome: Outcome) -> None:
        if name := sound_of(outcome, self._model.session.game):
            self.play(name)

    def _on_setting_changed(self, option: object) -> None:
        if option in options.SOUND:
            self._apply_settings()
        if option is options.EFFECTS_VOLUME:
            self.play("open")

    def _apply_settings(self) -> None:
        effects = self._volume(options.EFFECTS, options.EFFECTS_VOLUME)
        music = self._volume(options.MUSIC, options.MUSIC_VOLUME)
        if not self._is_awake:
            return
        self.speakers.set_music(music)
        if not effects:
            self.speakers.stop_effects()
        if effects or music:
            self.speakers.start()
