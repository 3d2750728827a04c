"""Importing a folder of replays into the history."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QFileDialog

from qtmines.ui.base.dialogs import open_file_dialog
from qtmines.ui.commands.menus import Menu
from qtmines.ui.context import Context

translate = QCoreApplication.translate


def install(context: Context) -> None:
    def begin(paths: list[Path]) -> None:
        from qtmines.ui.features.importing.dialog import ImportDialog

        context.show_dialog(ImportDialog(context, paths))

    def ask() -> None:
        title = translate("Importing", "Import a Folder of Replays")
        dialog = open_file_dialog(context.window, title, "", (), lambda folder: begin([folder]))
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.setOption(QFileDialog.Option.ShowDirsOnly)
        context.show_dialog(dialog)

    context.import_asked.connect(begin)
    context.commands.add(
        "import", lambda: translate("Importing", "&Import a Folder…"), ask, menu=Menu.FILE
    )
