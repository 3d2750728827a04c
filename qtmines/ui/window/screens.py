"""The choice between the start screen and the board's screen."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QDialog

from qtmines.ui.base.dialogs import open_dialog
from qtmines.ui.game.stack import ActivityStack
from qtmines.ui.window.game_screen import GameScreen
from qtmines.ui.window.main_window import MainWindow


class Screens(QObject):
    """Shows the screen and the title of the activity on top, and hands it the board's input."""

    def __init__(self, window: MainWindow, game: GameScreen, activities: ActivityStack) -> None:
        super().__init__(window)
        self._window, self.game, self._activities = window, game, activities
        self._model = activities.model
        window.screens.addWidget(game)
        activities.switched.connect(self._present)
        activities.changed.connect(self._show_title)
        activities.own_game.saved_changed.connect(self._offer_to_continue)
        game.menu_opening.connect(lambda: activities.top.hold())
        game.view.keyboard.confirmed.connect(lambda: activities.top.confirm())
        game.view.pressed_while_locked.connect(lambda cell: activities.top.on_cell_pressed(cell))
        window.retranslated.connect(activities.refresh)
        window.continued.connect(activities.own_game.resume)
        window.state_changed.connect(self._pause_if_minimised)

    def shows_board(self) -> bool:
        return self._activities.top.has_board

    def shows_cells(self) -> bool:
        """Return whether the board is on the screen, with no pause hiding it."""
        return self.shows_board() and not self._model.session.is_paused

    def show_dialog(self, dialog: QDialog) -> None:
        """Open a dialog, and hold the game for as long as it is up."""
        if self._window.is_closed:  # It would keep the program running, with no window.
            return
        self._activities.top.hold()
        if self._model.session.clock.is_running:
            self._model.set_paused(True)
        dialog.finished.connect(self._after_dialog)
        open_dialog(dialog)

    def _after_dialog(self) -> None:
        dialogs = self._window.findChildren(QDialog)
        if self.shows_board() and all(dialog.isHidden() for dialog in dialogs):
            self.game.set_menu_open(self.game.is_menu_open)

    def _present(self) -> None:
        window = self._window
        if self.shows_board():
            window.screens.setCurrentWidget(self.game)
            self.game.set_menu_open(self._activities.top.opens_menu)
        else:
            window.screens.setCurrentWidget(window.start)
            self._offer_to_continue()

    def _offer_to_continue(self) -> None:
        if self._window.is_at_start():
            self._window.start.present(self._activities.own_game.unfinished())

    def _show_title(self) -> None:
        title = " – ".join(filter(None, [self._activities.top.title(), "qtmines"]))
        # Qt takes "[*]" for the place of its mark of unsaved changes, unless it is doubled.
        self._window.setWindowTitle(title.replace("[*]", "[*][*]"))

    def _pause_if_minimised(self) -> None:
        if self._window.isMinimized() and self._model.session.clock.is_running:
            self.game.open_menu()
