"""The picture of each kind of cell, drawn once for a size and then only copied."""

from PySide6.QtGui import QPixmap

from qtmines.ui.theme import Theme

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

    def __missing__(self, symbol: int) -> QPixmap:
        tile = self[symbol] = self.theme.pixmap(_LAYERS[symbol], self.side, self.ratio)
        return tile
