"""The analysis board: any position, with the coach, and open to editing. It is never a game."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication

from qtmines.engine.game import State
from qtmines.engine.visible import Position
from qtmines.late import late
from qtmines.ui.commands.menus import Menu
from qtmines.ui.context import Context
from qtmines.ui.settings import options

if TYPE_CHECKING:
    from qtmines.ui.features.analysis import activity
else:
    activity = late("qtmines.ui.features.analysis.activity")

translate = QCoreApplication.translate


def install(context: Context) -> None:
    activities, screens = context.activities, context.screens
    context.analyse = lambda position: activities.push(activity.Analysis(context, position))
    context.commands.add(
        "analyse",
        lambda: translate("Analysis", "&Analyse"),
        partial(_analyse_what_is_shown, context),
        keys=["Ctrl+E"],
        menu=Menu.COACH_STUDY,
        when=lambda: (screens.shows_cells() and activities.top.record) or not screens.shows_board(),
    )


def _analyse_what_is_shown(context: Context) -> None:
    """Analyse the game on the board, or from the start screen a board with every cell covered."""
    top = context.activities.top
    game, position = top.session.game, top.position
    if top.record is None:
        chosen = context.settings[options.DIFFICULTY]
        context.analyse(Position.covered(chosen.size, chosen.mines))
    elif game.rules.hide_after_ms and game.state is State.PLAYING and not top.finished_record:
        context.noted.emit(
            translate("Analysis", "Analysis is off under Hidden, since it would give numbers away.")
        )
    elif game.hit_a_fatal_mine and not top.loss:
        context.analyse(replace(position, cells=position.cells.replace(b"X", b".")))
    else:
        context.analyse(position)
