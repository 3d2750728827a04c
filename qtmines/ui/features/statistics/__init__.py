"""The statistics dialog and its pages."""

from PySide6.QtCore import QCoreApplication

from qtmines.ui.commands.menus import Menu
from qtmines.ui.context import Context

translate = QCoreApplication.translate


def install(context: Context) -> None:
    def show() -> None:
        from qtmines.ui.features.statistics.dialog import StatisticsDialog

        dialog = StatisticsDialog(context.archive, context.looks.theme, context.window)
        dialog.watch_asked.connect(context.replay.watch)
        dialog.retry_asked.connect(context.games.retry)
        context.show_dialog(dialog)

    context.commands.add(
        "statistics",
        lambda: translate("Statistics", "&Statistics…"),
        show,
        keys=["F4"],
        menu=Menu.RECORDS,
    )
