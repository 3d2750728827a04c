"""Qt aborts under wine 8 when it asks Windows for its theme. On Windows itself this does nothing.

It is a PyInstaller runtime hook, and a pytest plugin for the suite under wine.
"""

import ctypes
import sys

if sys.platform == "win32" and hasattr(ctypes.WinDLL("ntdll"), "wine_get_version"):
    from PySide6.QtGui import QGuiApplication

    QGuiApplication.setDesktopSettingsAware(False)
