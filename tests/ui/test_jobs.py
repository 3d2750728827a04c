from tests.programs import python

LATE_JOB = """
import atexit
atexit.register(lambda: tell("done"))  # This runs after PySide's own clean-up.

from PySide6.QtCore import QCoreApplication
from qtmines.ui.base.jobs import later

tell = later(QCoreApplication(), print)
"""


def test_a_job_that_ends_after_qt_has_shut_down_prints_nothing():
    done = python(LATE_JOB)
    assert done.stderr == ""
    assert done.returncode == 0
