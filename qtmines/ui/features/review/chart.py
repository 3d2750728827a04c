"""The chart of a review: its timeline with a title, the times at both ends, and a legend."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from qtmines.analysis.moments import Moment
from qtmines.analysis.review import Review
from qtmines.ui.base.text_size import plain_line
from qtmines.ui.base.theme import Looks
from qtmines.ui.base.widgets import label, muted
from qtmines.ui.features.review.symbols import Symbol, draw_symbol, symbol_name, symbol_of
from qtmines.ui.features.review.timeline import Timeline
from qtmines.ui.panel.page import show_text
from qtmines.ui.text import formatting

_LEGEND_COLUMNS = 2
_NAMED_BY_THE_BARS = {Symbol.HESITATION, Symbol.EXTRA_CLICKS}
"""The symbols whose colours the summary's table of the time explains already."""


class _Sample(QWidget):
    """One symbol of the legend."""

    def __init__(self, looks: Looks) -> None:
        super().__init__()
        self._looks = looks
        self.symbol: Symbol | None = None
        self.setFixedSize(plain_line(self), plain_line(self))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.symbol:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                draw_symbol(painter, self.symbol, QRectF(self.rect()), self._looks.theme)


class Chart(QWidget):
    def __init__(self, looks: Looks) -> None:
        super().__init__()
        self.timeline = Timeline(looks)
        self._start, self._end = muted(label()), muted(label())
        self._legend = [(_Sample(looks), muted(label())) for _ in Symbol]
        column, axis, legend = QVBoxLayout(self), QHBoxLayout(), QGridLayout()
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(muted(label(lambda: self.tr("Your speed over time"), wrap=True)))
        column.addWidget(self.timeline)
        column.addLayout(axis)
        column.addLayout(legend)
        axis.addWidget(self._start, 1)
        axis.addWidget(self._end)
        legend.setHorizontalSpacing(4)
        for place, (sample, name) in enumerate(self._legend):
            row, side = divmod(place, _LEGEND_COLUMNS)
            legend.addWidget(sample, row, 2 * side)
            legend.addWidget(name, row, 2 * side + 1)
            legend.setColumnStretch(2 * side + 1, 1)

    def show_review(self, found: Review | None, marks: Sequence[Moment]) -> None:
        """Show a game. The legend names only the symbols that are on its timeline."""
        self.timeline.show_review(found, marks)
        self.timeline.setAccessibleName(self.tr("Timeline. Left and Right go from mark to mark."))
        self._start.setText(formatting.clock(0))
        self._end.setText(formatting.clock(found.time_ms // 1000) if found else "")
        used = set(map(symbol_of, marks)) - _NAMED_BY_THE_BARS
        symbols = (symbol for symbol in Symbol if symbol in used)
        for sample, name in self._legend:
            sample.symbol = next(symbols, None)
            sample.setVisible(sample.symbol is not None)
            show_text(name, symbol_name(sample.symbol) if sample.symbol else "")
