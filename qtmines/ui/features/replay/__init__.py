"""Watching a replay: its commands, its controls and its pointer."""

from functools import partial

from PySide6.QtCore import QObject, QTimer

from qtmines.ui.commands.menus import Menu
from qtmines.ui.context import Context
from qtmines.ui.features.replay.presses import PressOverlay

_AHEAD_MS = 300


def install(context: Context) -> None:
    Replays(context)


class Replays(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context = context
        games, player = context.games, context.replay
        context.commands.add(
            "watch",
            lambda: self.tr("&Watch This Game"),
            lambda: player.watch(games.shown.record),
            keys=["Ctrl+Shift+R"],
            menu=Menu.COACH_STUDY,
            when=lambda: games.is_playing() and games.shown.game.is_over,
        )
        add = partial(context.commands.add, menu=Menu.COACH_REPLAY, when=games.is_watching)
        add(
            "step_back",
            lambda: self.tr("Previ&ous Move"),
            partial(player.step, forward=False),
            keys=[","],
            repeats=True,
        )
        add(
            "step_forward",
            lambda: self.tr("&Next Move"),
            partial(player.step, forward=True),
            keys=["."],
            repeats=True,
        )
        add("play_from_here", lambda: self.tr("Play from &Here"), player.play_from_here)
        add("close_replay", lambda: self.tr("&Close the Replay"), games.leave)
        self._has_page = False
        games.model.modelReset.connect(self._on_new_board)
        context.settled.connect(lambda: QTimer.singleShot(_AHEAD_MS, self, self._add_page))
        self._presses = PressOverlay(self)
        games.model.add_overlay(self._presses)
        context.board.keyboard.confirmed.connect(self._on_confirmed)
        player.moved.connect(self._show_moment)

    def _on_new_board(self) -> None:
        if self._context.games.is_watching():
            self._add_page()

    def _add_page(self) -> None:
        """Soon after the start, or with a replay that comes before that."""
        if not self._has_page:
            from qtmines.ui.features.replay.page import ReplayPage

            self._has_page = True
            self._context.panel.add_page(ReplayPage(self._context))

    def _on_confirmed(self) -> None:
        if self._context.games.is_watching():
            self._context.replay.toggle()

    def _show_moment(self) -> None:
        context = self._context
        replay = context.replay.replay if context.games.is_watching() else None
        # Just before a move, the pointer would give it away, and a pressed cell look open.
        pointer = replay.pointer() if replay and not context.replay.is_before_move else None
        context.board.show_pointer(pointer)
        if replay:
            shown = context.games.model.visible, pointer, replay.held()
            context.board.update_cells(self._presses.show(*shown))
        if replay and replay.record.rules.hide_after_ms:
            context.board.viewport().update()
