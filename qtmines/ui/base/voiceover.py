"""Tables under VoiceOver."""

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
    """Qt 6.9 to 6.12 makes every element of a table again at each change, on macOS.

    VoiceOver may still hold the old ones. So there a table is one control, which says its cells.
    """
    if system.is_macos():
        view.setProperty(_HIDDEN, True)
        _install_factory()


@cache
def _install_factory() -> None:
    """An interface that is only registered is lost when PySide adds a slot to the view."""

    def make(class_name: str, thing: QObject) -> QAccessibleWidget | None:
        if isinstance(thing, QWidget) and thing.property(_HIDDEN):
            return QAccessibleWidget(thing, QAccessible.Role.Grouping)
        return None

    QAccessible.installFactory(make)


def say_cell(view: QAbstractItemView) -> None:
    """Say the current cell, and cut short what was being said."""
    index = view.currentIndex()
    if QAccessible.isActive() and view.hasFocus() and index.isValid():
        text = view.model().data(index, Qt.ItemDataRole.AccessibleTextRole)
        event = QAccessibleAnnouncementEvent(view, str(text))
        event.setPoliteness(QAccessible.AnnouncementPoliteness.Assertive)
        QAccessible.updateAccessibility(event)


class SpokenCells(_View):
    """For a table that has been hidden from VoiceOver. Qt's own reports would name no element."""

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
