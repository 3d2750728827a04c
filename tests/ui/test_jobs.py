from tests.programs import python
from tests.shares import amount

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


BUSY_JOBS = """
from threading import Thread
from PySide6.QtCore import QCoreApplication
from qtmines.ui.base.jobs import later
app = QCoreApplication()
post = later(app, print)
def answer_without_end():
    while True:
        post(None)
for _ in range(4):
    Thread(target=answer_without_end, daemon=True).start()
"""


def test_jobs_that_end_while_qt_shuts_down_do_not_crash_it():
    """It is a race. Without the guard, about one run in six crashes."""
    for _ in range(amount(quick=2, full=30)):
        assert python(BUSY_JOBS).returncode == 0
