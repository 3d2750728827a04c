"""The Details switch, and where it starts for each kind of player."""

from PySide6.QtCore import QObject

from qtmines.storage.history.summary import has_imported_games
from qtmines.ui.commands.menus import Menu
from qtmines.ui.context import Context
from qtmines.ui.settings.controls import check_box
from qtmines.ui.settings.options import DETAILS
from qtmines.ui.settings.preferences import Page
from qtmines.ui.settings.store import switch

HAS_BEEN_ON = switch("window/details_has_been_on", False)
"""Whether Details has ever been on. If it is off since, the player wants it so."""


def install(context: Context) -> None:
    Details(context)


class Details(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        settings = self._settings = context.settings
        self._history, self._announced = context.history, context.announced
        # This release saves the switch at its first start, so a history without it is an older one.
        if not settings.is_saved(DETAILS):
            settings[DETAILS] = self._history.store.has_file
        context.commands.add(
            "details",
            lambda: self.tr("&Details for Experts"),
            self._toggle,
            keys=["Ctrl+Shift+D"],
            menu=Menu.VIEW_WINDOW,
            checked=lambda: settings[DETAILS],
        )
        context.preferences.add(
            Page.PLAYING,
            lambda form: form.addRow(check_box(settings, DETAILS, self._describe)),
        )
        settings.watch(self, self._remember_if_on, DETAILS)
        settings.watch(self, context.activities.refresh, DETAILS)
        for signal in (context.assembled, context.history_changed):
            signal.connect(self._look_for_imports)

    def _describe(self) -> str:
        return self.tr("&Details for experts, all through the game")

    def _toggle(self) -> None:
        is_on = self._settings[DETAILS] = not self._settings[DETAILS]
        self._announced.emit(self.tr("Details are on.") if is_on else self.tr("Details are off."))

    def _remember_if_on(self) -> None:
        if self._settings[DETAILS]:
            self._settings.change(HAS_BEEN_ON, True)

    def _look_for_imports(self) -> None:
        if not self._settings[HAS_BEEN_ON] and self._history.store.has_file:
            self._history.ask(has_imported_games, self._switch_on_for, failed=lambda _: None)

    def _switch_on_for(self, has_imports: bool) -> None:
        if has_imports and not self._settings[HAS_BEEN_ON]:
            self._settings[DETAILS] = True
