"""Announces what happens, and reads the board out on request."""

import sys

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication

from qtmines.engine.moves import Consult, Outcome
from qtmines.ui import options
from qtmines.ui.controller import Controller
from qtmines.ui.projector import Projector
from qtmines.ui.screens.game import GameScreen
from qtmines.ui.settings import Settings
from qtmines.ui.speech import phrases

_WARNINGS_S = {"brief": (10,), "full": (10, 5, 2)}


class Narrator(QObject):
    said = Signal(str)

    def __init__(
        self, settings: Settings, controller: Controller, projector: Projector, screen: GameScreen
    ) -> None:
        super().__init__(screen)
        self._settings, self._projector, self._screen = settings, projector, screen
        self._model, self._view = controller.model, screen.view
        self._last = ""
        self._model.played.connect(self._on_played)
        controller.noted.connect(self.say)
        controller.running_out.connect(self._on_running_out)
        screen.footer.announced.connect(self.say)
        self._view.keyboard.stopped.connect(self._on_stopped)
        projector.stepped_back.connect(self.read_status)

    def read_neighbours(self) -> None:
        self.say(phrases.neighbours(self._model.visible, self._view.keyboard.at))

    def read_row(self) -> None:
        self.say(phrases.whole_row(self._model.visible, self._view.keyboard.at))

    def read_status(self) -> None:
        self.say(phrases.status(self._model.session))

    def read_message(self) -> None:
        self.say(self._screen.footer.spoken_text())

    def read_flag_mode(self, on: bool) -> None:
        self.say(self.tr("Flag mode is on.") if on else self.tr("Flag mode is off."))

    def say(self, text: str) -> None:
        text = text.strip()
        self.said.emit(text)
        if QAccessible.isActive():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._view, text))
            if sys.platform == "linux":
                self._say_to_older_orca(text)

    def _say_to_older_orca(self, text: str) -> None:
        """Orca 43 ignores announcements, but speaks a new description of what has the focus."""
        self._last = f"{text} " if text == self._last else text  # It skips one that is the same.
        if self._view.hasFocus():
            self._view.describe_current(self._last)
        elif focused := QApplication.focusWidget():
            focused.setAccessibleDescription(self._last)

    def _on_played(self, outcome: Outcome) -> None:
        move, session = outcome.move, self._model.session
        # The footer announces the end of a game, once it has the verdict.
        if move is None or isinstance(move, Consult) or outcome.ended or self._projector.is_playing:
            return
        text = phrases.outcome(outcome, session, self._settings[options.SPEECH] == "full")
        if session.is_watched:
            text = f"{phrases.cell_name(session.visible, (move.x, move.y))}. {text}"
        self.say(text)

    def _on_running_out(self, seconds: int) -> None:
        if seconds in _WARNINGS_S[self._settings[options.SPEECH]]:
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
