"""Announces what happens, and reads the board out on request."""

from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

from qtmines import system
from qtmines.engine.moves import Consult, Outcome
from qtmines.ui.commands.menus import Menu
from qtmines.ui.context import Context
from qtmines.ui.features.speech.orca import OlderOrca
from qtmines.ui.settings.preferences import Page
from qtmines.ui.settings.store import choice
from qtmines.ui.text import speech

SPEECH = choice("input/speech", "full", ("brief", "full"))
_WARNINGS_S = {"brief": (10,), "full": (10, 5, 2)}


def install(context: Context) -> None:
    Narrator(context)


class Narrator(QObject):
    said = Signal(str)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._settings, self._panel = context.settings, context.panel
        self._model, self._view, self._activities = context.model, context.board, context.activities
        self.orca = OlderOrca(context) if system.is_linux() else None
        self._model.played.connect(self._on_played)
        context.noted.connect(self.say)
        context.announced.connect(self.say)
        context.ticker.running_out.connect(self._on_running_out)
        self._view.keyboard.stopped.connect(self._on_stopped)
        add = partial(context.add_board_command, menu=Menu.VIEW_READING)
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
        self.say(speech.neighbours(self._model.visible, self._view.keyboard.at))

    def read_row(self) -> None:
        self.say(speech.whole_row(self._model.visible, self._view.keyboard.at))

    def read_status(self) -> None:
        self.say(speech.status(self._model.session))

    def read_message(self) -> None:
        self.say(self._panel.page.spoken_text())

    def say(self, text: str) -> None:
        text = text.strip()
        self.said.emit(text)
        if QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._view, text))
            if self.orca:
                self.orca.say(text)

    def _on_played(self, outcome: Outcome) -> None:
        move, session = outcome.move, self._model.session
        # The panel announces the end of a game, once it has the verdict.
        is_silent = move is None or isinstance(move, Consult) or outcome.ended
        if is_silent or self._activities.top.moves_by_itself:
            return
        describe = speech.watched_outcome if session.is_watched else speech.outcome
        self.say(describe(outcome, session, self._settings[SPEECH] == "full"))

    def _on_running_out(self, seconds: int) -> None:
        if seconds in _WARNINGS_S[self._settings[SPEECH]]:
            self.say(speech.seconds_left(seconds))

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
