"""Opens each dialog over the main window, and acts on its answer.

Each is imported when it is first wanted, which keeps it out of the time to start.
"""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from qtmines.formats.problem import Problem
from qtmines.ui import wording
from qtmines.ui.dialogs.common import message_box

if TYPE_CHECKING:
    from qtmines.ui.director import Director


class DialogOpener(QObject):
    def __init__(self, director: "Director") -> None:
        super().__init__(director)
        self._director, self._window, self._show = director, director.window, director.show_dialog

    def about(self) -> None:
        from qtmines.ui.dialogs.about import about_box

        self._show(about_box(self._window))

    def custom_size(self) -> None:
        from qtmines.ui.dialogs.custom_size import CustomSizeDialog

        dialog = CustomSizeDialog(self._window.settings, self._window)
        dialog.accepted.connect(lambda: self._director.controller.choose(dialog.difficulty))
        self._show(dialog)

    def go_to(self) -> None:
        from qtmines.ui.dialogs.go_to import GoToDialog

        view = self._director.game.view
        dialog = GoToDialog(view.board.visible.size, view.keyboard.at, self._window)
        dialog.accepted.connect(lambda: view.keyboard.go_to(dialog.at))
        self._show(dialog)

    def how_to_play(self) -> None:
        from qtmines.ui.dialogs.how_to_play import HowToPlayDialog

        self._show(HowToPlayDialog(self._director.shortcuts, self._window))

    def keys(self, over: QWidget | None = None) -> None:
        from qtmines.ui.dialogs.keys import KeysDialog

        window = self._window
        self._show(KeysDialog(window.settings, self._director.shortcuts, over or window))

    def mods(self) -> None:
        from qtmines.ui.dialogs.mods import ModsDialog

        self._show(ModsDialog(self._window.settings, self._window))

    def preferences(self) -> None:
        from qtmines.ui.dialogs.preferences import PreferencesDialog

        dialog = PreferencesDialog(self._window.settings, self._director.sounds, self._window)
        dialog.keys_asked.connect(lambda: self.keys(dialog))
        self._show(dialog)

    def statistics(self) -> None:
        from qtmines.ui.statistics.dialog import StatisticsDialog

        window = self._window
        dialog = StatisticsDialog(self._director.keeper, window.looks.theme, window)
        dialog.watch_asked.connect(self._director.projector.watch)
        dialog.retry_asked.connect(self._director.controller.retry)
        self._show(dialog)

    def trouble(self, problem: Problem) -> None:
        headline = self.tr("There is trouble with your saved games. You can keep playing.")
        self._show(message_box(self._window, headline, wording.problem(problem)))
