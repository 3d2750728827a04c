"""How to Play, and About."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QAction

from qtmines.late import late
from qtmines.ui.commands.keymap import Key, on_macos
from qtmines.ui.commands.menus import Menu
from qtmines.ui.context import Context

if TYPE_CHECKING:
    from qtmines.ui.features.help import about, how_to_play
else:
    about = late("qtmines.ui.features.help.about")
    how_to_play = late("qtmines.ui.features.help.how_to_play")

translate = QCoreApplication.translate


def install(context: Context) -> None:
    add = context.commands.add
    add(
        "how_to_play",
        lambda: translate("Help", "&How to Play"),
        lambda: context.show_dialog(
            how_to_play.HowToPlayDialog(context.commands, context.looks.theme, context.window)
        ),
        keys=["F1", *on_macos("Ctrl+/"), Key.HelpContents],
        menu=Menu.HELP,
    )
    add(
        "about",
        lambda: translate("Help", "&About qtmines"),
        lambda: context.show_dialog(about.about_box(context.window)),
        menu=Menu.HELP_ABOUT,
        role=QAction.MenuRole.AboutRole,
    )
