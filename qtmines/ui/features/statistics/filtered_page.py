"""The base of the pages that follow the filters, and read the history only once they are seen."""

from collections.abc import Callable
from typing import Any

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from qtmines.storage.history.selection import Selection
from qtmines.storage.history.store import History

Ask = Callable[[Callable[[History], Any], Callable[[Any], object]], None]


class FilteredPage(QWidget):
    def __init__(self, ask: Ask) -> None:
        super().__init__()
        self.ask = ask
        self._selection: Selection | None = None
        self._is_stale = False
        self.body = QVBoxLayout(self)
        self.body.setContentsMargins(0, 10, 0, 0)

    def load(self, selection: Selection) -> None:
        """Read the selected games, and fill the page."""
        raise NotImplementedError

    def show_selection(self, selection: Selection) -> None:
        self._selection = selection
        self.reload()

    def reload(self) -> None:
        self._is_stale = not self.isVisible()
        if self._selection and self.isVisible():
            self.load(self._selection)

    def showEvent(self, event: QShowEvent) -> None:
        if self._is_stale:
            self.reload()
