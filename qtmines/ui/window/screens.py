"""Shows the screen and the title that go with the mode, and holds the game for a dialog."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QDialog

from qtmines.engine.game import State
from qtmines.ui.base.dialogs import open_dialog
from qtmines.ui.game.controller import GameController
from qtmines.ui.game.mode import Mode
from qtmines.ui.game.replay_player import ReplayPlayer
from qtmines.ui.text import wording
from qtmines.ui.window.game_screen import GameScreen
from qtmines.ui.window.main_window import MainWindow


class Screens(QObject):
    switched = Signal()

    def __init__(self, window: MainWindow, games: GameController, player: ReplayPlayer) -> None:
        super().__init__(window)
        self._window, self._games, self._player = window, games, player
        self.game = GameScreen(games, player, window.commands, window.looks)
        window.screens.addWidget(self.game)
        games.presented.connect(self._present)
        games.state_changed.connect(self._refresh)
        window.retranslated.connect(self._refresh)
        window.continued.connect(games.resume)
        games.saved_changed.connect(self._offer)
        window.state_changed.connect(self._pause_if_minimised)

    def show_dialog(self, dialog: QDialog) -> None:
        """Open a dialog, and hold the game for as long as it is up."""
        if self._window.is_closed:  # It would keep the program running, with no window.
            return
        self._player.set_playing(False)
        if self._games.shown.clock.is_running:
            self._games.model.set_paused(True)
        dialog.finished.connect(self._after_dialog)
        open_dialog(dialog)

    def _after_dialog(self) -> None:
        dialogs = self._window.findChildren(QDialog)
        if self._games.has_board() and all(dialog.isHidden() for dialog in dialogs):
            self.game.set_menu_open(self.game.is_menu_open)

    def _present(self, paused: bool) -> None:
        window = self._window
        if self._games.has_board():
            window.screens.setCurrentWidget(self.game)
            self.game.set_menu_open(paused)
        else:
            window.screens.setCurrentWidget(window.start)
            self._offer()
        self.game.panel.refresh()
        self.switched.emit()

    def _offer(self) -> None:
        if self._window.is_at_start():
            self._window.start.present(self._games.unfinished())

    def _refresh(self) -> None:
        games = self._games
        self._window.commands.refresh()
        results = {State.WON: self.tr("You won"), State.LOST: self.tr("You lost")}
        state = self.tr("Replay") if games.is_watching() else results.get(games.shown.game.state)
        board = [state, wording.difficulty_name(games.shown.record.difficulty)]
        if games.mode is Mode.ANALYSING:
            board = [self.tr("Analysis")]
        elif games.mode is Mode.LEARNING:
            board = [self.tr("Training")]
        parts = [*board, "qtmines"] if games.has_board() else ["qtmines"]
        # Qt takes "[*]" for the place of its mark of unsaved changes, unless it is doubled.
        self._window.setWindowTitle(" – ".join(filter(None, parts)).replace("[*]", "[*][*]"))

    def _pause_if_minimised(self) -> None:
        if self._window.isMinimized() and self._games.shown.clock.is_running:
            self.game.open_menu()
