"""Waits that have a time limit, and that say what they waited for when it runs out."""

import time

from PySide6.QtCore import QCoreApplication, QEventLoop, QTimer

PATIENCE_S = 60


def wait_for(probe, what, between=None):
    """Call `probe` until it gives something true, and return that.

    `what` is a text, or a function that gives one when the time is up. `between` is called between
    two tries. By default the pause grows with the wait, since many a probe starts a process.
    """
    began = time.monotonic()
    while not (found := probe()):
        if (waited := time.monotonic() - began) > PATIENCE_S:
            raise TimeoutError(f"waited {PATIENCE_S} s for {what() if callable(what) else what}")
        if between:
            between()
        else:
            time.sleep(min(0.005 + waited / 5, 0.1))
    return found


def wait_in_event_loop(probe, what):
    """Do as `wait_for` does, while Qt delivers its events."""

    def deliver_events():
        QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)

    waker = QTimer(interval=10)  # What `probe` looks at may change without an event.
    waker.start()
    try:
        return wait_for(probe, what, deliver_events)
    finally:
        waker.stop()
