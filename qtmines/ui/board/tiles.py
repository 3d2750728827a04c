"""The picture of each kind of cell, drawn once for a size and then only copied."""

from collections.abc import Callable, Hashable

from PySide6.QtGui import QPixmap

from qtmines.ui.base.theme import Theme

MIN_CELL, MAX_CELL = 12, 160
# Pictures that no symbol of the board stands for.
PRESSED, START, CURSOR, HINTED, POINTER = b"pschm"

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
    POINTER: ("pointer",),
    CURSOR: ("cursor",),
}


class Tiles(dict[int, QPixmap]):
    def __init__(self, theme: Theme, side: int, ratio: float) -> None:
        super().__init__()
        self.theme, self.side, self.ratio = theme, side, ratio
        self._extras: dict[Hashable, QPixmap] = {}

    def __missing__(self, symbol: int) -> QPixmap:
        tile = self[symbol] = self.theme.pixmap(_LAYERS[symbol], self.side, self.ratio)
        return tile

    def extra(self, key: Hashable, draw: Callable[["Tiles"], QPixmap]) -> QPixmap:
        """A picture of an overlay's own, kept for as long as the size and the theme stay."""
        if key not in self._extras:
            self._extras[key] = draw(self)
        return self._extras[key]

    def named(self, name: str) -> QPixmap:
        """One of the theme's SVG files."""
        return self.extra(name, lambda _: self.theme.pixmap((name,), self.side, self.ratio))
