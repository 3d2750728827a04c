"""Makes the parts of the game, and decides which screen the window shows."""

from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QDialog

from qtmines.engine.game import State
from qtmines.engine.grid import Size
from qtmines.engine.moves import Outcome
from qtmines.play.clock import Now, monotonic_ms
from qtmines.solver.worker import Worker
from qtmines.ui import wording
from qtmines.ui.availability import enable_actions
from qtmines.ui.coach.dealer import Dealer
from qtmines.ui.coach.odds import OddsMaker
from qtmines.ui.coach.tutor import Tutor
from qtmines.ui.controller import Controller
from qtmines.ui.dialogs.common import open_dialog
from qtmines.ui.exchange import Exchange
from qtmines.ui.keeper import Keeper
from qtmines.ui.main_window import MainWindow
from qtmines.ui.projector import Projector
from qtmines.ui.screens.game import GameScreen
from qtmines.ui.shortcuts import Shortcuts
from qtmines.ui.sounds import Sounds
from qtmines.ui.speech.narrator import Narrator
from qtmines.ui.theme import ICON
from qtmines.ui.wiring import wire
from qtmines.ui.zoom import Zoom


class Director(QObject):
    def __init__(self, window: MainWindow, data_folder: Path, now: Now = monotonic_ms) -> None:
        super().__init__(window)
        self.window, settings = window, window.settings
        self.controller = Controller(settings, now, self)
        self.solver = Worker()
        self.keeper = Keeper(data_folder, self.controller, self.solver, self)
        self.projector = Projector(self.controller, self.solver, now, self)
        self.dealer = Dealer(self.solver, self.controller, window)
        self.tutor = Tutor(self.solver, self.controller, self)
        self.odds = OddsMaker(self.solver, self.controller, self)
        self.exchange = Exchange(window, self.controller, self.projector)
        self.sounds = Sounds(settings, self.controller, self)
        self.shortcuts = Shortcuts(window.commands, settings)
        self.game = GameScreen(
            self.controller, self.projector, window.commands, self.shortcuts.keymap, window.looks
        )
        self.narrator = Narrator(settings, self.controller, self.projector, self.game)
        self.zoom = Zoom(window, self.game.area, settings)
        self._fitted_for: tuple[Size, bool] | None = None
        window.setWindowIcon(QIcon(str(ICON)))
        window.screens.addWidget(self.game)
        self._follow()
        wire(self)
        self.show_start()

    @property
    def is_in_game(self) -> bool:
        return self.window.screens.currentWidget() is self.game

    def show_start(self) -> None:
        controller = self.controller
        controller.return_to_live()
        controller.model.set_paused(True)
        self.window.screens.setCurrentWidget(self.window.start)
        self.window.start.present(controller.live if controller.live.is_worth_keeping else None)
        self._make_room()
        self._refresh()

    def continue_game(self) -> None:
        """A game from an earlier run waits behind the menu, so that no time is lost."""
        self.show_game(paused=self.controller.is_restored)
        self.controller.is_restored = False

    def show_game(self, paused: bool = False) -> None:
        session = self.controller.session
        shape = session.visible.size, session.is_watched
        needs_fitting = not self.is_in_game or shape != self._fitted_for
        self._fitted_for = shape
        with self.zoom.keeping_cell_size():
            self.window.screens.setCurrentWidget(self.game)
        self.game.open_menu() if paused else self.game.close_menu()
        if needs_fitting:
            self.zoom.fit_new_board()
        self._refresh()

    def close_replay(self) -> None:
        if self.controller.live.is_worth_keeping:
            self.controller.return_to_live()
            self.show_game(paused=True)
        else:
            self.show_start()

    def show_dialog(self, dialog: QDialog) -> None:
        """Open a dialog, and hold the game for as long as it is up."""
        self.projector.set_playing(False)
        if self.controller.session.clock.is_running:
            self.controller.model.set_paused(True)
        dialog.finished.connect(self._after_dialog)
        open_dialog(dialog)

    def _after_dialog(self) -> None:
        dialogs = self.window.findChildren(QDialog)
        if self.is_in_game and all(dialog.isHidden() for dialog in dialogs):
            self.game.open_menu() if self.game.is_menu_open else self.game.close_menu()

    def _on_played(self, outcome: Outcome) -> None:
        if outcome.ended or outcome.opened == self.controller.session.game.opened:
            self._refresh()

    def _refresh(self) -> None:
        """Bring the title and the actions up to date."""
        actions, session, in_game = self.window.commands, self.controller.session, self.is_in_game
        enable_actions(actions, session if in_game else None)
        actions.pause.setChecked(in_game and session.is_paused)
        results = {State.WON: self.tr("You won"), State.LOST: self.tr("You lost")}
        parts = [
            self.tr("Replay") if session.is_watched else results.get(session.game.state),
            wording.difficulty_name(session.record.difficulty),
        ]
        self.window.setWindowTitle(" – ".join([*filter(None, parts if in_game else ()), "qtmines"]))

    def _follow(self) -> None:
        model, window = self.controller.model, self.window
        model.modelReset.connect(self._refresh)
        model.paused_changed.connect(self._refresh)
        model.played.connect(self._on_played)
        self.controller.started.connect(self.show_game)
        self.projector.opened.connect(self.show_game)
        window.start.continued.connect(self.continue_game)
        window.retranslated.connect(self._on_restyled)
        window.looks.changed.connect(self._on_restyled)
        window.state_changed.connect(self._on_state_changed)
        window.key_left_over.connect(self.shortcuts.trigger)
        window.closing.connect(self._close)

    def _make_room(self) -> None:
        if self.is_in_game:
            self.zoom.fit_new_board()
        else:
            self.zoom.grow_window(self.window.size_for_start())

    def _on_restyled(self) -> None:
        """Another language or theme gives everything around the board another size."""
        self._refresh()
        QTimer.singleShot(0, self, self._make_room)

    def _on_state_changed(self, old: Qt.WindowState) -> None:
        if self.window.isMaximized() or self.window.isFullScreen():
            self.game.footer.give_height_back()
        self.zoom.follow_window_state(old)
        if self.window.isMinimized() and self.controller.session.clock.is_running:
            self.game.open_menu()

    def _close(self) -> None:
        self.controller.model.set_paused(True)
        self.dealer.cancel()
        self.keeper.close()
        self.solver.close()
        self.exchange.jobs.finish()
