"""The dialog of the mods."""

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QVBoxLayout, QWidget

from qtmines.ui.base.widgets import label
from qtmines.ui.features.new_game.mods_panel import ModsPanel
from qtmines.ui.settings.store import Settings


class ModsDialog(QDialog):
    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Mods"))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        column.setSpacing(12)
        column.addWidget(ModsPanel(settings))
        column.addWidget(label(lambda: self.tr("A game under way keeps the mods it began with.")))
        column.addWidget(buttons)
