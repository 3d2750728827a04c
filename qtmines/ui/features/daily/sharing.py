"""Copies a day's result for a chat."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QGuiApplication

from qtmines.analysis.pacing import pace_of
from qtmines.play.pace import Pace
from qtmines.storage.history.daily import Results, streak_up_to
from qtmines.ui.context import Context
from qtmines.ui.features.daily import text


def copy_result(
    context: Context, results: Results, day: date, tell: Callable[[str], object]
) -> None:
    """Put the first win of a day on the clipboard, and then say so through `tell`."""
    result = results[day]

    def copy(pace: Pace) -> None:
        lines = text.for_a_chat(day, result, streak_up_to(results, day), pace)
        QGuiApplication.clipboard().setText(lines)
        tell(QCoreApplication.translate("Daily", "Your result is copied. Paste it into a chat."))

    context.history.ask(lambda history: pace_of(history.record(result.game)), copy)
