"""Gives the tests, and each program that they start, the same environment on every machine."""

import os
import sys
import time

_DESKTOP_VARIABLES = (
    *("QT_", "LC_", "LANGUAGE", "GTK_", "GDK_", "KDE_", "GNOME_", "DESKTOP_SESSION"),
    *("XDG_CURRENT_DESKTOP", "XDG_SESSION_", "FONTCONFIG_SYSROOT", "FREETYPE_", "FC_"),
)
"""The beginnings of the names that carry a desktop's language, scale factor and theme."""


def make_uniform():
    for name in [name for name in os.environ if name.startswith(_DESKTOP_VARIABLES)]:
        if name != "QT_QPA_FONTDIR":  # `fonts.install` sets it.
            del os.environ[name]
    os.environ |= {
        "QT_QPA_PLATFORM": "offscreen",
        "PULSE_SERVER": "unix:/nonexistent",  # Keeps the tests off the user's speakers.
        "LANG": "C.UTF-8",
        "LC_ALL": "C.UTF-8",
    }
    if hasattr(time, "tzset"):
        os.environ["TZ"] = "TST+3"  # Not UTC, so that a mix-up of the two shows.
        time.tzset()
    # Without cached bytecode, each of hundreds of processes would compile the game again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False
