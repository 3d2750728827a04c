"""Gives each action its keys."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeyEvent

from qtmines.ui import wording
from qtmines.ui.actions import Actions
from qtmines.ui.keys import Keymap, board_commands
from qtmines.ui.settings import Settings


class Shortcuts(QObject):
    def __init__(self, actions: Actions, settings: Settings) -> None:
        super().__init__(actions)
        self._actions = actions.by_command
        self.keymap = Keymap(settings, self)
        self.keymap.changed.connect(self._bind)
        self._bind()

    def names(self) -> dict[str, str]:
        """Every command that can have a key."""
        own = {command: wording.plain(action.text()) for command, action in self._actions.items()}
        return board_commands() | own

    def trigger(self, event: QKeyEvent) -> None:
        """Serve a key that Qt's shortcuts missed, as they do under a non-Latin layout."""
        action = self._actions.get(self.keymap.command(event) or "")
        if action and (action.autoRepeat() or not event.isAutoRepeat()):
            action.trigger()

    def _bind(self) -> None:
        for command, action in self._actions.items():
            action.setShortcuts(self.keymap.keys(command))
