"""The dialog for the options of drills and sprints."""

from PySide6.QtWidgets import QFormLayout, QWidget

from qtmines.analysis.patterns import PatternName
from qtmines.ui.base.dialogs import SPACING, Button, Dialog
from qtmines.ui.base.widgets import add_row
from qtmines.ui.explain.proofs import pattern_name
from qtmines.ui.features.learn import drill_options
from qtmines.ui.settings.controls import check_box, combo_box
from qtmines.ui.settings.store import Settings


class SetupDialog(Dialog):
    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(lambda: self.tr("Drill Options"), parent)
        form = QFormLayout()
        form.setSpacing(SPACING)
        self.body.addLayout(form)
        patterns = combo_box(settings, drill_options.PATTERN, self._pattern_names)
        add_row(form, lambda: self.tr("&Pattern:"), patterns)
        for option, text in (
            (drill_options.NO_FLAGS, lambda: self.tr("No &flags at the start")),
            (drill_options.IN_EXPERT, lambda: self.tr("Inside an &Expert position")),
            (drill_options.OWN_CELL_SIZE, lambda: self.tr("Cells of the &size that I play at")),
        ):
            form.addRow(check_box(settings, option, text))
        self.add_buttons(Button.Close)

    def _pattern_names(self) -> dict[str, str]:
        names = {name.value: pattern_name(name) for name in PatternName}
        return {drill_options.MIXED: self.tr("Mixed")} | names
