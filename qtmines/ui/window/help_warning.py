"""Tells the player, before their first help, that the game will set no best time."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QMessageBox

from qtmines.ui.base.dialogs import message_box
from qtmines.ui.game.stack import ActivityStack
from qtmines.ui.settings.options import WARNS_OF_HELP
from qtmines.ui.settings.store import Settings
from qtmines.ui.text import game_status
from qtmines.ui.window.screens import Screens


class HelpWarning(QObject):
    """Warns a player who cannot see the line on the game's page: aloud, or in a box."""

    said = Signal(str)

    def __init__(self, activities: ActivityStack, screens: Screens, settings: Settings) -> None:
        super().__init__(screens)
        self._activities, self._screens, self._settings = activities, screens, settings
        self._has_spoken = False
        activities.switched.connect(self._speak_once)

    def before(self, give_help: Callable[[], object]) -> Callable[[], None]:
        """Wrap a command that gives help, so that it asks first while the panel is hidden."""

        def run() -> None:
            if self._is_due() and not self._screens.game.panel.is_open:
                self._ask(give_help)
            else:
                give_help()

        return run

    def _is_due(self) -> bool:
        activities = self._activities
        return activities.top.is_own_game and activities.own_game.needs_warning_of_help()

    def _speak_once(self) -> None:
        if self._is_due() and not self._has_spoken:
            self._has_spoken = True
            self.said.emit(game_status.help_warning())

    def _ask(self, give_help: Callable[[], object]) -> None:
        window, icon = self._screens.game.window(), QMessageBox.Icon.Information
        box = message_box(window, game_status.help_warning(), "", icon)
        box.addButton(QMessageBox.StandardButton.Cancel)
        box.accepted.connect(lambda: self._settings.change(WARNS_OF_HELP, False))
        # This is queued, since the game is paused until the box has closed.
        box.accepted.connect(give_help, Qt.ConnectionType.QueuedConnection)
        self._screens.show_dialog(box)
