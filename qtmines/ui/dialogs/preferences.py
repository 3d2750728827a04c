"""Preferences. Each applies at once."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QImage, QImageReader
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QGroupBox,
    QHBoxLayout,
    QVBoxLayout,
    QWidget,
)

from qtmines.formats.problem import excerpt
from qtmines.ui import options
from qtmines.ui.bound import check_box, combo_box, volume_slider
from qtmines.ui.jobs import Jobs
from qtmines.ui.language import LANGUAGES, Text, keep_translated
from qtmines.ui.settings import Settings
from qtmines.ui.sounds import Sounds
from qtmines.ui.wallpaper import read_picture
from qtmines.ui.widgets import button, label, message_box, muted, open_dialog, open_file_dialog

_Button = QDialogButtonBox.StandardButton


class PreferencesDialog(QDialog):
    def __init__(self, settings: Settings, sounds: Sounds, parent: QWidget) -> None:
        super().__init__(parent)
        self._settings, self._sounds = settings, sounds
        keep_translated(self, lambda: self.setWindowTitle(self.tr("Preferences")))
        self._jobs = Jobs(self)
        self._column = QVBoxLayout(self)
        self._add_playing(self._group(lambda: self.tr("Playing")))
        self._add_sound(self._group(lambda: self.tr("Sound")))
        self._add_looks(self._group(lambda: self.tr("Looks")))
        buttons = QDialogButtonBox(_Button.RestoreDefaults | _Button.Close)
        buttons.button(_Button.RestoreDefaults).setAutoDefault(False)
        buttons.button(_Button.RestoreDefaults).clicked.connect(self._restore_defaults)
        buttons.rejected.connect(self.reject)
        self._column.addWidget(buttons)
        buttons.button(_Button.Close).setDefault(True)

    def _group(self, title: Text) -> QFormLayout:
        group = QGroupBox()
        keep_translated(group, lambda: group.setTitle(title()))
        self._column.addWidget(group)
        return QFormLayout(group)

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
    row = QHBoxLayout()
    row.addWidget(field, 1)
    for widget in beside:
        row.addWidget(widget)
    form.addRow(name, row)
