"""The picture of each kind of cell, drawn once for a size and then only copied."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from qtmines.ui.theme import Theme

# Pictures that no symbol of the board stands for.
PRESSED, START, CURSOR, HINTED, POINTER = b"pschm"
CLUE, SAFE, SAFEST, PROVED_MINE, DOUBTED = b"nvgbx"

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
    CLUE: ("clue",),
    SAFE: ("safe",),
    SAFEST: ("safest",),
    PROVED_MINE: ("proved_mine",),
    DOUBTED: ("doubted",),
    CURSOR: ("cursor",),
}
_SAFE, _MINE, _UNSURE = QColor("#17742f"), QColor("#b31f1f"), QColor("#2a5288")


class Tiles(dict[int, QPixmap]):
    def __init__(self, theme: Theme, side: int, ratio: float) -> None:
        super().__init__()
        self.theme, self.side, self.ratio = theme, side, ratio
        self._badges: dict[str, QPixmap] = {}

    def __missing__(self, symbol: int) -> QPixmap:
        tile = self[symbol] = self.theme.pixmap(_LAYERS[symbol], self.side, self.ratio)
        return tile

    def badge(self, text: str) -> QPixmap:
        """A chance in per cent, to draw over a covered cell."""
        if text not in self._badges:
            badge = self._badges[text] = self.theme.pixmap((), self.side, self.ratio)
            plate = QRectF(0.06 * self.side, 0.2 * self.side, 0.88 * self.side, 0.58 * self.side)
            with QPainter(badge) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush({"0": _SAFE, "100": _MINE}.get(text, _UNSURE))
                painter.drawRoundedRect(plate, 3, 3)
                font = painter.font()
                font.setBold(True)
                font.setPixelSize(max(5, int(self.side * (0.46 if len(text) < 3 else 0.37))))
                painter.setFont(font)
                painter.setPen(Qt.GlobalColor.white)
                painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, text)
        return self._badges[text]
