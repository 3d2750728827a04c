"""Preferences. Each applies at once."""

from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from qtmines.ui.base.language import Text, keep_translated
from qtmines.ui.settings.preferences import Page, Preferences
from qtmines.ui.settings.store import Settings

_Button = QDialogButtonBox.StandardButton


class PreferencesDialog(QDialog):
    def __init__(self, settings: Settings, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(parent)
        keep_translated(self, lambda: self.setWindowTitle(self.tr("Preferences")))
        self.pages = QTabWidget(usesScrollButtons=False)
        self._column = QVBoxLayout(self)
        self._column.addWidget(self.pages)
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
        buttons = QDialogButtonBox(_Button.RestoreDefaults | _Button.Close)
        buttons.button(_Button.RestoreDefaults).setAutoDefault(False)
        buttons.button(_Button.RestoreDefaults).clicked.connect(
            lambda: settings.reset(preferences.options)
        )
        buttons.rejected.connect(self.reject)
        self._column.addWidget(buttons)
        buttons.button(_Button.Close).setDefault(True)

    def _page(self, title: Text) -> QFormLayout:
        page = QWidget()
        index = self.pages.addTab(page, "")
        keep_translated(page, lambda: self.pages.setTabText(index, title()))
        return QFormLayout(page)
