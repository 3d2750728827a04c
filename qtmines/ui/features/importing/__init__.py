"""Importing a folder of replays into the history, and claiming the names in it."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox

from qtmines.formats.problem import excerpt
from qtmines.late import late
from qtmines.ui.base.dialogs import message_box, open_file_dialog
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

    def offer(path: Path, games: int) -> None:
        question = translate("Importing", "Add its games to your statistics?")
        held = translate("Importing", "“{name}” holds %Ln game(s).", "", games)
        held = held.format(name=excerpt(path.name, 80))
        box = message_box(context.window, held, question, QMessageBox.Icon.Question)
        box.setStandardButtons(QMessageBox.StandardButton.Cancel)
        agree = translate("Importing", "&Import")
        box.setDefaultButton(box.addButton(agree, QMessageBox.ButtonRole.AcceptRole))
        # This is queued, so that the box has closed before the next dialog opens.
        box.accepted.connect(lambda: begin([path]), Qt.ConnectionType.QueuedConnection)
        context.show_dialog(box)

    context.import_files, context.offer_import = begin, offer
    context.claim_names = lambda over: context.show_dialog(claims.ClaimsDialog(context, over))
    context.commands.add(
        "import",
        lambda: translate("Importing", "Add Games from Other Programs (&Import)…"),
        ask,
        menu=Menu.FILE,
    )
