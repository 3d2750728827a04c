"""A month of the calendar, as a grid of buttons.

Qt's own calendar tells a screen reader only a day's number, so each day here is a named button.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QDate, QLocale, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QToolButton, QWidget

from qtmines.ui.base.widgets import label, muted, restyle

_WEEKS = 6
_STYLES = ("won", "won_later")
_MOVES: dict[int, Callable[[QDate], QDate]] = {
    Qt.Key.Key_Left: lambda day: day.addDays(-1),
    Qt.Key.Key_Right: lambda day: day.addDays(1),
    Qt.Key.Key_Up: lambda day: day.addDays(-7),
    Qt.Key.Key_Down: lambda day: day.addDays(7),
    Qt.Key.Key_PageUp: lambda day: day.addMonths(-1),
    Qt.Key.Key_PageDown: lambda day: day.addMonths(1),
    Qt.Key.Key_Home: lambda day: day.addDays(1 - day.day()),
    Qt.Key.Key_End: lambda day: day.addDays(day.daysInMonth() - day.day()),
}


class DayLook(NamedTuple):
    """How a day is shown and spoken."""

    mark: str
    style: str
    """One of `_STYLES`, by which the style sheet colours the day, or nothing."""
    spoken: str
    can_be_chosen: bool


class _DayButton(QToolButton):
    moved = Signal(QDate)

    def __init__(self) -> None:
        super().__init__()
        self.day = QDate()
        self.setObjectName("date")
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        policy.setRetainSizeWhenHidden(True)
        self.setSizePolicy(policy)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if move := _MOVES.get(event.key()):
            self.moved.emit(move(self.day))
        else:
            super().keyPressEvent(event)


class Month(QWidget):
    """Shows the month of the chosen day. Tab stops at that day alone, and the arrows move on."""

    wanted = Signal(QDate)

    def __init__(self) -> None:
        super().__init__()
        locale, grid = QLocale(), QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(3)
        self._first_weekday = locale.firstDayOfWeek().value
        for column in range(7):
            weekday = (self._first_weekday + column - 1) % 7 + 1
            name = muted(label())
            name.setText(locale.standaloneDayName(weekday, QLocale.FormatType.ShortFormat))
            grid.addWidget(name, 0, column, Qt.AlignmentFlag.AlignHCenter)
            grid.setColumnStretch(column, 1)
        self._buttons = [_DayButton() for _ in range(7 * _WEEKS)]
        self.chosen_button = self._buttons[0]
        for place, each in enumerate(self._buttons):
            each.moved.connect(self.wanted)
            each.clicked.connect(partial(self._on_clicked, each))
            grid.addWidget(each, 1 + place // 7, place % 7)

    def show_month(self, chosen: QDate, look_of: Callable[[QDate], DayLook]) -> None:
        first = chosen.addDays(1 - chosen.day())
        corner = first.addDays(-((first.dayOfWeek() - self._first_weekday) % 7))
        had_focus = self.isAncestorOf(self.window().focusWidget() or self.window())
        current = self.chosen_button = self._buttons[corner.daysTo(chosen)]
        # The chosen day comes first, since it must have the focus before another is hidden.
        for each in sorted(self._buttons, key=lambda each: each is not current):
            each.day = corner.addDays(self._buttons.index(each))
            self._dress(each, look_of(each.day), is_chosen=each is current)
            each.setVisible(each.day.month() == chosen.month())
            if had_focus and each is current:
                each.setFocus()

    def _dress(self, button: _DayButton, look: DayLook, is_chosen: bool) -> None:
        policies = Qt.FocusPolicy
        button.setText(f"{QLocale().toString(button.day.day())}\n{look.mark}")
        button.setAccessibleName(look.spoken)
        button.setEnabled(look.can_be_chosen)
        button.setFocusPolicy(policies.StrongFocus if is_chosen else policies.ClickFocus)
        restyle(button, "chosen", is_chosen)
        for style in _STYLES:
            restyle(button, style, style == look.style)

    def _on_clicked(self, button: _DayButton) -> None:
        self.wanted.emit(button.day)
