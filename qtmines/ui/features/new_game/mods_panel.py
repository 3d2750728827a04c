"""The panel with a check box for each mod, and one for boards without guessing."""

from functools import partial

from PySide6.QtWidgets import (
    QCheckBox,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from qtmines.engine.mods import MAX_HIDE_AFTER_S, MAX_TIME_LIMIT_S, MODS, rivals
from qtmines.ui.base.dialogs import SPACING
from qtmines.ui.base.language import keep_translated
from qtmines.ui.base.widgets import label, muted, name_combo_box
from qtmines.ui.settings import options
from qtmines.ui.settings.controls import bind_number, check_box, combo_box
from qtmines.ui.settings.store import Settings
from qtmines.ui.text import formatting

_SECONDS = {
    "hidden": (options.HIDE_AFTER, 1, MAX_HIDE_AFTER_S),
    "timed": (options.TIME_LIMIT, 0, MAX_TIME_LIMIT_S),
}


class ModsPanel(QWidget):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self.toggles = {name: QCheckBox() for name in MODS}
        self._lines = {name: muted(label()) for name in MODS}
        self.seconds: dict[str, QSpinBox] = {}
        column, grid = QVBoxLayout(self), QGridLayout()
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(SPACING)
        column.addLayout(grid)
        grid.setContentsMargins(SPACING, 0, SPACING, 0)
        grid.setHorizontalSpacing(12)
        grid.setVerticalSpacing(2)
        grid.setColumnStretch(1, 1)
        self._no_guess = check_box(settings, options.NO_GUESS, lambda: self.tr("&No guessing"))
        self._no_guess_line = muted(label(lambda: self.tr("Logic alone is enough")))
        self.logic = combo_box(settings, options.LOGIC, self._logics)
        for row, (name, toggle) in enumerate(self.toggles.items()):
            toggle.toggled.connect(partial(self._switch, name))
            grid.addWidget(toggle, row, 0)
            grid.addWidget(self._lines[name], row, 1, 1, 1 if name in _SECONDS else 2)
            if name in _SECONDS:
                option, low, high = _SECONDS[name]
                box = self.seconds[name] = QSpinBox(minimum=low, maximum=high)
                box.setKeyboardTracking(False)
                bind_number(settings, option, box)
                grid.addWidget(box, row, 2)
        for row in range(grid.rowCount()):
            grid.setRowMinimumHeight(row, self.fontMetrics().height() + 14)  # Room for a spin box.
        self.seconds["timed"].setSingleStep(10)
        column.addWidget(self._no_guess_card())
        keep_translated(self, self._retranslate)
        settings.watch(self, self._refresh, options.MODS, options.NO_GUESS)

    def _no_guess_card(self) -> QFrame:
        card = QFrame()
        card.setObjectName("apart")
        row = QHBoxLayout(card)
        row.setContentsMargins(SPACING - 1, SPACING, SPACING - 1, SPACING)  # The border takes 1.
        row.setSpacing(12)
        row.addWidget(self._no_guess)
        row.addWidget(self._no_guess_line, 1)
        row.addWidget(self.logic)
        return card

    def _logics(self) -> dict[str, str]:
        return {
            "any": self.tr("Any logic"),
            "easy": self.tr("Easy logic"),
            "medium": self.tr("Medium logic"),
            "hard": self.tr("Hard logic"),
        }

    def _switch(self, name: str, on: bool) -> None:
        names = self._settings[options.MODS]
        self._settings.change(options.MODS, names - rivals(name) | {name} if on else names - {name})

    def _refresh(self) -> None:
        names = self._settings[options.MODS]
        for name, toggle in self.toggles.items():
            toggle.setChecked(name in names)
        for name, box in self.seconds.items():
            box.setEnabled(name in names)
        self.logic.setEnabled(self._settings[options.NO_GUESS])

    def _retranslate(self) -> None:
        for name, toggle in self.toggles.items():
            title, line = formatting.mod(name)
            toggle.setText(title)
            toggle.setAccessibleDescription(line)
            self._lines[name].setText(line)
        self._no_guess.setAccessibleDescription(self._no_guess_line.text())
        name_combo_box(self.logic, self.tr("Logic needed"))
        self.logic.setToolTip(
            self.tr(
                "Easy: one number at a time.\nMedium: two numbers together.\nHard: more than that."
            )
        )
        hidden, timed = self.seconds["hidden"], self.seconds["timed"]
        hidden.setAccessibleName(self.tr("Seconds until a number fades"))
        timed.setAccessibleName(self.tr("Time limit in seconds"))
        timed.setSpecialValueText(self.tr("Auto"))
        timed.setToolTip(self.tr("Auto gives about 6 seconds for each mine."))
        for box in (hidden, timed):
            box.setSuffix(self.tr(" s"))
