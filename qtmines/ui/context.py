"""All that a feature may reach, and the signals through which features meet."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QDialog, QWidget

from qtmines.analysis.report import Report
from qtmines.engine.layout import Layout
from qtmines.engine.visible import Position
from qtmines.play.clock import Now
from qtmines.play.record import Record
from qtmines.play.session import Session
from qtmines.solver.worker import Worker
from qtmines.ui.base.language import Text
from qtmines.ui.game.archive import Archive
from qtmines.ui.game.controller import GameController
from qtmines.ui.game.replay_player import ReplayPlayer
from qtmines.ui.settings.preferences import Preferences
from qtmines.ui.window.main_window import MainWindow
from qtmines.ui.window.screens import Screens
from qtmines.ui.window.slide_show import SlideShow

if TYPE_CHECKING:
    from qtmines.formats.opening import Opened


class Context(QObject):
    """Make a feature's objects its children, so that they live as long as the window."""

    announced = Signal(str)
    """Something for a screen reader alone. `games.noted` is for everyone."""
    reported = Signal(Session, Report, object)
    """A game that is over has been measured and judged. A win that counts has a `Standing`."""
    analysis_asked = Signal(Position)
    review_asked = Signal(Record)
    practice_asked = Signal(Position, Layout, int)
    """A position in which the player went wrong near a cell is to become a drill."""
    import_asked = Signal(list)
    """Carries the paths of files and folders."""
    history_changed = Signal()
    """Games have come in, other than by being played."""
    assembled = Signal()
    """Every feature is there, and no game has begun."""
    settled = Signal()
    """The window is up and painted, so there is time to load what can wait."""
    closing = Signal()
    """The program is about to end. All that is done then must take well under a second."""

    def __init__(self, window: MainWindow, folder: Path, now: Now) -> None:
        super().__init__(window)
        self.window, self.folder, self.now = window, folder, now
        self.settings, self.commands, self.looks = window.settings, window.commands, window.looks
        self.preferences = Preferences(self.settings)
        self.solver = Worker(newest_first=True)
        """For what the player waits on."""
        self.background = Worker()
        """For filing, reviews and imports."""
        self.archive = Archive(folder, self)
        self.statistics_pages: list[tuple[Text, Callable[[], QWidget]]] = []
        """More tabs for the statistics: the title of each, and what builds it at every opening."""
        self.games = GameController(self.settings, now, self)
        self.replay = ReplayPlayer(self.games, self.background, now, self)
        self.screens = Screens(window, self.games, self.replay)
        self.board, self.panel = self.screens.game.view, self.screens.game.panel
        self.slides = SlideShow(self.board, self.looks)
        self.slides.said.connect(self.announced)
        self.panel.add_page(self.slides)
        self.settled.connect(self.solver.warm)
        window.closing.connect(self._close)

    def show(self, opened: Opened) -> None:
        """Play a board, watch a replay, or analyse a position."""
        from qtmines.formats.opening import Board

        if isinstance(opened, Board):
            self.games.start_layout(*opened)
        elif isinstance(opened, Record):
            self.replay.watch(opened)
        else:
            self.analysis_asked.emit(opened)

    def show_dialog(self, dialog: QDialog) -> None:
        """Open a dialog, and hold the game for as long as it is up."""
        self.screens.show_dialog(dialog)

    def _close(self) -> None:
        self.games.model.set_paused(True)
        self.closing.emit()
        self.solver.close()
        self.background.close()
