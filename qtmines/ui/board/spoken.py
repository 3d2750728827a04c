"""Reports the board's cursor to the screen reader, in the way that each system needs."""

from collections import deque

from PySide6.QtCore import QObject, QRect, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleEvent
from PySide6.QtWidgets import QAccessibleWidget, QTableView, QWidget

from qtmines import system
from qtmines.ui.base.voiceover import say_cell
from qtmines.ui.board.keyboard import Keyboard
from qtmines.ui.board.model import BoardModel

_STAND_INS = 16
"""How many stand-in cells take turns at the focus, since Orca speaks only a focus that is new."""
_interfaces: list[QAccessibleWidget] = []
"""Keeps the stand-ins' interfaces alive, since Qt deletes them and Python must not do so first."""


class SpokenCursor(QObject):
    """Tells a screen reader the current cell when the board gets the focus, which Qt does not."""

    def __init__(self, view: QTableView, model: BoardModel, keyboard: Keyboard) -> None:
        super().__init__(view)
        self._view, self._model, self._keyboard = view, model, keyboard
        self._arrival = QTimer(self, singleShot=True, interval=0)
        self._arrival.timeout.connect(self._arrive)
        self.is_arriving = False

    def arrive_soon(self) -> None:
        """Have the current cell spoken shortly, because the board is new or has got the focus."""
        if QAccessible.isActive():
            self._arrival.start()

    def follow(self) -> bool:
        """Report a move of the cursor, or return False to leave that to Qt."""
        return False

    def describe(self, text: str) -> None:
        """Bring a message to a screen reader that ignores announcements."""

    def _arrive(self) -> None:
        if self._view.hasFocus():
            self._keyboard.show_to_screen_reader()
            self._introduce()

    def _introduce(self) -> None:
        current, columns = self._view.currentIndex(), self._model.columnCount()
        event = QAccessibleEvent(self._view, QAccessible.Event.Focus)
        # The hidden headers count as children too.
        event.setChild((current.row() + 1) * (columns + 1) + current.column() + 1)
        QAccessible.updateAccessibility(event)


class StandIn(QWidget):
    """An invisible widget that a screen reader takes for the focused cell, outside any table."""

    def __init__(self, view: QTableView) -> None:
        super().__init__()
        _interfaces.append(QAccessibleWidget(self, QAccessible.Role.Cell))
        QAccessible.registerAccessibleInterface(_interfaces[-1])
        self.setParent(view.parentWidget())
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusProxy(view)
        self.hide()


class OrcaCursor(SpokenCursor):
    """Reports the cursor to Orca as the focus of a stand-in that lies over the current cell.

    For a cell of a table, Orca reads the whole row and "not selected" at each move up or down, and
    never says which cell is the current one. The table stays, for its review commands.
    """

    def __init__(self, view: QTableView, model: BoardModel, keyboard: Keyboard) -> None:
        super().__init__(view, model, keyboard)
        self._stand_ins: deque[StandIn] = deque()  # The first has the focus.
        self._at = (-1, -1)
        self._message = ""
        model.dataChanged.connect(self._refresh)
        model.modelReset.connect(self._refresh)
        for bar in (view.horizontalScrollBar(), view.verticalScrollBar()):
            bar.valueChanged.connect(self._refresh)

    def arrive_soon(self) -> None:
        super().arrive_soon()
        self.is_arriving = self._arrival.isActive()

    def follow(self) -> bool:
        has_moved = self._keyboard.at != self._at
        if has_moved and QAccessible.isActive() and self._view.hasFocus() and not self.is_arriving:
            self._focus_stand_in()
        return True

    def describe(self, text: str) -> None:
        if self.is_arriving:
            self._message = text  # It is read with the cell.
        elif self._stand_ins:
            self._stand_ins[0].setAccessibleDescription(text)
        else:
            self._focus_stand_in(text)

    def _arrive(self) -> None:
        super()._arrive()
        self.is_arriving, self._message = False, ""

    def _introduce(self) -> None:
        # The name of the board is all that tells a new game from a move of the cursor.
        self._focus_stand_in(f"{self._view.accessibleName()}. {self._message}".strip())

    def _focus_stand_in(self, description: str = "") -> None:
        if not self._stand_ins:
            self._stand_ins.extend(StandIn(self._view) for _ in range(_STAND_INS))
        self._stand_ins.rotate(-1)
        self._at = self._keyboard.at
        new, old = self._stand_ins[0], self._stand_ins[-1]
        self._refresh()
        new.setAccessibleDescription(description)
        new.show()
        QAccessible.updateAccessibility(QAccessibleEvent(new, QAccessible.Event.Focus))
        old.hide()

    def _refresh(self) -> None:
        index = self._model.index(self._at[1], self._at[0])
        if self._stand_ins and index.isValid():
            stand_in, cell = self._stand_ins[0], self._view.visualRect(index)
            corner = self._view.mapToParent(self._view.viewport().mapToParent(cell.topLeft()))
            stand_in.setGeometry(QRect(corner, cell.size()))  # A magnifier follows it.
            # Not `index.data`: PySide 6.9 to 6.12 can crash if an exception passes through Qt.
            name = self._model.data(index, Qt.ItemDataRole.AccessibleTextRole)
            stand_in.setAccessibleName(name or "")


class VoiceOverCursor(SpokenCursor):
    """Announces each cell that the cursor comes to, since the board's table is hidden on macOS."""

    def follow(self) -> bool:
        if not self._arrival.isActive():
            say_cell(self._view)
        return True

    def _introduce(self) -> None:
        say_cell(self._view)


def spoken_cursor(view: QTableView, model: BoardModel, keyboard: Keyboard) -> SpokenCursor:
    kind = {"linux": OrcaCursor, "darwin": VoiceOverCursor}.get(system.name, SpokenCursor)
    return kind(view, model, keyboard)
