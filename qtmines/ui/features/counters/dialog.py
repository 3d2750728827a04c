"""The dialog in which the player picks the live counters."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QVBoxLayout, QWidget

from qtmines.analysis.measures import Shown, shown_in
from qtmines.ui.base.dialogs import SPACING, Button, Dialog
from qtmines.ui.base.widgets import label
from qtmines.ui.settings.options import COUNTERS
from qtmines.ui.settings.store import Settings
from qtmines.ui.text import formatting, measures


class CountersDialog(Dialog):
    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(lambda: self.tr("Live Counters"), parent)
        self._settings = settings
        groups = QHBoxLayout()
        groups.setSpacing(3 * SPACING)
        groups.addLayout(self._group(self.tr("In every game"), tell_layout=False))
        groups.addLayout(self._group(self.tr("Only in practice and replays"), tell_layout=True))
        self.body.addLayout(groups)
        why = self.tr("The counters on the right would give away something about the mines.")
        self.body.addWidget(label(lambda: why, wrap=True))
        self.add_buttons(Button.Close)

    def _group(self, title: str, tell_layout: bool) -> QVBoxLayout:
        column = QVBoxLayout()
        column.setSpacing(2)
        column.addWidget(label(lambda: title, scale=1))
        for row in shown_in(Shown.LIVE):
            if row.tells_layout == tell_layout:
                name, tip = measures.label(row.key)
                box = QCheckBox(name)
                box.setToolTip(tip)
                box.setAccessibleDescription(formatting.join(f"{title}.", tip))
                box.setChecked(row.key in self._settings[COUNTERS])
                box.toggled.connect(partial(self._pick, row.key))
                column.addWidget(box)
        column.addStretch()
        return column

    def _pick(self, key: str, is_on: bool) -> None:
        picked = self._settings[COUNTERS]
        self._settings[COUNTERS] = picked | {key} if is_on else picked - {key}
