"""Gives days in the player's time zone, from the same clock that dates the games."""

import time
from datetime import date

from PySide6.QtCore import QDate, QDateTime


def today() -> QDate:
    return QDateTime.fromSecsSinceEpoch(int(time.time())).date()


def this_day() -> date:
    """Return `today` as Python's own date, which the code outside the window takes."""
    return as_date(today())


def as_date(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())


def day_began(days_ago: int = 0) -> int:
    """Return the start of a day, in seconds since 1970."""
    return today().addDays(-days_ago).startOfDay().toSecsSinceEpoch()
