"""Importing a folder of replays into the history, and claiming the names in it."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QFileDialog

from qtmines.late import late
from qtmines.ui.base.dialogs import open_file_dialog
from qtmines.ui.commands.menus import Menu
from qtmines.ui.context import Context

if TYPE_CHECKING:
    from qtmines.ui.features.importing import claims, dialog
else:
    claims = late("qtmines.ui.features.importing.claims")
    dialog = late("qtmines.ui.features.importing.dialog")

translate = QCoreApplication.translate


def install(context: Context) -> None:
    def begin(paths: list[Path]) -> None:
        context.show_dialog(dialog.ImportDialog(context, paths))

    def ask() -> None:
        title = translate("Importing", "Import a Folder of Replays")
        chooser = open_file_dialog(context.window, title, "", (), lambda folder: begin([folder]))
        chooser.setFileMode(QFileDialog.FileMode.Directory)
        chooser.setOption(QFileDialog.Option.ShowDirsOnly)
        context.show_dialog(chooser)

    context.import_files = begin
    context.claim_names = lambda over: context.show_dialog(claims.ClaimsDialog(context, over))
    context.commands.add(
        "import",
        lambda: translate("Importing", "Add Games from Other Programs (&Import)…"),
        ask,
        menu=Menu.FILE,
    )
