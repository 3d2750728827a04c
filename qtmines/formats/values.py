"""Parses sizes, numbers, dates and choices as people type them, and checks the game's limits."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import date

from qtmines.engine.daily import FIRST_DAY, LAST_DAY, has_board
from qtmines.engine.grid import MAX_SIDE, Size
from qtmines.engine.mods import MODS, ordered, rivals
from qtmines.formats.problem import QT_TRANSLATE_NOOP, Problem, excerpt

MAX_SEED = 2**64 - 1
LONGEST_NAME = 200
LONGEST_CHALLENGER = 20
"""The most characters of the name in a challenge."""
YEAR_3000 = 32_503_680_000

_NOT_A_SIZE = QT_TRANSLATE_NOOP("Problem", "“{text}” is not a size. Write it like 30x16.")
_BAD_SIZE = QT_TRANSLATE_NOOP(
    "Problem",
    "The size {width}×{height} is impossible: each side must be 1 to {limit}, "
    "with two cells or more.",
)
_BAD_MINES = QT_TRANSLATE_NOOP(
    "Problem", "The number of mines for {width}×{height} cells must be 1 to {limit}, not {mines}."
)
_NOT_WHOLE = QT_TRANSLATE_NOOP("Problem", "{name} needs a whole number, not “{text}”.")
_OUT_OF_RANGE = QT_TRANSLATE_NOOP("Problem", "{name} must be {low} to {high}, not {number}.")
_NOT_A_CHOICE = QT_TRANSLATE_NOOP("Problem", "{name} must be one of {choices}, not “{text}”.")
_NOT_A_DATE = "“{text}” is not a date. Write it like 2026-12-31."
_NO_BOARD = QT_TRANSLATE_NOOP(
    "Problem", "There is no daily board for {day}: the years are {first} to {last}."
)
_RIVAL_MODS = QT_TRANSLATE_NOOP("Problem", "The mods {mod} and {other} exclude each other.")


def check_size(size: Size) -> Size:
    if not size.is_playable:
        raise Problem(_BAD_SIZE, width=size.width, height=size.height, limit=MAX_SIDE)
    return size


def check_mines(size: Size, mines: int) -> int:
    if not 1 <= mines < size.cells:
        raise Problem(
            _BAD_MINES, width=size.width, height=size.height, limit=size.cells - 1, mines=mines
        )
    return mines


def parse_size(text: str) -> Size:
    sides = re.fullmatch(r"\s*(-?\d{1,30})\s*[xX×*]\s*(-?\d{1,30})\s*", text)
    if sides is None:
        raise Problem(_NOT_A_SIZE, text=excerpt(text))
    return check_size(Size(int(sides[1]), int(sides[2])))


def check_day(day: date) -> date:
    if not has_board(day):
        raise Problem(_NO_BOARD, day=day.isoformat(), first=FIRST_DAY.year, last=LAST_DAY.year)
    return day


def parse_day(text: str) -> date:
    """Return the date of a daily board, from its year, month and day in that order."""
    parts = re.fullmatch(r"\s*(\d{4})[-/.](\d\d?)[-/.](\d\d?)\s*", text)
    try:
        return check_day(date(*map(int, parts.groups())) if parts else date.fromisoformat(text))
    except ValueError:
        raise Problem(_NOT_A_DATE, text=excerpt(text)) from None


def parse_whole(name: str, text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise Problem(_NOT_WHOLE, name=name, text=excerpt(text)) from None


def parse_between(name: str, text: str, low: int, high: int) -> int:
    number = parse_whole(name, text)
    if not low <= number <= high:
        raise Problem(_OUT_OF_RANGE, name=name, low=low, high=high, number=excerpt(text))
    return number


def parse_choice(name: str, text: str, choices: Iterable[str]) -> str:
    """Return the choice that `text` names, ignoring letter case and taking `_` for `-`."""
    spellings = {choice.lower().replace("_", "-"): choice for choice in choices}
    try:
        return spellings[text.strip().lower().replace("_", "-")]
    except KeyError:
        listed = ", ".join(spellings.values())
        raise Problem(_NOT_A_CHOICE, name=name, choices=listed, text=excerpt(text)) from None


def parse_flag(name: str, text: str | None, low: int, high: int) -> int | None:
    """Return the number given to a command-line flag, or None if the flag was not given."""
    return None if text is None else parse_between(name, text, low, high)


def parse_mods(text: str) -> frozenset[str]:
    listed = [name for name in re.split(r"[\s,;+]+", text) if name.lower() not in ("", "none")]
    names = frozenset(parse_choice("--mods", name, MODS) for name in listed)
    for name in ordered(names):
        if others := ordered(rivals(name) & names):
            raise Problem(_RIVAL_MODS, mod=name, other=others[0])
    return names


def as_name(text: str) -> str:
    """Shorten a long name, and turn its line breaks and control characters into spaces."""
    breaking = ("Cc", "Cs", "Zl", "Zp")
    return "".join(" " if unicodedata.category(c) in breaking else c for c in text[:LONGEST_NAME])
