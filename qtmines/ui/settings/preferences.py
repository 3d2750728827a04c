"""The list of what the Preferences dialog offers, to which each feature adds its own rows."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any

from PySide6.QtWidgets import QFormLayout

from qtmines.ui.base.language import Text
from qtmines.ui.base.widgets import add_row
from qtmines.ui.settings.controls import check_box, combo_box
from qtmines.ui.settings.store import Option, Settings

Build = Callable[[QFormLayout], object]


class Page(Enum):
    PLAYING = auto()
    SOUND = auto()
    LOOKS = auto()
    ACCESSIBILITY = auto()


class Preferences:
    """Collects the functions that build the rows of Preferences each time that the dialog opens."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.rows: dict[Page, list[Build]] = {page: [] for page in Page}
        self.options: list[Option[Any]] = []
        """The options that the button "Restore Defaults" resets."""

    def add(self, page: Page, build: Build, *options: Option[Any]) -> None:
        self.rows[page].append(build)
        self.options += options

    def add_switch(self, page: Page, option: Option[bool], text: Text) -> None:
        self.add(page, lambda form: form.addRow(check_box(self._settings, option, text)), option)

    def add_choice(
        self, page: Page, option: Option[str], text: Text, names: Callable[[], dict[str, str]]
    ) -> None:
        def build(form: QFormLayout) -> None:
            add_row(form, text, combo_box(self._settings, option, names))

        self.add(page, build, option)
