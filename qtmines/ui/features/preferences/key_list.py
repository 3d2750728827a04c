"""The list in the Keys dialog, which shows every command beside its keys."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from qtmines.ui.base.voiceover import SpokenCells, hide_table_from_voiceover
from qtmines.ui.base.widgets import heading_font
from qtmines.ui.commands.registry import Commands

_Role = Qt.ItemDataRole
_NAME, _KEYS = _COLUMNS = range(2)


class KeyList(SpokenCells, QTreeWidget):
    """Lists commands under headings. The arrows skip those, so the current row is a command."""

    def __init__(self, commands: Commands) -> None:
        super().__init__()
        hide_table_from_voiceover(self)
        self._keymap = commands.keymap
        self.rows: dict[str, QTreeWidgetItem] = {}
        self.setObjectName("keys")
        self.setColumnCount(len(_COLUMNS))
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.header().setSectionResizeMode(_NAME, QHeaderView.ResizeMode.ResizeToContents)
        for heading, names in commands.groups().items():
            self._add_group(heading, names)
        self.setCurrentItem(next(iter(self.rows.values())))
        self.currentItemChanged.connect(self._show_heading)
        self._keymap.changed.connect(self._show_keys)
        self._show_keys()

    @property
    def command(self) -> str:
        return str(self.currentIndex().siblingAtColumn(_NAME).data(_Role.UserRole))

    def _add_group(self, heading: str, names: dict[str, str]) -> None:
        title = QTreeWidgetItem(self, [heading])
        title.setFlags(Qt.ItemFlag.NoItemFlags)
        title.setFont(_NAME, heading_font(self, 1))
        for command, name in names.items():
            row = self.rows[command] = QTreeWidgetItem(self, [name])
            row.setData(_NAME, _Role.UserRole, command)
            for column in _COLUMNS:
                row.setData(column, _Role.AccessibleDescriptionRole, heading)

    def _show_heading(self, row: QTreeWidgetItem) -> None:
        """Scroll to the top at the first command, since keys alone cannot reach its heading."""
        if self.indexOfTopLevelItem(row) == 1:
            self.scrollToTop()

    def _show_keys(self) -> None:
        for command, row in self.rows.items():
            keys = self._keymap.describe(command) or self.tr("no key")
            row.setText(_KEYS, keys)
            for column in _COLUMNS:  # A screen reader speaks only the current cell.
                row.setData(column, _Role.AccessibleTextRole, f"{row.text(_NAME)}: {keys}")
