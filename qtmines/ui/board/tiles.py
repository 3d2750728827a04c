"""Keeps the picture of each kind of cell, drawn once for a size and then only copied."""

from collections.abc import Callable, Hashable

from PySide6.QtGui import QColor, QPainter, QPixmap

from qtmines.ui.base.theme import Theme

MIN_CELL, MAX_CELL = 12, 160
# Pictures that no symbol of the board stands for.
PRESSED, START, CURSOR, HINTED, DEFUSED, POINTER, HOVER = b"pschdml"
_NEARLY_WHITE = 0.85

_LAYERS = {
    ord("."): ("covered",),
    ord("F"): ("covered", "flag"),
    ord("?"): ("covered", "question"),
    ord("0"): ("open",),
    **{ord(digit): ("open", digit) for digit in "12345678"},
    ord("-"): ("open", "hidden"),
    ord("*"): ("open", "mine"),
    ord("X"): ("hit", "hit_mine"),
    ord("!"): ("open", "wrong_flag"),
    PRESSED: ("open",),
    START: ("covered", "start"),
    HINTED: ("covered", "hinted"),
    DEFUSED: ("covered", "defused"),
    POINTER: ("pointer",),
    CURSOR: ("cursor",),
    HOVER: ("covered",),
}


class Tiles(dict[int, QPixmap]):
    def __init__(self, theme: Theme, side: int, ratio: float) -> None:
        super().__init__()
        self.theme, self.side, self.ratio = theme, side, ratio
        self._extras: dict[Hashable, QPixmap] = {}

    def __missing__(self, symbol: int) -> QPixmap:
        tile = self[symbol] = self.theme.pixmap(_LAYERS[symbol], self.side, self.ratio)
        if symbol == HOVER:  # Only the shape is kept, so that it can lie over any mark.
            with QPainter(tile) as painter:
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
                painter.fillRect(0, 0, self.side, self.side, self._light())
        return tile

    def _light(self) -> QColor:
        """Return the colour that highlights a cell: white, or the accent on nearly white cells."""
        is_pale = self.theme.color("covered").lightnessF() > _NEARLY_WHITE
        light = self.theme.color("accent") if is_pale else QColor("white")
        light.setAlphaF(0.5 if is_pale else 0.25)
        return light

    def extra(self, key: Hashable, draw: Callable[["Tiles"], QPixmap]) -> QPixmap:
        """Return an overlay's own picture, drawn once for as long as the size and theme stay."""
        if key not in self._extras:
            self._extras[key] = draw(self)
        return self._extras[key]

    def named(self, name: str) -> QPixmap:
        """Return one of the theme's SVG files as a picture of a cell's size."""
        return self.extra(name, lambda _: self.theme.pixmap((name,), self.side, self.ratio))
