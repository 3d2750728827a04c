"""Reads the player's name and the date from other programs' replays. Either may be None."""

import re
from contextlib import suppress
from datetime import datetime

from qtmines.formats.text import likeliest_encoding
from qtmines.formats.values import LONGEST_NAME, YEAR_3000, as_name

_DAY_FIRST = re.compile(r"(\d{1,2})\.(\d{1,2})\.(\d{4})\.(\d{1,2}):(\d{1,2}):(\d{1,2})")


def name_from(data: bytes) -> str | None:
    data = data[: 4 * LONGEST_NAME]
    name = data.decode(likeliest_encoding(data, ("utf-8", "gb18030", "cp1252")), errors="replace")
    return as_name(name).strip() or None


def unix_date(seconds: int) -> int | None:
    return seconds if 0 < seconds < YEAR_3000 else None


def local_date(year: int, month: int, day: int, hour: int, minute: int, second: int) -> int | None:
    with suppress(ValueError, OverflowError, OSError):
        return unix_date(int(datetime(year, month, day, hour, minute, second).timestamp()))
    return None


def date_from(data: bytes) -> int | None:
    """Parse a date into Unix seconds. It may be day first, ISO 8601, or a Unix time in any unit."""
    text = data[:100].decode("ascii", errors="replace").strip()
    if found := _DAY_FIRST.search(text):
        day, month, year, *time = map(int, found.groups())
        return local_date(year, month, day, *time)
    if text.isdecimal():
        number = int(text)
        while number >= YEAR_3000:
            number //= 1000
        return unix_date(number)
    with suppress(ValueError, OverflowError, OSError):
        return unix_date(int(datetime.fromisoformat(text).timestamp()))
    return None
