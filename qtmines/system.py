"""The operating system. Each choice that depends on it asks here, so a test can set `name`."""

import importlib
import sys

name = sys.platform


def is_macos() -> bool:
    return name == "darwin"


def is_windows() -> bool:
    return name == "win32"


def is_linux() -> bool:
    return name == "linux"


def list_separator() -> str | None:
    """What Excel splits a CSV file on. Only Windows has a setting for it."""
    if not is_windows():
        return None
    separator = _windows_setting(r"Control Panel\International", "sList")
    return separator if len(separator) == 1 and separator not in '"\r\n' else None


def _windows_setting(key: str, value: str) -> str:
    winreg = importlib.import_module("winreg")
    try:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, key) as opened:
            return str(winreg.QueryValueEx(opened, value)[0])
    except OSError:
        return ""
