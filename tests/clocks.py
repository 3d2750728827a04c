"""Clocks that the tests move by hand."""

import time
from datetime import datetime

import pytest


class FakeClock:
    def __init__(self):
        self.ms = 1_000_000

    def __call__(self):
        return self.ms


class WallClock:
    """Sets the machine's date, time and time zone, as the game sees them."""

    def __init__(self, monkeypatch):
        self._patch = monkeypatch

    def set(self, text):
        """Go to a time such as `2025-06-11 23:59`, which is local unless it names an offset."""
        offset_ns = int(datetime.fromisoformat(text).timestamp()) * 10**9 - time.monotonic_ns()
        self._patch.setattr(time, "time_ns", lambda: time.monotonic_ns() + offset_ns)

    def move_to(self, zone):
        """Change the time zone to one in the POSIX form, such as `JST-9`."""
        if not hasattr(time, "tzset"):
            pytest.skip("the time zone cannot be changed on this system")
        self._patch.setenv("TZ", zone)
        time.tzset()
