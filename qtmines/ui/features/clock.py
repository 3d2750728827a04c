"""Hides the clock where it does not run, and for a player who would rather not see it."""

from PySide6.QtCore import QCoreApplication

from qtmines.ui.context import Context
from qtmines.ui.settings.options import HIDE_CLOCK
from qtmines.ui.settings.preferences import Page

translate = QCoreApplication.translate


def install(context: Context) -> None:
    clock = context.screens.game.top_bar.clock

    def show_or_hide() -> None:
        top = context.activities.top
        game = top.session.game
        may_hide = top.is_own_game and not game.is_over and game.rules.time_limit_ms is None
        clock.setVisible(top.shows_clock and not (may_hide and context.settings[HIDE_CLOCK]))

    context.activities.changed.connect(show_or_hide)
    context.settings.watch(clock, show_or_hide, HIDE_CLOCK)
    context.preferences.add_switch(
        Page.PLAYING, HIDE_CLOCK, lambda: translate("Clock", "Hide the clock &until the game ends")
    )
