"""Undo: an edit of the analysis board, a fatal move, or a new game that replaced another."""

from PySide6.QtCore import QCoreApplication

from qtmines.play.replay import Replay
from qtmines.play.sandbox import Revert, Sandbox
from qtmines.ui.commands.keymap import Key
from qtmines.ui.commands.menus import Menu
from qtmines.ui.context import Context
from qtmines.ui.game.controller import GameController

translate = QCoreApplication.translate


def install(context: Context) -> None:
    games = context.games

    def has_edits() -> bool:
        return isinstance(games.shown, Sandbox) and games.shown.can_undo

    def has_lost() -> bool:
        return games.is_playing() and games.own.game.hit_a_fatal_mine

    def undo() -> None:
        if has_edits():
            games.model.play(Revert(0, 0))
        elif has_lost():
            _take_back(games)
        else:
            games.bring_back()

    context.commands.add(
        "take_back",
        lambda: translate("Undo", "&Undo"),
        undo,
        keys=[Key.Undo],
        menu=Menu.GAME,
        when=lambda: has_edits() or has_lost() or games.can_bring_back(),
    )


def _take_back(games: GameController) -> None:
    replay = Replay(games.own.record)
    replay.seek_move(len(replay.record.moves) - 1)
    games.practise(
        replay.so_far(),
        translate("Undo", "The move has been taken back. This game counts as practice."),
    )
