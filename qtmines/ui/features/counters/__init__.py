"""The choice of the live counters that show beside a game."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication

from qtmines.late import late
from qtmines.ui.commands.menus import Menu
from qtmines.ui.context import Context
from qtmines.ui.settings.options import DETAILS

if TYPE_CHECKING:
    from qtmines.ui.features.counters import dialog
else:
    dialog = late("qtmines.ui.features.counters.dialog")

translate = QCoreApplication.translate


def install(context: Context) -> None:
    context.commands.add(
        "counters",
        lambda: translate("Counters", "&Live Counters…"),
        lambda: context.show_dialog(dialog.CountersDialog(context.settings, context.window)),
        menu=Menu.VIEW_WINDOW,
        when=lambda: context.settings[DETAILS],
    )
