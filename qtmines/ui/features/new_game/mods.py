"""The dialog for choosing mods."""

from PySide6.QtWidgets import QWidget

from qtmines.ui.base.dialogs import Button, Dialog
from qtmines.ui.base.widgets import label, muted
from qtmines.ui.features.new_game.mods_panel import ModsPanel
from qtmines.ui.settings.store import Settings


class ModsDialog(Dialog):
    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(lambda: self.tr("Mods"), parent)
        self.body.addWidget(ModsPanel(settings))
        note = label(lambda: self.tr("A game under way keeps the mods it began with."))
        self.body.addWidget(muted(note))
        self.add_buttons(Button.Close)
