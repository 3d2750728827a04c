"""Copies a day's result for a chat."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QGuiApplication

from qtmines.analysis.pacing import pace_of
from qtmines.play.pace import Pace
from qtmines.storage.history.daily import DayResult, daily_results, streak_up_to
from qtmines.storage.history.store import History
from qtmines.ui.context import Context
from qtmines.ui.features.daily import text

translate = QCoreApplication.translate


def copy_result(context: Context, day: date, tell: Callable[[str], object]) -> None:
    """Put the first win of a day on the clipboard, and then say so through `tell`."""

    def read(history: History) -> tuple[DayResult, int, Pace] | None:
        results = daily_results(history)
        if (result := results.get(day)) and result.won:
            return result, streak_up_to(results, day), pace_of(history.record(result.game))
        return None

    def copy(found: tuple[DayResult, int, Pace] | None) -> None:
        if found:
            QGuiApplication.clipboard().setText(text.for_a_chat(day, *found))
            tell(translate("Daily", "Your result is copied. Paste it into a chat."))
        else:
            tell(translate("Daily", "This win is no longer in your history."))

    context.history.ask(read, copy)
