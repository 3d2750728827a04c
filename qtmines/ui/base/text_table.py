"""A table of plain texts, with a name for each row and column."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableWidget, QTableWidgetItem

from qtmines.ui.base.voiceover import SpokenCells, hide_table_from_voiceover


class TextTable(SpokenCells, QTableWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        hide_table_from_voiceover(self)
        self.setAccessibleName(name)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)

    def show_rows(self, titles: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
        """Fill the table. Each row has its name first, and then a text for each title."""
        self.setColumnCount(len(titles))
        self.setRowCount(len(rows))
        self.setHorizontalHeaderLabels(titles)
        self.setVerticalHeaderLabels([name for name, *_ in rows])
        for row, (name, *texts) in enumerate(rows):
            for column, (title, text) in enumerate(zip(titles, texts, strict=True)):
                item = QTableWidgetItem(text)
                item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                item.setData(Qt.ItemDataRole.AccessibleTextRole, f"{name}, {title}: {text}")
                self.setItem(row, column, item)
