import sys

import pytest

from qtmines.children import start_child
from tests.waiting import PATIENCE_S

_PRINT_STARTUP_FLAGS = """
import ctypes
startup = (ctypes.c_uint32 * 26)()
ctypes.windll.kernel32.GetStartupInfoW(startup)
print(startup[15])  # This is dwFlags, on a 64-bit system.
"""


@pytest.mark.skipif(sys.platform != "win32", reason="Only Windows has a busy pointer to turn off.")
def test_a_child_is_started_without_the_busy_pointer():
    child = start_child([sys.executable, "-c", _PRINT_STARTUP_FLAGS], {})
    printed, _ = child.communicate(timeout=PATIENCE_S)
    assert int(printed) & 0x80
