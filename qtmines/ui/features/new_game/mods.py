"""The dialog with a card for each mod, and one for boards without guessing."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QSpinBox, QWidget

from qtmines.engine.mods import MAX_HIDE_AFTER_S, MAX_TIME_LIMIT_S, MODS, rivals
from qtmines.ui.base.dialogs import SPACING, Button, Dialog, resize_in_lines
from qtmines.ui.base.theme import Theme
from qtmines.ui.base.widgets import label, muted, name_combo_box
from qtmines.ui.features.new_game.mod_card import ModCard
from qtmines.ui.settings import options
from qtmines.ui.settings.controls import bind_number, combo_box
from qtmines.ui.settings.store import Option, Settings
from qtmines.ui.text import formatting

_COLUMNS = 2


class ModsDialog(Dialog):
    def __init__(self, settings: Settings, theme: Theme, parent: QWidget) -> None:
        super().__init__(lambda: self.tr("Mods"), parent)
        self._settings = settings
        grid = QGridLayout()
        grid.setSpacing(SPACING)
        self.body.addLayout(grid, 1)
        self._no_guess = ModCard(theme, "mod_no_guess", self._logic())
        self._no_guess.describe(self.tr("&No guessing"), self.tr("Logic alone is enough"))
        self._no_guess.box.toggled.connect(partial(settings.change, options.NO_GUESS))
        grid.addWidget(self._no_guess, 0, 0)
        seconds = {"hidden": self._hide_after(), "timed": self._time_limit()}
        self._cards: dict[str, ModCard] = {}
        # Side by side stand No guessing and Fair, Fewer and More mines, and the mods with seconds.
        in_pairs = sorted(MODS, key=lambda n: (n != "fair", not MODS[n].lays_mines, n in seconds))
        for place, name in enumerate(in_pairs, 1):
            picture = f"mod_{name.replace('-', '_')}"
            card = self._cards[name] = ModCard(theme, picture, seconds.get(name))
            card.describe(*formatting.mod(name))
            card.box.toggled.connect(partial(self._switch, name))
            grid.addWidget(card, *divmod(place, _COLUMNS))
            grid.setColumnStretch(place % _COLUMNS, 1)
        note = label(lambda: self.tr("A game under way keeps the mods it began with."))
        self.body.addWidget(muted(note))
        self.add_buttons(Button.Close)
        settings.watch(self, self._refresh, options.MODS, options.NO_GUESS)
        resize_in_lines(self, 44, 0)
        self.resize(self.width(), self.heightForWidth(self.width()))

    def _logic(self) -> QWidget:
        names = {
            "any": self.tr("Any logic"),
            "easy": self.tr("Easy logic"),
            "medium": self.tr("Medium logic"),
            "hard": self.tr("Hard logic"),
        }
        box = combo_box(self._settings, options.LOGIC, lambda: names)
        name_combo_box(box, self.tr("Logic needed"))
        box.setToolTip(
            self.tr(
                "Easy: one number at a time.\nMedium: two numbers together.\nHard: more than that."
            )
        )
        return box

    def _hide_after(self) -> QWidget:
        box = self._seconds(options.HIDE_AFTER, 1, MAX_HIDE_AFTER_S)
        box.setAccessibleName(self.tr("Seconds until a number fades"))
        return box

    def _time_limit(self) -> QWidget:
        box = self._seconds(options.TIME_LIMIT, 0, MAX_TIME_LIMIT_S)
        box.setSingleStep(10)
        box.setAccessibleName(self.tr("Time limit in seconds"))
        box.setSpecialValueText(self.tr("Auto"))
        box.setToolTip(self.tr("Auto gives about 6 seconds for each mine."))
        return box

    def _seconds(self, option: Option[int], least: int, most: int) -> QSpinBox:
        box = QSpinBox(minimum=least, maximum=most, suffix=self.tr(" s"))
        box.setKeyboardTracking(False)
        bind_number(self._settings, option, box)
        return box

    def _switch(self, name: str, on: bool) -> None:
        names = self._settings[options.MODS]
        self._settings.change(options.MODS, names - rivals(name) | {name} if on else names - {name})

    def _refresh(self) -> None:
        self._no_guess.box.setChecked(self._settings[options.NO_GUESS])
        for name, card in self._cards.items():
            card.box.setChecked(name in self._settings[options.MODS])
