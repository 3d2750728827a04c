"""A list of games, as the best times and the history both show it."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractTableModel, QDateTime, QLocale, QModelIndex, Qt
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from qtmines.analysis.measures import Shown, shown_in
from qtmines.analysis.report import Entry
from qtmines.storage.history import ORDERS
from qtmines.ui.board.model import Index
from qtmines.ui.text import measures, wording

_ROOT = QModelIndex()
FIGURES = tuple(measure.key for measure in shown_in(Shown.LIST))
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class GamesModel(QAbstractTableModel):
    def __init__(self, columns: tuple[str, ...], parent: QTableView) -> None:
        super().__init__(parent)
        self.columns = columns
        self.entries: list[Entry] = []
        self.more: Callable[[], None] | None = None
        """Fetches the next page, while there may be one."""
        self.counts_down = False
        """The last row is number 1."""

    def replace(self, entries: list[Entry]) -> None:
        self.beginResetModel()
        self.entries = entries
        self.endResetModel()

    def extend(self, entries: list[Entry]) -> None:
        if entries:
            self.beginInsertRows(_ROOT, len(self.entries), len(self.entries) + len(entries) - 1)
            self.entries += entries
            self.endInsertRows()

    def canFetchMore(self, parent: Index) -> bool:
        return self.more is not None and not parent.isValid()

    def fetchMore(self, parent: Index) -> None:
        fetch, self.more = self.more, None
        if fetch:
            fetch()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> object:
        is_column = orientation is Qt.Orientation.Horizontal
        if is_column and role == Qt.ItemDataRole.TextAlignmentRole:
            return _RIGHT if self.columns[section] in FIGURES else _LEFT
        if not is_column and self.counts_down:
            section = len(self.entries) - 1 - section
        if not is_column or role != Qt.ItemDataRole.DisplayRole:
            return super().headerData(section, orientation, role)
        if self.columns[section] in FIGURES:
            return measures.label(self.columns[section]).name
        return {
            "date": self.tr("Date"),
            "kind": self.tr("Game"),
            "result": self.tr("Result"),
        }[self.columns[section]]

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role == Qt.ItemDataRole.DisplayRole and index.isValid():
            return self._text(self.entries[index.row()], self.columns[index.column()])
        if role == Qt.ItemDataRole.TextAlignmentRole and self.columns[index.column()] in FIGURES:
            return _RIGHT
        return None

    def _text(self, entry: Entry, column: str) -> str:
        report = entry.report
        match column:
            case "date":
                ended = QDateTime.fromSecsSinceEpoch(entry.ended_at)
                return QLocale().toString(ended, QLocale.FormatType.ShortFormat)
            case "kind":
                return wording.kind(report.kind, report.name)
            case "result":
                return self._result(entry)
        return measures.value(column, report.measures)

    def _result(self, entry: Entry) -> str:
        results = {"won": self.tr("Won"), "lost": self.tr("Lost")}
        result = self.tr("Abandoned") if entry.abandoned else results[entry.report.measures.result]
        return (
            self.tr("{result} (practice)").format(result=result)
            if entry.report.practice
            else result
        )


class GamesTable(QTableView):
    def __init__(self, name: str, columns: tuple[str, ...] = tuple(ORDERS)) -> None:
        super().__init__()
        self.games = GamesModel(columns, self)
        self.setModel(self.games)
        self.setAccessibleName(name)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setCornerButtonEnabled(False)
        self.setAlternatingRowColors(True)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setResizeContentsPrecision(20)
        for section, column in enumerate(columns):
            stretches = column == "kind" or ("kind" not in columns and column != "date")
            modes = QHeaderView.ResizeMode
            header.setSectionResizeMode(
                section, modes.Stretch if stretches else modes.ResizeToContents
            )
        self.setObjectName("games")

    @property
    def chosen(self) -> Entry | None:
        rows = self.selectionModel().selectedRows()
        return self.games.entries[rows[0].row()] if rows else None

    def show_games(self, entries: list[Entry]) -> None:
        self.games.replace(entries)
        self.selectRow(0)
