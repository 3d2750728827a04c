"""Says which operating system this is. All code asks here, so that a test can set `name`."""

import importlib
import sys

name = sys.platform
_SM_DIGITIZER, _INTEGRATED_TOUCH = 94, 1


def is_macos() -> bool:
    return name == "darwin"


def is_windows() -> bool:
    return name == "win32"


def is_linux() -> bool:
    return name == "linux"


def has_windows_touch_screen() -> bool:
    """Say whether this is Windows, on a computer with a touch screen of its own."""
    if not is_windows():
        return False
    user32 = importlib.import_module("ctypes").windll.user32
    return bool(user32.GetSystemMetrics(_SM_DIGITIZER) & _INTEGRATED_TOUCH)


def list_separator() -> str | None:
    """Return the character that Excel splits CSV files on, if Windows has a setting for it."""
    if not is_windows():
        return None
    winreg = importlib.import_module("winreg")
    try:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, r"Control Panel\International") as key:
            separator = str(winreg.QueryValueEx(key, "sList")[0])
    except OSError:
        return None
    return separator if len(separator) == 1 and separator not in '"\r\n' else None
