"""Preferences. Each applies at once."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QImage, QImageReader
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QHBoxLayout,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from qtmines.formats.problem import excerpt
from qtmines.ui import options, wording
from qtmines.ui.bound import check_box, combo_box, volume_slider
from qtmines.ui.dialogs.common import message_box, open_dialog, open_file_dialog
from qtmines.ui.jobs import Jobs
from qtmines.ui.language import LANGUAGES, Text, keep_translated
from qtmines.ui.picture import read_picture
from qtmines.ui.settings import Settings
from qtmines.ui.sounds import Sounds
from qtmines.ui.widgets import button, label, muted

_Button = QDialogButtonBox.StandardButton


class PreferencesDialog(QDialog):
    keys_asked = Signal()

    def __init__(self, settings: Settings, sounds: Sounds, parent: QWidget) -> None:
        super().__init__(parent)
        self._settings, self._sounds = settings, sounds
        keep_translated(self, lambda: self.setWindowTitle(self.tr("Preferences")))
        self._jobs = Jobs(self)
        self.pages = QTabWidget(usesScrollButtons=False)
        self._column = QVBoxLayout(self)
        self._column.addWidget(self.pages)
        keep_translated(self, lambda: self.pages.tabBar().setAccessibleName(self.tr("Pages")))
        self._add_playing(self._page(lambda: self.tr("Playing")))
        self._add_sound(self._page(lambda: self.tr("Sound")))
        self._add_looks(self._page(lambda: self.tr("Looks")))
        self._add_access(self._page(lambda: self.tr("Accessibility")))
        buttons = QDialogButtonBox(_Button.RestoreDefaults | _Button.Close)
        buttons.button(_Button.RestoreDefaults).setAutoDefault(False)
        buttons.button(_Button.RestoreDefaults).clicked.connect(self._restore_defaults)
        buttons.rejected.connect(self.reject)
        self._column.addWidget(buttons)
        buttons.button(_Button.Close).setDefault(True)

    def _page(self, title: Text) -> QFormLayout:
        page = QWidget()
        index = self.pages.addTab(page, "")
        keep_translated(page, lambda: self.pages.setTabText(index, title()))
        return QFormLayout(page)

    def _add_playing(self, form: QFormLayout) -> None:
        first_click = combo_box(self._settings, options.FIRST_CLICK, self._first_clicks)
        _add_row(form, lambda: self.tr("&First click:"), first_click)
        for option, text in (
            (options.LEFT_CLICK_CHORDS, lambda: self.tr("A left &click on a number chords")),
            (options.QUESTION_MARKS, lambda: self.tr("Use &question marks")),
            (options.SKIP_START_SCREEN, lambda: self.tr("&Skip the start screen")),
        ):
            form.addRow(check_box(self._settings, option, text))

    def _add_sound(self, form: QFormLayout) -> None:
        settings = self._settings
        form.addRow(
            check_box(settings, options.EFFECTS, lambda: self.tr("&Effects")),
            volume_slider(settings, options.EFFECTS_VOLUME, lambda: self.tr("Volume of effects")),
        )
        form.addRow(
            check_box(settings, options.MUSIC, lambda: self.tr("&Music")),
            volume_slider(settings, options.MUSIC_VOLUME, lambda: self.tr("Volume of music")),
        )
        form.addRow(check_box(settings, options.MUTED, lambda: self.tr("M&ute both")))
        if self._sounds.why_silent():
            form.addRow(muted(label(self._sounds.why_silent, wrap=True)))

    def _add_looks(self, form: QFormLayout) -> None:
        settings = self._settings
        _add_row(form, lambda: self.tr("&Theme:"), combo_box(settings, options.THEME, self._themes))
        wallpaper = combo_box(settings, options.WALLPAPER, self._wallpapers)
        wallpaper.activated.connect(self._on_wallpaper_picked)
        choose = button(lambda: self.tr("Choose a &picture…"), self._ask_for_picture)
        choose.setAutoDefault(False)
        _add_row(form, lambda: self.tr("&Wallpaper:"), wallpaper, choose)
        language = combo_box(settings, options.LANGUAGE, self._languages)
        _add_row(form, lambda: self.tr("&Language:"), language)
        form.addRow(check_box(settings, options.ANIMATION, lambda: self.tr("&Animations")))

    def _add_access(self, form: QFormLayout) -> None:
        speech = combo_box(
            self._settings,
            options.SPEECH,
            lambda: {"brief": self.tr("Brief"), "full": self.tr("Full")},
        )
        _add_row(form, lambda: self.tr("Screen &reader:"), speech)
        form.addRow(
            check_box(
                self._settings,
                options.LONG_PRESS,
                lambda: self.tr("A &long press of the mouse places a flag"),
            )
        )
        keys = button(lambda: self.tr("&Keys…"), self.keys_asked.emit)
        keys.setAutoDefault(False)
        form.addRow("", keys)

    def _first_clicks(self) -> dict[str, str]:
        return {
            "opening": self.tr("Always opens an area"),
            "safe": self.tr("Is never a mine"),
            "unprotected": self.tr("May be a mine"),
        }

    def _themes(self) -> dict[str, str]:
        return {
            "system": self.tr("Light or dark, like the system"),
            "light": self.tr("Light"),
            "dark": self.tr("Dark"),
            "classic": self.tr("Classic"),
            "contrast": self.tr("High contrast"),
        }

    def _wallpapers(self) -> dict[str, str]:
        return {
            "none": self.tr("None"),
            "deep": self.tr("Deep sea"),
            "harbour": self.tr("Harbour"),
            "chart": self.tr("Sea chart"),
            "picture": self.tr("Your picture"),
        }

    def _languages(self) -> dict[str, str]:
        return {"system": self.tr("Like the system"), **LANGUAGES}

    def _on_wallpaper_picked(self) -> None:
        settings = self._settings
        if (
            settings[options.WALLPAPER] == "picture"
            and not Path(settings[options.PICTURE]).is_file()
        ):
            self._ask_for_picture()

    def _ask_for_picture(self) -> None:
        suffixes = [f".{kind.toStdString()}" for kind in QImageReader.supportedImageFormats()]
        title, kind = self.tr("Choose a Picture"), self.tr("Pictures")
        open_dialog(open_file_dialog(self, title, kind, suffixes, self.use_picture))

    def use_picture(self, path: Path) -> None:
        self._jobs.run(partial(read_picture, str(path)), partial(self._on_read, path))

    def _on_read(self, path: Path, picture: QImage) -> None:
        if not picture.isNull():
            self._settings[options.PICTURE] = str(path)
            self._settings[options.WALLPAPER] = "picture"
        else:
            headline = self.tr("“{name}” cannot be used.").format(name=excerpt(path.name, 80))
            open_dialog(
                message_box(self, headline, self.tr("It is not a picture that Qt can read."))
            )

    def _restore_defaults(self) -> None:
        self._settings.reset(options.PREFERENCES)


def _add_row(form: QFormLayout, text: Text, field: QWidget, *beside: QWidget) -> None:
    name = label(text)
    name.setBuddy(field)
    keep_translated(field, lambda: field.setAccessibleName(wording.plain(text())))
    row = QHBoxLayout()
    row.addWidget(field, 1)
    for widget in beside:
        row.addWidget(widget)
    form.addRow(name, row)
