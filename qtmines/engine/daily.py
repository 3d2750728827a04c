"""The dates that have a daily board, and the size and logic of each weekday's board."""

from datetime import date
from typing import NamedTuple

from qtmines.engine.grid import Size
from qtmines.engine.rules import Difficulty, Logic

FIRST_DAY, LAST_DAY = date(2000, 1, 1), date(2099, 12, 31)


class Plan(NamedTuple):
    difficulty: Difficulty
    logic: Logic


_MONDAY_TO_SUNDAY = (
    Plan(Difficulty(Size(9, 9), 12), Logic.EASY),
    Plan(Difficulty(Size(12, 12), 24), Logic.MEDIUM),
    Plan(Difficulty(Size(16, 16), 40), Logic.MEDIUM),
    Plan(Difficulty(Size(16, 16), 50), Logic.HARD),
    Plan(Difficulty(Size(20, 16), 66), Logic.HARD),
    Plan(Difficulty(Size(30, 16), 99), Logic.HARD),
    Plan(Difficulty(Size(30, 16), 99), Logic.EASY),
)


def has_board(day: date) -> bool:
    return FIRST_DAY <= day <= LAST_DAY


def plan_of(day: date) -> Plan:
    return _MONDAY_TO_SUNDAY[day.weekday()]
