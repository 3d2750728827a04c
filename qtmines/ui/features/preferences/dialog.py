"""The Preferences dialog, in which each change applies at once."""

from PySide6.QtWidgets import QComboBox, QFormLayout, QTabWidget, QWidget

from qtmines.ui.base.dialogs import SPACING, Button, Dialog
from qtmines.ui.base.language import Text, keep_translated
from qtmines.ui.settings.preferences import Page, Preferences
from qtmines.ui.settings.store import Settings


class PreferencesDialog(Dialog):
    def __init__(self, settings: Settings, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(lambda: self.tr("Preferences"), parent)
        self.pages = QTabWidget(usesScrollButtons=False)
        self.body.addWidget(self.pages)
        keep_translated(self, lambda: self.pages.tabBar().setAccessibleName(self.tr("Pages")))
        for page, title in (
            (Page.PLAYING, lambda: self.tr("Playing")),
            (Page.SOUND, lambda: self.tr("Sound")),
            (Page.LOOKS, lambda: self.tr("Looks")),
            (Page.ACCESSIBILITY, lambda: self.tr("Accessibility")),
        ):
            form = self._page(title)
            for build in preferences.rows[page]:
                build(form)
        buttons = self.add_buttons(Button.RestoreDefaults | Button.Close)
        restore = buttons.button(Button.RestoreDefaults)
        restore.setAutoDefault(False)
        restore.clicked.connect(lambda: settings.reset(preferences.options))
        # Orca would miss the title if the tabs had the focus.
        self.pages.currentWidget().findChildren(QComboBox)[0].setFocus()

    def _page(self, title: Text) -> QFormLayout:
        page = QWidget()
        index = self.pages.addTab(page, "")
        keep_translated(page, lambda: self.pages.setTabText(index, title()))
        form = QFormLayout(page)
        form.setContentsMargins(0, SPACING, 0, 0)
        form.setSpacing(SPACING)
        return form
