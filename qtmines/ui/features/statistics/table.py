"""The table of games that both the best times and the history use."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import (
    QAbstractTableModel,
    QCoreApplication,
    QDateTime,
    QLocale,
    QModelIndex,
    QSize,
    Qt,
)
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from qtmines.analysis.measures import Shown, Unit, shown_in
from qtmines.analysis.report import Entry, Report
from qtmines.engine.rules import FirstClick
from qtmines.play.record import Kind
from qtmines.ui.base.text_size import width_of_lines
from qtmines.ui.base.voiceover import SpokenCells, hide_table_from_voiceover
from qtmines.ui.board.model import Index
from qtmines.ui.text import formatting, measures

_ROOT = QModelIndex()
FIGURES = tuple(measure.key for measure in shown_in(Shown.LIST))
_NUMBERS = (*FIGURES, "rank", "needless_guesses")
_WIDEST_LINES = 18
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_ROLES = (
    Qt.ItemDataRole.DisplayRole,
    Qt.ItemDataRole.AccessibleTextRole,
    Qt.ItemDataRole.TextAlignmentRole,
)
translate = QCoreApplication.translate


def date_text(seconds: int) -> str:
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(seconds), QLocale.FormatType.ShortFormat)


def with_usual_first_click(kind: Kind) -> Kind:
    return replace(kind, rules=replace(kind.rules, first_click=FirstClick.OPENING))


def kind_name(report: Report) -> str:
    """Name a game's kind. An import's first click is left out, as its replay does not record it."""
    kind = report.kind
    if report.imported and kind.rules.first_click is FirstClick.UNPROTECTED:
        kind = with_usual_first_click(kind)
    return formatting.kind(kind, report.name)


def _game_name(report: Report) -> str:
    if report.daily:
        return formatting.daily_name(report.daily.day)
    race = translate("Statistics", "Race") if report.race_ms is not None else ""
    return " · ".join(filter(None, [race, kind_name(report)]))


def verdict_name(verdict: str | None) -> str:
    return {
        "provable_mine": translate("Statistics", "Certain mine"),
        "needless_guess": translate("Statistics", "Needless guess"),
        "forced_guess": translate("Statistics", "Forced guess"),
        "wrong_flag": translate("Statistics", "Wrong flag"),
        "out_of_time": translate("Statistics", "Out of time"),
        "unknown": translate("Statistics", "Not judged"),
        None: translate("Statistics", "Abandoned"),
    }[verdict]


class GamesModel(QAbstractTableModel):
    def __init__(self, columns: tuple[str, ...], parent: QTableView) -> None:
        super().__init__(parent)
        self.columns = columns
        self._titles = {column: self._title(column) for column in columns}
        self.entries: list[Entry] = []
        self.more: Callable[[], None] | None = None
        """The function that fetches the next page of games, or None if there is none to fetch."""
        self.ranks: dict[int, int] = {}
        """The rank of each game among the best times, by the game's id."""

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
        if orientation is Qt.Orientation.Horizontal and 0 <= section < len(self.columns):
            if role == Qt.ItemDataRole.TextAlignmentRole:
                return _RIGHT if self.columns[section] in _NUMBERS else _LEFT
            if role == Qt.ItemDataRole.DisplayRole:
                return self._titles[self.columns[section]]
            if role == Qt.ItemDataRole.ToolTipRole and self.columns[section] in FIGURES:
                return measures.label(self.columns[section]).tip
        return super().headerData(section, orientation, role)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role not in _ROLES or not index.isValid():
            return None
        column = self.columns[index.column()]
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return _RIGHT if column in _NUMBERS else _LEFT
        text = self._text(self.entries[index.row()], column)
        if role == Qt.ItemDataRole.DisplayRole:
            return text
        return self.tr("{column}: {value}").format(
            column=self._titles[column], value=text or self.tr("none")
        )

    def _title(self, column: str) -> str:
        if column in FIGURES:
            return measures.label(column).name
        return {
            "date": self.tr("Date"),
            "kind": self.tr("Game"),
            "player": self.tr("Player"),
            "result": self.tr("Result"),
            "rank": self.tr("Rank"),
            "verdict": self.tr("Verdict"),
            "needless_guesses": self.tr("Needless guesses"),
        }[column]

    def _text(self, entry: Entry, column: str) -> str:
        report = entry.report
        match column:
            case "date":
                return date_text(entry.ended_at)
            case "kind":
                return _game_name(report)
            case "player" if report.imported:
                return report.player or self.tr("No name")
            case "player":
                return self.tr("You, here")
            case "verdict" if report.opening_loss:
                return self.tr("Opening loss")
            case "result":
                return self._result(entry)
            case "rank":
                return QLocale().toString(self.ranks[entry.id]) if entry.id in self.ranks else ""
            case "verdict":
                return verdict_name(report.verdict) if report.verdict else ""
            case "needless_guesses":
                return measures.figure(Unit.COUNT, entry.needless_guesses)
        return measures.value(column, report.measures)

    def _result(self, entry: Entry) -> str:
        report = entry.report
        result = self.tr("Won") if report.measures.result == "won" else self.tr("Lost")
        if entry.abandoned:
            result = self.tr("Restart") if report.restart else self.tr("Abandoned")
        if report.helped:
            return self.tr("{result} (with help)").format(result=result)
        return self.tr("{result} (practice)").format(result=result) if report.practice else result


class _Header(QHeaderView):
    """A header that keeps room for the sorting arrow only in the column that has it."""

    def sectionSizeFromContents(self, column: int) -> QSize:
        size = super().sectionSizeFromContents(column)
        if self.isSortIndicatorShown() and column != self.sortIndicatorSection():
            size.setWidth(size.width() - size.height())  # Qt makes the arrow's room a square.
        return size


class GamesTable(SpokenCells, QTableView):
    def __init__(self, name: str, columns: tuple[str, ...]) -> None:
        super().__init__()
        hide_table_from_voiceover(self)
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
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)
        header = _Header(Qt.Orientation.Horizontal, self)
        header.setSectionsClickable(True)
        self.setHorizontalHeader(header)
        header.setResizeContentsPrecision(0)  # Measure only the rows that are in view.
        header.setMaximumSectionSize(width_of_lines(self, _WIDEST_LINES))
        header.setStretchLastSection(True)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setObjectName("games")

    @property
    def chosen(self) -> int | None:
        """The id of the selected game, or None if no row is selected."""
        rows = self.selectionModel().selectedRows()
        return self.games.entries[rows[0].row()].id if rows else None

    def show_players(self, is_shown: bool) -> None:
        self.setColumnHidden(self.games.columns.index("player"), not is_shown)

    def show_games(self, entries: list[Entry], ranks: dict[int, int], chosen: int | None) -> None:
        self.games.ranks = ranks
        self.games.replace(entries)
        # Set any sooner, this would measure the empty columns over and over as the dialog opens.
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.selectRow(next((row for row, each in enumerate(entries) if each.id == chosen), 0))
