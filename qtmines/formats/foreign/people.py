"""A player's name and a game's date, as other programs write them, or else None."""

import re
from contextlib import suppress
from datetime import datetime

from qtmines.formats.values import as_name

_LONGEST_NAME = 200
_YEAR_3000 = 32_503_680_000
_DAY_FIRST = re.compile(r"(\d{1,2})\.(\d{1,2})\.(\d{4})\.(\d{1,2}):(\d{1,2}):(\d{1,2})")


def decoded(data: bytes) -> str:
    """Text whose encoding is not stated."""
    for encoding in ("utf-8", "gbk"):
        with suppress(UnicodeDecodeError):
            return data.decode(encoding)
    return data.decode("cp1252", errors="replace")


def name_from(data: bytes) -> str | None:
    return as_name(decoded(data[: 4 * _LONGEST_NAME]), _LONGEST_NAME).strip() or None


def unix_date(seconds: int) -> int | None:
    return seconds if 0 < seconds < _YEAR_3000 else None


def local_date(year: int, month: int, day: int, hour: int, minute: int, second: int) -> int | None:
    with suppress(ValueError, OverflowError, OSError):
        return unix_date(int(datetime(year, month, day, hour, minute, second).timestamp()))
    return None


def date_from(data: bytes) -> int | None:
    """Day first as Arbiter has it, ISO 8601, or a Unix time in seconds or a finer unit."""
    text = data[:100].decode("ascii", errors="replace").strip()
    if found := _DAY_FIRST.search(text):
        day, month, year, *time = map(int, found.groups())
        return local_date(year, month, day, *time)
    if text.isdecimal():
        number = int(text)
        while number >= _YEAR_3000:
            number //= 1000
        return unix_date(number)
    with suppress(ValueError, OverflowError, OSError):
        return unix_date(int(datetime.fromisoformat(text).timestamp()))
    return None
