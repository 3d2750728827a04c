"""Shows where a game's time went: one bar in parts, above that of the player's recent wins."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QVBoxLayout, QWidget

from qtmines.analysis.time_split import Part, TimeSplit
from qtmines.ui.base.text_size import plain_line
from qtmines.ui.base.theme import Looks
from qtmines.ui.features.review.symbols import PART_COLOURS
from qtmines.ui.panel.figures import Comparison
from qtmines.ui.text.formatting import tenths
from qtmines.ui.text.time_parts import part_label

_USUAL_HEIGHT = 0.45
"""The height of the usual bar, as a share of that of the game's."""


class _Bars(QWidget):
    def __init__(self, looks: Looks) -> None:
        super().__init__()
        self._looks = looks
        self._splits: list[TimeSplit] = []

    def show_splits(self, splits: list[TimeSplit]) -> None:
        self._splits, line = splits, plain_line(self)
        self.setFixedHeight(line + round(_USUAL_HEIGHT * line + 2) * (len(splits) - 1))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        longest = max((sum(split.parts.values()) for split in self._splits), default=0) or 1
        line = plain_line(self)
        rows = (0, line), (line + 2, _USUAL_HEIGHT * line)
        with QPainter(self) as painter:
            for split, (top, height) in zip(self._splits, rows, strict=False):
                left = 0.0
                for part, ms in split.parts.items():
                    width = self.width() * ms / longest
                    painter.fillRect(QRectF(left, top, width, height), QColor(PART_COLOURS[part]))
                    # A gap keeps the parts apart for a player who cannot tell their colours.
                    gap = QRectF(left, top, bool(left), height)
                    painter.fillRect(gap, self._looks.theme.color("panel"))
                    left += width


class TimeBars(QWidget):
    def __init__(self, looks: Looks) -> None:
        super().__init__()
        swatches, side = [QLabel() for _ in Part], round(0.7 * plain_line(self))
        for swatch, part in zip(swatches, Part, strict=True):
            swatch.setFixedSize(side, side)
            swatch.setStyleSheet(f"background: {PART_COLOURS[part]}; border-radius: 2px;")
        self._bars, self._table = _Bars(looks), Comparison(len(Part), swatches)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 2, 0, 0)
        column.setSpacing(0)
        column.addWidget(self._bars)
        column.addWidget(self._table)

    def show_split(self, split: TimeSplit, usual: TimeSplit | None) -> None:
        self._bars.show_splits([split, usual] if usual else [split])
        about = self.tr("The mean of this player’s recent wins. The thin bar shows it.")
        labels = {part: part_label(part) for part in Part}
        self._table.compare(
            (self.tr("This game"), self.tr("Usual"), about),
            [(name, tenths(split.parts[part]), tip) for part, (name, tip) in labels.items()],
            [tenths(usual.parts[part]) for part in Part] if usual else [],
        )
