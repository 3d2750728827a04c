"""The dialogs for preferences and for keys."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFormLayout, QWidget

from qtmines.late import late
from qtmines.ui.base.widgets import button
from qtmines.ui.commands.menus import Menu
from qtmines.ui.context import Context
from qtmines.ui.settings.preferences import Page

if TYPE_CHECKING:
    from qtmines.ui.features.preferences import dialog, keys
else:
    dialog = late("qtmines.ui.features.preferences.dialog")
    keys = late("qtmines.ui.features.preferences.keys")


def install(context: Context) -> None:
    SettingsDialogs(context)


class SettingsDialogs(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context = context
        add = context.commands.add
        add(
            "keys",
            lambda: self.tr("&Keyboard Keys…"),
            lambda: self._show_keys(context.window),
            menu=Menu.FILE_SETTINGS,
        )
        add(
            "preferences",
            lambda: self.tr("&Preferences…"),
            self._show_preferences,
            keys=["Ctrl+,"],
            menu=Menu.FILE_SETTINGS,
            role=QAction.MenuRole.PreferencesRole,
        )
        context.preferences.add(Page.ACCESSIBILITY, self._add_keys_button)

    def _add_keys_button(self, form: QFormLayout) -> None:
        made = button(
            lambda: self.tr("&Keyboard Keys…", "a button"), lambda: self._show_keys(made.window())
        )
        made.setAutoDefault(False)
        form.addRow("", made)

    def _show_keys(self, over: QWidget) -> None:
        context = self._context
        context.show_dialog(keys.KeysDialog(context.settings, context.commands, over))

    def _show_preferences(self) -> None:
        context = self._context
        context.show_dialog(
            dialog.PreferencesDialog(context.settings, context.preferences, context.window)
        )
