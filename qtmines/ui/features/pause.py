"""Stepping away from a game: the pause, sleep, the in-game menu and the start screen."""

from PySide6.QtCore import QCoreApplication, QTimer

from qtmines.play.clock import WakingTime
from qtmines.ui.commands.menus import Menu
from qtmines.ui.context import Context
from qtmines.ui.settings import options
from qtmines.ui.settings.preferences import Page

translate = QCoreApplication.translate


def install(context: Context) -> None:
    games, screen, add = context.games, context.screens.game, context.commands.add

    def is_paused() -> bool:
        if games.is_watching():
            return not context.replay.is_playing
        return games.is_playing() and games.shown.is_paused

    context.replay.moved.connect(lambda: context.commands["pause"].setChecked(is_paused()))

    def after_sleep() -> None:
        if games.is_playing() and games.shown.clock.is_running:
            screen.open_menu()

    if isinstance(time := context.now, WakingTime):
        time.is_timing = lambda: games.shown.clock.is_running and not games.is_watching()
        time.woke = lambda: QTimer.singleShot(0, context, after_sleep)

    def escape() -> None:
        if context.slides.shown and not screen.is_menu_open:
            context.slides.close_show()
        elif games.is_visiting() and not screen.is_menu_open:
            games.leave()
        else:
            screen.toggle_menu()

    def toggle_pause() -> None:
        if games.is_watching():
            context.replay.toggle()
        else:
            screen.toggle_menu()

    add(
        "pause",
        lambda: translate("Pause", "&Pause"),
        toggle_pause,
        keys=["P"],
        menu=Menu.GAME_SWITCHES,
        when=lambda: games.is_watching() or (games.is_playing() and not games.shown.game.is_over),
        checked=is_paused,
    )
    add(
        "game_menu",
        lambda: translate("Pause", "In-Game &Menu"),
        escape,
        keys=["Esc"],
        menu=Menu.GAME_SWITCHES,
        when=games.has_board,
    )
    add(
        "start_screen",
        lambda: translate("Pause", "&Start Screen"),
        games.show_start,
        menu=Menu.GAME_SWITCHES,
        when=games.has_board,
    )
    context.preferences.add_switch(
        Page.PLAYING,
        options.SKIP_START_SCREEN,
        lambda: translate("Pause", "&Skip the start screen"),
    )
