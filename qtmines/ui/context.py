"""All that a feature may reach, and the calls and signals through which features meet."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QDialog, QWidget

from qtmines.engine.layout import Layout
from qtmines.engine.visible import Position
from qtmines.formats.problem import Problem
from qtmines.late import late
from qtmines.play.clock import Now
from qtmines.play.race import Race
from qtmines.play.record import Record
from qtmines.ui.base.dialogs import message_box
from qtmines.ui.base.language import Text
from qtmines.ui.base.solver_query import SolverQuery
from qtmines.ui.explain.slide_show import SlideShow
from qtmines.ui.game.history_jobs import HistoryJobs
from qtmines.ui.game.own_game import OwnGame
from qtmines.ui.game.stack import ActivityStack
from qtmines.ui.game.ticker import Ticker
from qtmines.ui.settings.preferences import Preferences
from qtmines.ui.text import formatting
from qtmines.ui.window.game_screen import GameScreen
from qtmines.ui.window.help_warning import HelpWarning
from qtmines.ui.window.main_window import MainWindow
from qtmines.ui.window.screens import Screens
from qtmines.worker import Worker

if TYPE_CHECKING:
    from qtmines.analysis.patterns import PatternName
    from qtmines.formats import opening
else:
    opening = late("qtmines.formats.opening")


class Context(QObject):
    """The parts of the program that features share. A feature makes its objects children of it."""

    noted = Signal(str)
    """Tells the player something, in the panel and aloud. It stays until their next move."""
    announced = Signal(str)
    """Tells something to a screen reader alone."""
    history_changed = Signal()
    """Games have come into the history, other than by being played, or have been claimed."""
    assembled = Signal()
    """Every feature is installed, and no game has begun."""
    settled = Signal()
    """The window has been painted, so there is time for work that can wait."""
    closing = Signal()
    """The program is about to end. All that is done then must take well under a second."""

    # Each of these calls is set by the feature that does it.
    watch: Callable[[Record, int | None], None]
    """Runs a replay from its start, or shows it stopped at a time in ms."""
    race: Callable[[Record], None]
    review: Callable[[Record], None]
    analyse: Callable[[Position, Layout | None], None]
    """Puts a position on the analysis board. With its layout, that board can be played too."""
    practise: Callable[[Position, Layout, int], None]
    """Starts drills from a position in which the player went wrong near a cell."""
    drill: Callable[[PatternName], None]
    claim_names: Callable[[QWidget], None]
    """Asks, over a dialog, which names in the imported games are the player's."""
    import_files: Callable[[list[Path]], None]
    offer_import: Callable[[Path, int], None]
    """Asks whether to import a file of so many games."""

    def __init__(self, window: MainWindow, folder: Path, now: Now) -> None:
        super().__init__(window)
        self.window, self.folder, self.now = window, folder, now
        self.settings, self.commands, self.looks = window.settings, window.commands, window.looks
        self.preferences = Preferences(self.settings)
        self.solver = Worker(newest_first=True)
        """The process for work that the player is waiting for."""
        self.background = Worker()
        """The process for filing games, reviews and drills."""
        self.history = HistoryJobs(folder, self)
        self.statistics_pages: list[tuple[Text, Callable[[], QWidget]]] = []
        """More tabs for the statistics: the title of each, and what builds it at every opening."""
        self.replay_speed = 1.0
        self.own_game = OwnGame(self.settings, now, self)
        self.model = self.own_game.model
        self.ticker = Ticker(self.model, self)
        screen = GameScreen(self.model, self.ticker, self.commands, self.looks)
        self.board, self.panel = screen.view, screen.panel
        self.slides = SlideShow(self.board, self.looks)
        self.panel.add_cover(self.slides)
        self.activities = ActivityStack(self.own_game, self.panel, self.slides, self.commands)
        self.reports = self.activities.reports
        self.screens = Screens(window, screen, self.activities)
        self.help_warning = HelpWarning(self.activities, self.screens, self.settings)
        self.help_warning.said.connect(self.announced)
        self.add_board_command = partial(self.commands.add, when=self.screens.shows_board)
        """Declares a command that works on any board, and so not on the start screen."""
        self.slides.said.connect(self.announced)
        self.own_game.noted.connect(self.noted)
        self.noted.connect(self.panel.tell)
        self.model.modelReset.connect(self._warm_solver)
        window.closing.connect(self._close)

    def solver_query(self, owner: QObject, worker: Worker | None = None) -> SolverQuery:
        """Make an object that asks the solver's process, and tells the player if that is lost."""
        query = SolverQuery(worker or self.solver, owner)
        query.lost.connect(self.noted)
        return query

    def show(self, opened: opening.Opened) -> None:
        """Watch a replay, analyse a position, play a board or a race, or offer an import."""
        if isinstance(opened, Record):
            self.watch(opened, None)
        elif isinstance(opened, Position):
            self.analyse(opened, None)
        elif isinstance(opened, Race):
            self.own_game.begin(opened.new_record())
        elif isinstance(opened, opening.Board):
            self.own_game.start_layout(*opened)
        elif isinstance(opened, opening.GameSet):
            self.offer_import(*opened)
        else:
            self.analyse(opened.position, opened.layout)

    def show_dialog(self, dialog: QDialog) -> None:
        """Open a dialog, and hold the game for as long as it is up."""
        self.screens.show_dialog(dialog)

    def complain(self, problem: Problem, headline: str = "") -> None:
        """Show in a dialog why something that the player asked for cannot be done."""
        self.show_dialog(message_box(self.window, headline, formatting.problem(problem)))

    def _warm_solver(self) -> None:
        """Start the solver's process ahead of time for a game whose clicks will wait for it."""
        record = self.model.session.record
        if record.no_guess or record.rules.forgives_forced_guesses:
            self.solver.warm()

    def _close(self) -> None:
        self.model.set_paused(True)
        self.closing.emit()
        self.solver.close()
        self.background.close()
