"""The menu bar. A command names the group that it stands in."""

from enum import Enum, auto

from PySide6.QtCore import QCoreApplication, QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenuBar

from qtmines.ui.base.language import keep_translated

translate = QCoreApplication.translate


class Menu(Enum):
    """The groups of the menus, in order. The first word of each name is its menu."""

    FILE = auto()
    FILE_CLIPBOARD = auto()
    FILE_SETTINGS = auto()
    FILE_QUIT = auto()
    GAME = auto()
    GAME_BOARDS = auto()
    GAME_CONTESTS = auto()
    GAME_SWITCHES = auto()
    GAME_RECORDS = auto()
    COACH = auto()
    COACH_STUDY = auto()
    COACH_REPLAY = auto()
    COACH_TRAINING = auto()
    VIEW = auto()
    VIEW_WINDOW = auto()
    VIEW_READING = auto()
    HELP = auto()
    HELP_ABOUT = auto()

    @property
    def top(self) -> "Menu":
        return Menu[self.name.partition("_")[0]]

    @property
    def hides_disabled_entries(self) -> bool:
        """Whether the menu lists only what applies, since most of it is for other screens."""
        return self.top is Menu.COACH


def titles() -> dict[Menu, str]:
    return {
        Menu.FILE: translate("Menus", "&File"),
        Menu.GAME: translate("Menus", "&Game"),
        Menu.COACH: translate("Menus", "&Coach"),
        Menu.VIEW: translate("Menus", "&View"),
        Menu.HELP: translate("Menus", "&Help"),
    }


class Menus(QObject):
    """The menus of the menu bar. They start empty, and get their entries from the features."""

    opening = Signal()

    def __init__(self, bar: QMenuBar) -> None:
        super().__init__(bar)
        self._menus = {top: bar.addMenu("") for top in titles()}
        for menu in self._menus.values():
            menu.aboutToShow.connect(self.opening)
        keep_translated(self, self._rename)

    def add_group(self, group: Menu, actions: list[QAction]) -> None:
        menu = self._menus[group.top]
        menu.addSeparator()
        menu.addActions(actions)

    def _rename(self) -> None:
        for top, title in titles().items():
            self._menus[top].setTitle(title)
