"""Small tables of named figures, for a page of the panel."""

from collections.abc import Sequence
from itertools import zip_longest

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from qtmines.ui.base.text_size import width_of_lines
from qtmines.ui.base.widgets import label, muted
from qtmines.ui.text.measures import Figure

_HALF_ROW_LINES = 6.6
"""The room for a name and its value in half a row of the panel, in lines of text."""
_RIGHT = Qt.AlignmentFlag.AlignRight


class FigureGrid(QWidget):
    """A grid of labels, which a page reads aloud a figure at a time."""

    def __init__(self) -> None:
        super().__init__()
        self.figures: Sequence[Figure] = ()
        self.grid = QGridLayout(self)
        self.grid.setContentsMargins(0, 0, 0, 0)
        self.grid.setVerticalSpacing(2)


class Figures(FigureGrid):
    """Shows a name and a value in each row. If `is_packed`, two short figures share a row."""

    def __init__(self, is_packed: bool = False) -> None:
        super().__init__()
        self._is_packed = is_packed
        self._labels: list[tuple[QLabel, QLabel]] = []
        self._placed_as: list[bool] = []
        self.grid.setHorizontalSpacing(0)
        for column, stretch in enumerate((1, 0, 0, 1, 0)):
            self.grid.setColumnStretch(column, stretch)
        self.grid.setColumnMinimumWidth(2, width_of_lines(self, 1) if is_packed else 0)

    def show_figures(self, figures: Sequence[Figure]) -> None:
        before, self.figures = self.figures, figures
        while len(self._labels) < len(figures):
            self._labels.append((muted(label()), self.make_value_label()))
        self._place([self._is_short(name + value) for name, value, _ in figures])
        for pair, old, new in zip_longest(self._labels, before, figures):
            if new != old:
                *texts, tip = new or ("", "", "")
                for shown, text in zip(pair, texts, strict=True):
                    shown.setText(text)
                    shown.setToolTip(tip)
                    shown.setAccessibleDescription(tip)
                    shown.setVisible(new is not None)

    def make_value_label(self) -> QLabel:
        return label()

    def _is_short(self, text: str) -> bool:
        room = _HALF_ROW_LINES * width_of_lines(self, 1)
        return self._is_packed and self.fontMetrics().horizontalAdvance(text) <= room

    def _place(self, are_short: list[bool]) -> None:
        """Put each short figure in the next free half of a row, and each other in a whole row."""
        if are_short == self._placed_as:
            return
        self._placed_as, rows, half_full = are_short, 0, None
        for (name, value), is_short in zip(self._labels, are_short, strict=False):
            if is_short and half_full is not None:
                row, first, span, half_full = half_full, 3, 2, None
            else:
                row, first, span, rows = rows, 0, 2 if is_short else 5, rows + 1
                half_full = row if is_short else half_full
            name.setWordWrap(not is_short)
            self.grid.addWidget(name, row, first, 1, span - 1)
            self.grid.addWidget(value, row, first + span - 1, _RIGHT)


class Comparison(FigureGrid):
    """Shows figures beside their usual values. Each row may have a symbol before its name."""

    def __init__(self, rows: int, symbols: Sequence[QWidget] = ()) -> None:
        super().__init__()
        self._title, self._usual = label(scale=1, wrap=True), muted(label())
        self._rows = [(muted(label(wrap=True)), label(), muted(label())) for _ in range(rows)]
        self.grid.addWidget(self._title, 0, 0, 1, 3)
        self.grid.addWidget(self._usual, 0, 3, _RIGHT)
        self.grid.setColumnStretch(1, 1)
        self.grid.setContentsMargins(0, 4, 0, 0)
        self._usual.setContentsMargins(4, 0, 0, 0)
        for row, (name, value, usual) in enumerate(self._rows, 1):
            if symbols:
                self.grid.addWidget(symbols[row - 1], row, 0)
                self.grid.addWidget(name, row, 1)
            else:
                self.grid.addWidget(name, row, 0, 1, 2)
            self.grid.addWidget(value, row, 2, _RIGHT)
            usual.setContentsMargins(4, 0, 0, 0)
            self.grid.addWidget(usual, row, 3, _RIGHT)

    def compare(self, title: Figure, figures: Sequence[Figure], usual: Sequence[str]) -> None:
        """Show the figures. `title` has the titles of both columns, and what the second holds."""
        self._title.setText(title[0])
        self._usual.setText(title[1])
        self._usual.setToolTip(title[2])
        self._usual.setVisible(bool(usual))
        both, spoken = self.tr("{value}, usually {usual}"), []
        for place, (labels, (name, value, tip)) in enumerate(zip(self._rows, figures, strict=True)):
            other = usual[place] if usual else ""
            for shown, text in zip(labels, (name, value, other), strict=True):
                shown.setText(text)
                shown.setToolTip(tip)
                shown.setVisible(bool(text))
            spoken.append((name, both.format(value=value, usual=other) if other else value, tip))
        self.figures = [(title[0], "", ""), *spoken]
