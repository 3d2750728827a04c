"""The commands that start a game, and Undo, which brings back the game that one replaced."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from qtmines.engine.rules import PRESETS
from qtmines.late import late
from qtmines.ui.commands.keymap import Key
from qtmines.ui.commands.menus import Menu
from qtmines.ui.context import Context
from qtmines.ui.settings import options
from qtmines.ui.settings.preferences import Page

if TYPE_CHECKING:
    from qtmines.ui.features.new_game import custom_size, mods
else:
    custom_size = late("qtmines.ui.features.new_game.custom_size")
    mods = late("qtmines.ui.features.new_game.mods")


def install(context: Context) -> None:
    NewGame(context)


class NewGame(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context = context
        activities, own, add = context.activities, context.own_game, context.commands.add
        add(
            "new_game",
            lambda: self.tr("&New Game"),
            lambda: activities.top.restart(),
            keys=["F2", Key.New],
            menu=Menu.GAME,
        )
        add(
            "retry",
            lambda: self.tr("&Retry This Board"),
            lambda: own.retry(activities.top.session.whole_record),
            keys=["Ctrl+R"],
            menu=Menu.GAME,
            when=lambda: activities.top.record and activities.top.record.layout,
        )
        add("take_back", lambda: self.tr("&Undo"), keys=[Key.Undo], menu=Menu.GAME)
        for preset, text in (
            ("beginner", lambda: self.tr("&Beginner")),
            ("intermediate", lambda: self.tr("&Intermediate")),
            ("expert", lambda: self.tr("E&xpert")),
        ):
            key = str(list(PRESETS).index(preset) + 1)
            add(
                preset,
                text,
                partial(own.choose, PRESETS[preset]),
                keys=[key],
                menu=Menu.GAME_BOARDS,
            )
        add("custom", lambda: self.tr("&Custom…"), self._ask_for_size, menu=Menu.GAME_BOARDS)
        add(
            "mods",
            lambda: self.tr("Mo&ds (Extra Rules)…"),
            self._ask_for_mods,
            menu=Menu.GAME_BOARDS,
        )
        context.preferences.add_choice(
            Page.PLAYING, options.FIRST_CLICK, lambda: self.tr("&First click:"), self._first_clicks
        )

    def _first_clicks(self) -> dict[str, str]:
        return {
            "opening": self.tr("Always opens an area"),
            "safe": self.tr("Is never a mine"),
            "unprotected": self.tr("May be a mine"),
        }

    def _ask_for_size(self) -> None:
        dialog = custom_size.CustomSizeDialog(self._context.settings, self._context.window)
        dialog.accepted.connect(lambda: self._context.own_game.choose(dialog.difficulty))
        self._context.show_dialog(dialog)

    def _ask_for_mods(self) -> None:
        context = self._context
        context.show_dialog(mods.ModsDialog(context.settings, context.looks.theme, context.window))
