"""Shows the mods that are on as small buttons on the start screen."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from qtmines.engine.mods import MODS
from qtmines.ui.base.language import keep_translated, plain
from qtmines.ui.settings import options
from qtmines.ui.settings.store import Settings
from qtmines.ui.text import formatting

_CHIPS_A_ROW = 3


class ModChips(QWidget):
    """Rows with a small button for each mod that is on. Pressing one turns its mod off."""

    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self._settings = settings
        self._chips = {"": self._chip(partial(settings.change, options.NO_GUESS, False))}
        self._chips |= {name: self._chip(partial(self._turn_off, name)) for name in MODS}
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        self._rows = [QHBoxLayout() for _ in range(len(self._chips) // _CHIPS_A_ROW + 1)]
        for row in self._rows:
            row.addStretch()
            column.addLayout(row)
        settings.watch(self, self._refresh, options.MODS, options.NO_GUESS)
        keep_translated(self, self._refresh)

    def _chip(self, turn_off: Callable[[], object]) -> QPushButton:
        chip = QPushButton(self)
        chip.setObjectName("chip")
        chip.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        chip.clicked.connect(lambda: turn_off())
        return chip

    def _turn_off(self, name: str) -> None:
        self._settings.change(options.MODS, self._settings[options.MODS] - {name})

    def _refresh(self) -> None:
        place = 0
        for name, chip in self._chips.items():
            is_on = (
                name in self._settings[options.MODS] if name else self._settings[options.NO_GUESS]
            )
            chip.setVisible(is_on)
            if is_on:
                title = plain(formatting.mod(name)[0]) if name else self.tr("No guessing")
                chip.setText(f"{title}  ×")
                chip.setAccessibleName(self.tr("Turn off: {mod}").format(mod=title))
                chip.setToolTip(chip.accessibleName())
                row = self._rows[place // _CHIPS_A_ROW]
                row.removeWidget(chip)
                row.insertWidget(row.count() - 1, chip)
                place += 1
        self.setVisible(place > 0)
