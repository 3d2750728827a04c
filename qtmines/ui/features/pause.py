"""Stepping away from a game: the pause, sleep, the in-game menu and the start screen."""

from functools import partial

from PySide6.QtCore import QCoreApplication

from qtmines.play.clock import WakingTime
from qtmines.ui.base.jobs import later
from qtmines.ui.commands.menus import Menu
from qtmines.ui.context import Context
from qtmines.ui.settings import options
from qtmines.ui.settings.preferences import Page

translate = QCoreApplication.translate


def install(context: Context) -> None:
    activities, screen = context.activities, context.screens.game

    def is_timing() -> bool:
        session = context.model.session
        return session.clock.is_running and session.takes_input

    def after_sleep(_: None) -> None:
        if activities.top.is_own_game and is_timing():
            screen.open_menu()

    if isinstance(time := context.now, WakingTime):
        # The clock finds out that the computer has slept in the middle of a move.
        time.is_timing, time.woke = is_timing, partial(later(context, after_sleep), None)

    def escape() -> None:
        if context.slides.shown and not screen.is_menu_open:
            context.slides.close_show()
        elif activities.can_pop() and not screen.is_menu_open:
            activities.pop()
        else:
            screen.toggle_menu()

    context.commands.add(
        "pause",
        lambda: translate("Pause", "&Pause"),
        keys=["P"],
        menu=Menu.GAME_SWITCHES,
        checked=lambda: activities.top.is_paused,
    )
    context.add_board_command(
        "game_menu",
        lambda: translate("Pause", "In-Game Menu"),
        escape,
        keys=["Esc"],
    )
    context.add_board_command(
        "start_screen",
        lambda: translate("Pause", "&Start Screen"),
        activities.show_start,
        menu=Menu.GAME_SWITCHES,
    )
    context.preferences.add_switch(
        Page.PLAYING,
        options.SKIP_START_SCREEN,
        lambda: translate("Pause", "&Skip the start screen"),
    )
