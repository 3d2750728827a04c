"""Starting a game: again, on the same board, at a difficulty, at a custom size, and with mods."""

from functools import partial

from PySide6.QtCore import QObject

from qtmines.engine.moves import Outcome
from qtmines.engine.rules import PRESETS
from qtmines.ui.commands.keymap import Key
from qtmines.ui.commands.menus import Menu
from qtmines.ui.context import Context
from qtmines.ui.settings import options
from qtmines.ui.settings.preferences import Page

_RESULT_GUARD_MS = 500


def install(context: Context) -> None:
    NewGame(context)


class NewGame(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context, self._games = context, context.games
        self._ended_at = 0
        games, add = context.games, context.commands.add
        add(
            "new_game",
            lambda: self.tr("Play &Again"),
            games.new_game,
            keys=["F2", Key.New],
            menu=Menu.GAME,
        )
        add(
            "retry",
            lambda: self.tr("&Retry This Board"),
            games.retry,
            keys=["Ctrl+R"],
            menu=Menu.GAME,
            when=lambda: games.shows_a_game() and games.shown.game.layout,
        )
        for preset, text in (
            ("beginner", lambda: self.tr("&Beginner")),
            ("intermediate", lambda: self.tr("&Intermediate")),
            ("expert", lambda: self.tr("E&xpert")),
        ):
            key = str(list(PRESETS).index(preset) + 1)
            add(
                preset,
                text,
                partial(games.choose, PRESETS[preset]),
                keys=[key],
                menu=Menu.GAME_BOARDS,
            )
        add("custom", lambda: self.tr("&Custom…"), self._ask_for_size, menu=Menu.GAME_BOARDS)
        add("mods", lambda: self.tr("Mo&ds…"), self._ask_for_mods, menu=Menu.GAME_BOARDS)
        context.preferences.add_choice(
            Page.PLAYING, options.FIRST_CLICK, lambda: self.tr("&First click:"), self._first_clicks
        )
        games.model.played.connect(self._on_played)
        context.board.keyboard.confirmed.connect(self._leave_result)

    def _first_clicks(self) -> dict[str, str]:
        return {
            "opening": self.tr("Always opens an area"),
            "safe": self.tr("Is never a mine"),
            "unprotected": self.tr("May be a mine"),
        }

    def _ask_for_size(self) -> None:
        from qtmines.ui.features.new_game.custom_size import CustomSizeDialog

        dialog = CustomSizeDialog(self._context.settings, self._context.window)
        dialog.accepted.connect(lambda: self._games.choose(dialog.difficulty))
        self._context.show_dialog(dialog)

    def _ask_for_mods(self) -> None:
        from qtmines.ui.features.new_game.mods import ModsDialog

        self._context.show_dialog(ModsDialog(self._context.settings, self._context.window))

    def _on_played(self, outcome: Outcome) -> None:
        if outcome.ended:
            self._ended_at = self._context.now()

    def _leave_result(self) -> None:
        """Play again, unless the game has only just ended and the key was meant for it."""
        if self._games.is_playing() and self._context.now() - self._ended_at >= _RESULT_GUARD_MS:
            self._games.new_game()
