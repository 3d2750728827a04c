"""How to Play, and About."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QAction

from qtmines.ui.commands.keymap import Key, on_macos
from qtmines.ui.commands.menus import Menu
from qtmines.ui.context import Context

translate = QCoreApplication.translate


def install(context: Context) -> None:
    def how_to_play() -> None:
        from qtmines.ui.features.help.how_to_play import HowToPlayDialog

        context.show_dialog(HowToPlayDialog(context.commands, context.window))

    def about() -> None:
        from qtmines.ui.features.help.about import about_box

        context.show_dialog(about_box(context.window))

    add = context.commands.add
    add(
        "how_to_play",
        lambda: translate("Help", "&How to Play"),
        how_to_play,
        keys=["F1", *on_macos("Ctrl+/"), Key.HelpContents],
        menu=Menu.HELP,
    )
    add(
        "about",
        lambda: translate("Help", "&About qtmines"),
        about,
        menu=Menu.HELP_ABOUT,
        role=QAction.MenuRole.AboutRole,
    )
