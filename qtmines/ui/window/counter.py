"""A counter in the bar above the board, shown as plain text or as the classic red digits."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QLabel

from qtmines.ui.base.text_size import plain_line
from qtmines.ui.base.theme import Looks
from qtmines.ui.base.widgets import heading_font

_SEGMENTS = {
    "0": "abcdef", "1": "bc", "2": "abdeg", "3": "abcdg", "4": "bcfg", "5": "acdfg",
    "6": "acdefg", "7": "abc", "8": "abcdefg", "9": "abcdfg", "-": "g",
}  # fmt: skip
_ENDS = {
    "a": (0, 0, 1, 0), "b": (1, 0, 1, 1), "c": (1, 1, 1, 2), "d": (0, 2, 1, 2),
    "e": (0, 1, 0, 2), "f": (0, 0, 0, 1), "g": (0, 1, 1, 1),
}  # fmt: skip
"""The two ends of each of a digit's seven segments, on a grid of one square by two."""
_LIT, _UNLIT = QColor("#ff2010"), QColor("#400a06")
_DIGIT_WIDTH = 0.58
"""The width of a digit, as a share of its height."""
_POINT_WIDTH = 0.2
_POINT = QRectF(0.04, 0.79, 0.12, 0.12)


class Counter(QLabel):
    def __init__(self, looks: Looks) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setFont(heading_font(self, 1.45))
        self._looks = looks
        self.lamps = "000"
        """What the classic red digits show."""
        looks.changed.connect(self.updateGeometry)

    @property
    def has_lamps(self) -> bool:
        return self._looks.theme.has("lamps")

    def show_figure(self, text: str, number: float, places: int = 0) -> None:
        """Show `text`, or the bare `number` if the theme has the classic red digits."""
        digits = f"{number:0{4 + places}.{places}f}" if places else f"{number:03}"
        if len(digits) != len(self.lamps):
            self.updateGeometry()
        self.lamps = digits
        self.setText(text)

    def sizeHint(self) -> QSize:
        if not self.has_lamps:
            return super().sizeHint()
        height = round(1.3 * plain_line(self))
        width = sum(_POINT_WIDTH if digit == "." else _DIGIT_WIDTH for digit in self.lamps)
        return QSize(round(height * width) + 4, height)

    minimumSizeHint = sizeHint

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.has_lamps:
            super().paintEvent(event)
            return
        plate = QRectF(QPointF(), self.sizeHint().toSizeF())
        plate.moveCenter(QRectF(self.rect()).center())
        with QPainter(self) as painter:
            painter.fillRect(plate, Qt.GlobalColor.black)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.translate(plate.topLeft() + QPointF(2, 0))
            painter.scale(plate.height(), plate.height())
            for digit in self.lamps:
                if digit == ".":
                    painter.fillRect(_POINT, _LIT)
                    painter.translate(_POINT_WIDTH, 0)
                    continue
                for segment, ends in _ENDS.items():
                    painter.setBrush(_LIT if segment in _SEGMENTS[digit] else _UNLIT)
                    painter.drawPolygon(_segment(*ends))
                painter.translate(_DIGIT_WIDTH, 0)


def _segment(*ends: int) -> QPolygonF:
    first, last = (QPointF(0.12 + 0.34 * x, 0.15 + 0.35 * y) for x, y in (ends[:2], ends[2:]))
    along = (last - first) / 6
    across = QPointF(along.y(), along.x())
    first, last = first + along / 4, last - along / 4
    corners = (first, first + along + across, last - along + across)
    return QPolygonF([*corners, last, last - along - across, first + along - across])
