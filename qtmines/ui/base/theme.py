"""Loads themes. Each is a folder with its colours in theme.json, and any SVG files of its own."""

import json
from string import Template
from typing import NamedTuple

from PySide6.QtCore import QByteArray, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QGuiApplication, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from qtmines import system
from qtmines.assets import RESOURCES

THEMES = ("light", "dark", "classic", "contrast")
ICON = RESOURCES / "icons" / "qtmines.svg"
_FOLDER = RESOURCES / "themes"
_COMMON = _FOLDER / "common"
_SHEETS = ("style.qss", "dialogs.qss", "extra.qss", "dialogs_extra.qss")

_Role = QPalette.ColorRole
_PALETTE = {
    "window": (_Role.Window,),
    "panel": (_Role.Base, _Role.ToolTipBase),
    "button": (_Role.Button, _Role.AlternateBase),
    "text": (_Role.WindowText, _Role.Text, _Role.ButtonText, _Role.ToolTipText),
    "muted": (_Role.PlaceholderText,),
    "accent": (_Role.Highlight, _Role.Accent, _Role.Link),
    "on_accent": (_Role.HighlightedText,),
}


class Theme(NamedTuple):
    name: str
    values: dict[str, str]
    """The value that replaces each `$name` in the SVG files and the style sheet."""

    @classmethod
    def load(cls, name: str) -> "Theme":
        return cls(name, json.loads((_FOLDER / name / "theme.json").read_bytes()))

    def color(self, name: str) -> QColor:
        return QColor(self.values[name])

    def has(self, trait: str) -> bool:
        """Return whether the theme has a trait: `lamps` as counters, or a board's `bevel`."""
        return trait in self.values.get("traits", "").split()

    def pixmap(self, layers: tuple[str, ...], side: int, ratio: float) -> QPixmap:
        """Draw SVG files over each other, sharp at a device pixel ratio."""
        pixels = round(side * ratio)
        pixmap = QPixmap(pixels, pixels)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            for layer in layers:
                svg = QByteArray(self._text(f"{layer}.svg").encode())
                QSvgRenderer(svg).render(painter, QRectF(0, 0, pixels, pixels))
        pixmap.setDevicePixelRatio(ratio)
        return pixmap

    def palette(self) -> QPalette:
        palette = QPalette(self.color("button"), self.color("window"))
        for name, roles in _PALETTE.items():
            for role in roles:
                palette.setColor(role, self.color(name))
        faded = self.color("text")
        faded.setAlphaF(0.45)
        for role in _PALETTE["text"]:
            palette.setColor(QPalette.ColorGroup.Disabled, role, faded)
        return palette

    def style_sheet(self) -> str:
        return "".join(map(self._text, _SHEETS))

    def _text(self, file: str) -> str:
        own = _FOLDER / self.name / file
        path = own if own.exists() else _COMMON / file
        template = Template(path.read_text(encoding="utf-8"))
        return template.substitute(self.values, common=_COMMON.as_posix())


def system_theme(scheme: Qt.ColorScheme) -> str:
    """Choose the theme that suits the desktop. On Windows, no scheme means high contrast."""
    if scheme is Qt.ColorScheme.Unknown and system.is_windows() and _follows_desktop():
        return "contrast"
    return "dark" if scheme is Qt.ColorScheme.Dark else "light"


def _follows_desktop() -> bool:
    return QGuiApplication.desktopSettingsAware() and QGuiApplication.platformName() != "offscreen"


class Looks(QObject):
    """Holds the theme in use, and signals a change. The choice "system" follows the desktop."""

    changed = Signal()

    def __init__(self, choice: str, parent: QObject) -> None:
        super().__init__(parent)
        self._choice = choice
        self.theme = self._apply()
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._refresh)

    def choose(self, choice: str) -> None:
        self._choice = choice
        self._refresh()

    def _refresh(self) -> None:
        self.theme = self._apply()
        self.changed.emit()

    def _apply(self) -> Theme:
        usual = system_theme(QGuiApplication.styleHints().colorScheme())
        try:
            theme = Theme.load(usual if self._choice == "system" else self._choice)
        except (OSError, ValueError):
            theme = Theme.load(usual)
        QApplication.setPalette(theme.palette())
        return theme
