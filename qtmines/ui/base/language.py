"""Loads a language, and keeps the texts on screen translated when it changes."""

import re
from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator

from qtmines.assets import TRANSLATIONS

LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "it": "Italiano",
    "pl": "Polski",
    "pt_BR": "Português (Brasil)",
    "tr": "Türkçe",
    "ru": "Русский",
    "uk": "Українська",
    "ja": "日本語",
    "ko": "한국어",
    "zh_CN": "简体中文",
    "zh_TW": "繁體中文",
}
"""The code of each language that the game speaks, with its name in that language."""

Text = Callable[[], str]
_installed: list[QTranslator] = []


def best_language(wanted: list[str]) -> str:
    """Return the first of the wanted languages that the game speaks, or else English."""
    spoken = {_written_form(code): code for code in LANGUAGES}
    return next((spoken[form] for form in map(_written_form, wanted) if form in spoken), "en")


def _written_form(tag: str) -> tuple[QLocale.Language, QLocale.Script]:
    """Return a tag's language with its script, which tells the two kinds of Chinese apart."""
    locale = QLocale(tag)
    return locale.language(), locale.script()


def _code(choice: str) -> str:
    return best_language(QLocale.system().uiLanguages()) if choice == "system" else choice


def is_translated(choice: str) -> bool:
    """Return whether a choice of language, which may be "system", is another than English."""
    return _code(choice) != "en"


def translate_early(choice: str, context: str, text: str) -> str:
    """Translate a text for the console, before there is a Qt application."""
    translator = QTranslator()
    translator.load(f"qtmines_{_code(choice)}", str(TRANSLATIONS))
    return translator.translate(context, text) or text


def install_language(choice: str) -> None:
    """Translate the application into a language of `LANGUAGES`, or the "system" one."""
    app = QCoreApplication.instance()
    assert app is not None
    system, code = QLocale.system(), _code(choice)
    has_formats = system.language() != QLocale.Language.C
    is_same = _written_form(code) == (system.language(), system.script())
    QLocale.setDefault(system if has_formats and (is_same or choice == "system") else QLocale(code))
    while _installed:
        app.removeTranslator(_installed.pop())
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase", qt_folder), ("qtmines", str(TRANSLATIONS))):
        translator = QTranslator()
        if translator.load(f"{name}_{code}", folder):
            app.installTranslator(translator)
            _installed.append(translator)


class _LiveText(QObject):
    def __init__(self, owner: QObject, refresh: Callable[[], object]) -> None:
        super().__init__(owner)
        self.refresh = refresh


def keep_translated(owner: QObject, refresh: Callable[[], object]) -> None:
    """Call `refresh` now, and after each change of language for as long as `owner` lives."""
    _LiveText(owner, refresh).refresh()


def retranslate(window: QObject) -> None:
    for text in window.findChildren(_LiveText):
        text.refresh()


def plain(text: str) -> str:
    """Return the text of a button or a menu item without its mnemonic and its ellipsis."""
    return without_mnemonic(text).replace("…", "")


def without_mnemonic(text: str) -> str:
    return re.sub(r"\(&\w\)|&", "", text)
