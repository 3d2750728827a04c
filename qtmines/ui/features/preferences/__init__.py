"""The dialogs for preferences and for keys."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFormLayout, QWidget

from qtmines.ui.base.widgets import button
from qtmines.ui.commands.menus import Menu
from qtmines.ui.context import Context
from qtmines.ui.settings.preferences import Page


def install(context: Context) -> None:
    SettingsDialogs(context)


class SettingsDialogs(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context = context
        add = context.commands.add
        add(
            "keys",
            lambda: self.tr("&Keys…"),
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
        keys = button(lambda: self.tr("&Keys…", "a button"), lambda: self._show_keys(keys.window()))
        keys.setAutoDefault(False)
        form.addRow("", keys)

    def _show_keys(self, over: QWidget) -> None:
        from qtmines.ui.features.preferences.keys import KeysDialog

        context = self._context
        context.show_dialog(KeysDialog(context.settings, context.commands, over))

    def _show_preferences(self) -> None:
        from qtmines.ui.features.preferences.dialog import PreferencesDialog

        context = self._context
        context.show_dialog(
            PreferencesDialog(context.settings, context.preferences, context.window)
        )
