"""Makes tables safe to use with VoiceOver, the screen reader of macOS."""

from functools import cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QItemSelection, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QFocusEvent
from PySide6.QtWidgets import QAbstractItemView, QAccessibleWidget, QWidget

from qtmines import system

if TYPE_CHECKING:
    _View = QAbstractItemView
else:
    _View = object
_Index = QModelIndex | QPersistentModelIndex
_HIDDEN = "hidden_table"


def hide_table_from_voiceover(view: QAbstractItemView) -> None:
    """Hide a table's cells from VoiceOver, so that the game must announce them instead.

    On macOS, Qt 6.9 to 6.12 remakes every element of a table at each change, while VoiceOver may
    still hold the old ones.
    """
    if system.is_macos():
        view.setProperty(_HIDDEN, True)
        _install_factory()


@cache
def _install_factory() -> None:
    """Make Qt expose hidden tables as plain groups. PySide can lose an interface set directly."""

    def make(class_name: str, thing: QObject) -> QAccessibleWidget | None:
        if isinstance(thing, QWidget) and thing.property(_HIDDEN):
            return QAccessibleWidget(thing, QAccessible.Role.Grouping)
        return None

    QAccessible.installFactory(make)


def say_cell(view: QAbstractItemView) -> None:
    """Have the screen reader say the current cell, interrupting whatever it was saying."""
    index = view.currentIndex()
    if QAccessible.isActive() and view.hasFocus() and index.isValid():
        text = view.model().data(index, Qt.ItemDataRole.AccessibleTextRole)
        event = QAccessibleAnnouncementEvent(view, str(text))
        event.setPoliteness(QAccessible.AnnouncementPoliteness.Assertive)
        QAccessible.updateAccessibility(event)


class SpokenCells(_View):
    """A mixin that makes a table say its current cell on macOS, where VoiceOver cannot see it."""

    def currentChanged(self, current: _Index, previous: _Index) -> None:
        if system.is_macos():
            QAbstractItemView.currentChanged(self, current, previous)
            say_cell(self)
        else:
            super().currentChanged(current, previous)

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        if system.is_macos():
            QAbstractItemView.selectionChanged(self, selected, deselected)
        else:
            super().selectionChanged(selected, deselected)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if system.is_macos():
            say_cell(self)
