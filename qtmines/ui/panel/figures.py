"""A small table of named figures, for a page of the panel."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from qtmines.analysis.measures import Measures
from qtmines.ui.base.widgets import label, muted
from qtmines.ui.text import measures

Figure = tuple[str, str, str]
"""One row of the table: a name, a value and a tooltip."""


class Figures(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.figures: Sequence[Figure] = ()
        self._rows: list[tuple[QLabel, QLabel]] = []
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(2)
        self._grid.setColumnStretch(0, 1)

    def show_measures(self, counted: Measures | None) -> None:
        rows = []
        for key in measures.of_result(counted) if counted else ():
            name, tip = measures.label(key)
            assert counted
            rows.append((name, measures.value(key, counted), tip))
        self.show_figures(rows)

    def show_figures(self, figures: Sequence[Figure]) -> None:
        self.figures = figures
        while len(self._rows) < len(figures):
            name, value = muted(label(wrap=True)), label()
            self._grid.addWidget(name, len(self._rows), 0)
            self._grid.addWidget(value, len(self._rows), 1, Qt.AlignmentFlag.AlignRight)
            self._rows.append((name, value))
        for place, row in enumerate(self._rows):
            *texts, tip = figures[place] if place < len(figures) else ("", "", "")
            for shown, text in zip(row, texts, strict=True):
                shown.setText(text)
                shown.setToolTip(tip)
                shown.setVisible(place < len(figures))
