"""Announces what happens, and reads the board out on request."""

from functools import partial

from PySide6.QtCore import QCoreApplication, QObject, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

from qtmines import system
from qtmines.engine.moves import Consult, Outcome
from qtmines.ui.commands.menus import Menu
from qtmines.ui.context import Context
from qtmines.ui.features.speech.orca import OlderOrca
from qtmines.ui.settings.preferences import Page
from qtmines.ui.settings.store import choice
from qtmines.ui.text import phrases

SPEECH = choice("input/speech", "full", ("brief", "full"))
_WARNINGS_S = {"brief": (10,), "full": (10, 5, 2)}


def install(context: Context) -> None:
    Narrator(context)


class Narrator(QObject):
    said = Signal(str)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        games, player = context.games, context.replay
        self._settings, self._player, self._panel = context.settings, player, context.panel
        self._model, self._view = games.model, context.board
        self._was_playing = False
        self.orca = OlderOrca(context) if system.is_linux() else None
        self._model.played.connect(self._on_played)
        games.noted.connect(self.say)
        context.announced.connect(self.say)
        games.ticker.running_out.connect(self._on_running_out)
        self._view.keyboard.stopped.connect(self._on_stopped)
        player.stepped_back.connect(self.read_status)
        player.opened.connect(lambda: QTimer.singleShot(0, self, self.read_message))
        player.moved.connect(self._on_replay_moved)
        add = partial(context.commands.add, menu=Menu.VIEW_READING, when=games.has_board)
        add(
            "read_neighbours",
            lambda: self.tr("Read the Neigh&bours"),
            self.read_neighbours,
            keys=["E"],
        )
        add("read_row", lambda: self.tr("Read the &Row"), self.read_row, keys=["R"])
        add(
            "read_status", lambda: self.tr("Read the Mines and &Time"), self.read_status, keys=["T"]
        )
        add(
            "read_message",
            lambda: self.tr("Read the &Message"),
            self.read_message,
            keys=["Shift+T"],
        )
        context.preferences.add_choice(
            Page.ACCESSIBILITY,
            SPEECH,
            lambda: self.tr("Screen &reader:"),
            lambda: {"brief": self.tr("Brief"), "full": self.tr("Full")},
        )

    def read_neighbours(self) -> None:
        self.say(phrases.neighbours(self._model.visible, self._view.keyboard.at))

    def read_row(self) -> None:
        self.say(phrases.whole_row(self._model.visible, self._view.keyboard.at))

    def read_status(self) -> None:
        self.say(phrases.status(self._model.session))

    def read_message(self) -> None:
        self.say(self._panel.page.spoken_text())

    def say(self, text: str) -> None:
        text = text.strip()
        self._was_playing = self._player.is_playing  # A step that pauses speaks for itself.
        self.said.emit(text)
        if QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._view, text))
            if self.orca:
                self.orca.say(text)

    def _on_played(self, outcome: Outcome) -> None:
        move, session = outcome.move, self._model.session
        # The panel announces the end of a game, once it has the verdict.
        if move is None or isinstance(move, Consult) or outcome.ended or self._player.is_playing:
            return
        describe = phrases.watched_outcome if session.is_watched else phrases.outcome
        self.say(describe(outcome, session, self._settings[SPEECH] == "full"))

    def _on_replay_moved(self) -> None:
        replay, is_playing = self._player.replay, self._player.is_playing
        if self._was_playing and not is_playing and replay and not replay.is_at_end:
            self.say(QCoreApplication.translate("GameMenu", "Paused"))
        elif is_playing and not self._was_playing and replay and replay.at_ms:
            self.say(self.tr("Playing."))
        self._was_playing = is_playing

    def _on_running_out(self, seconds: int) -> None:
        if seconds in _WARNINGS_S[self._settings[SPEECH]]:
            self.say(phrases.seconds_left(seconds))

    def _on_stopped(self, command: str) -> None:
        edges = {
            "left": self.tr("Left edge."),
            "right": self.tr("Right edge."),
            "up": self.tr("Top edge."),
            "down": self.tr("Bottom edge."),
        }
        if command.endswith("_number"):
            self.say(self.tr("No other number has a covered neighbour."))
        else:
            self.say(edges.get(command, self.tr("Edge.")))
