"""The theme, the wallpaper, the language and the animations."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QImage, QImageReader
from PySide6.QtWidgets import QFormLayout, QWidget

from qtmines.formats.problem import excerpt
from qtmines.ui.base.dialogs import message_box, open_dialog, open_file_dialog
from qtmines.ui.base.jobs import Jobs
from qtmines.ui.base.language import LANGUAGES, install_language, is_translated
from qtmines.ui.base.picture import read_picture
from qtmines.ui.base.widgets import add_row, button, label, muted
from qtmines.ui.context import Context
from qtmines.ui.settings import options
from qtmines.ui.settings.controls import check_box, combo_box
from qtmines.ui.settings.preferences import Page
from qtmines.ui.settings.store import Settings, switch

ANIMATION = switch("looks/animation", True)


def install(context: Context) -> None:
    settings = context.settings

    def apply(option: object) -> None:
        if option is options.THEME:
            context.looks.choose(settings[options.THEME])
        elif option is options.LANGUAGE:
            install_language(settings[options.LANGUAGE])
        elif option is ANIMATION:
            context.board.animations.enabled = settings[ANIMATION]

    apply(ANIMATION)
    settings.changed.connect(apply)
    shown = (options.THEME, options.WALLPAPER, options.PICTURE, ANIMATION, options.LANGUAGE)
    context.preferences.add(Page.LOOKS, partial(LooksRows, settings), *shown)


class LooksRows(QObject):
    def __init__(self, settings: Settings, form: QFormLayout) -> None:
        super().__init__(form)
        self._settings, self._form = settings, form
        self._jobs = Jobs(self)
        add_row(form, lambda: self.tr("&Theme:"), combo_box(settings, options.THEME, self._themes))
        wallpaper = combo_box(settings, options.WALLPAPER, self._wallpapers)
        wallpaper.activated.connect(self._on_wallpaper_picked)
        choose = button(lambda: self.tr("Choose a &picture…"), self._ask_for_picture)
        choose.setAutoDefault(False)
        add_row(form, lambda: self.tr("&Wallpaper:"), wallpaper, choose)
        language = combo_box(settings, options.LANGUAGE, self._languages)
        add_row(form, lambda: self.tr("&Language:"), language)
        note = muted(label(lambda: self.tr("Translated by an AI, so it may have mistakes.")))
        form.addRow("", note)
        settings.watch(
            note,
            lambda: form.setRowVisible(note, is_translated(settings[options.LANGUAGE])),
            options.LANGUAGE,
        )
        form.addRow(check_box(settings, ANIMATION, lambda: self.tr("&Animations")))

    def _dialog(self) -> QWidget:
        page = self._form.parentWidget()
        assert page
        return page.window()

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
        open_dialog(open_file_dialog(self._dialog(), title, kind, suffixes, self.use_picture))

    def use_picture(self, path: Path) -> None:
        self._jobs.run(partial(read_picture, str(path)), partial(self._on_read, path))

    def _on_read(self, path: Path, picture: QImage) -> None:
        if not picture.isNull():
            self._settings[options.PICTURE] = str(path)
            self._settings[options.WALLPAPER] = "picture"
        else:
            headline = self.tr("“{name}” cannot be used.").format(name=excerpt(path.name, 80))
            open_dialog(
                message_box(
                    self._dialog(), headline, self.tr("It is not a picture that Qt can read.")
                )
            )
