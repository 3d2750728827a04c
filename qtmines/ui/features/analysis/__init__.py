"""The analysis board: any position, with the coach, and open to editing. It is never a game."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication

from qtmines.engine.layout import Layout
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
    def analyse(position: Position, layout: Layout | None) -> None:
        context.activities.push(activity.Analysis(context, position, layout))

    context.analyse = analyse
    context.commands.add(
        "analyse",
        lambda: translate("Analysis", "&Analyse (Try Things on a Spare Board)"),
        context.help_warning.before(partial(_analyse_what_is_shown, context)),
        keys=["Ctrl+E"],
        menu=Menu.COACH_STUDY,
        when=partial(_can_analyse, context),
    )


def _can_analyse(context: Context) -> bool:
    top = context.activities.top
    is_barred = top.is_own_game and (top.hides_numbers or top.keeps_coach_out)
    has_position = context.screens.shows_cells() and top.record is not None
    return not top.has_board or (has_position and not is_barred)


def _analyse_what_is_shown(context: Context) -> None:
    """Analyse the game on the board, or from the start screen a board with every cell covered."""
    top = context.activities.top
    game, position = top.session.game, top.position
    if top.record is None:
        chosen = context.settings[options.DIFFICULTY]
        position = Position.covered(chosen.size, chosen.mines)
    elif game.hit_a_fatal_mine and not top.loss:
        position = replace(position, cells=position.cells.replace(b"X", b"."))
    context.analyse(position, None)
