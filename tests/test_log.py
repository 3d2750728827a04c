"""What reaches qtmines.log, from real threads and processes."""

import logging
import os
import signal
import sys
import threading
import time
from functools import partial

import pytest
from PySide6.QtWidgets import QMessageBox, QWidget

from qtmines.log import MAX_BYTES, log_to
from qtmines.ui import startup
from qtmines.ui.base.jobs import Jobs
from qtmines.ui.features.sound.speakers import Speakers
from qtmines.ui.window.crash import CrashReporter
from qtmines.worker import Worker, WorkerLost
from tests.programs import python
from tests.waiting import PATIENCE_S, wait_for, wait_in_event_loop

unix_only = pytest.mark.skipif(sys.platform == "win32", reason="It sends a signal.")


@pytest.fixture(autouse=True)
def logged(tmp_path, monkeypatch):
    """Log to the test's folder, and return a function that reads the log."""
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    monkeypatch.setattr(logging.getLogger("qtmines"), "handlers", [])
    monkeypatch.setattr(logging.getLogger("qtmines"), "propagate", False)  # Not to pytest.
    log_to(tmp_path)
    path = tmp_path / "qtmines.log"
    return lambda: path.read_text(encoding="utf-8") if path.exists() else ""


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.close()


@pytest.fixture
def speakers(qapp, tmp_path, monkeypatch):
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/absent")
    speakers = Speakers(qapp)
    yield speakers
    speakers.close()
    speakers.deleteLater()


@pytest.fixture
def crash_box(qtbot):
    """Return a function that lets some work fail in a job, and returns the box's text."""
    window = QWidget()
    qtbot.addWidget(window)

    def fail(folder, work):
        CrashReporter(window, folder).install()
        Jobs(window).run(work, print)
        deadline = time.monotonic() + PATIENCE_S
        # In a real event loop: PySide6 6.9 raises the exception again from processEvents().
        while not window.findChild(QMessageBox) and time.monotonic() < deadline:
            qtbot.wait(10)
        return window.findChild(QMessageBox).text()

    return fail


def test_the_log_keeps_the_newest_records_in_two_files_of_a_limited_size(tmp_path, logged):
    for number in range(40):
        logging.getLogger("qtmines.test").warning("record %s %s", number, "x" * 2 * MAX_BYTES)
    sizes = {path.name: path.stat().st_size for path in tmp_path.iterdir()}
    assert sizes.keys() == {"qtmines.log", "qtmines.log.1"}
    assert max(sizes.values()) <= MAX_BYTES
    assert "record 39 " in logged()


def test_the_folder_is_made_for_the_first_record_and_not_before(tmp_path):
    log_to(tmp_path / "new")
    assert not (tmp_path / "new").exists()
    logging.getLogger("qtmines.test").warning("Mine\udcff\u2691")
    text = (tmp_path / "new/qtmines.log").read_text(encoding="utf-8")
    assert text.endswith("qtmines.test: Mine\\udcff\u2691\n")


@pytest.mark.parametrize("folder", ["file/data", "."])
def test_a_log_that_cannot_be_written_stops_nothing_and_prints_nothing(tmp_path, folder):
    (tmp_path / "file").touch()
    (tmp_path / "qtmines.log").mkdir()
    script = "import logging, pathlib, sys; from qtmines.log import log_to;"
    script += "log_to(pathlib.Path(sys.argv[1])); logging.getLogger('qtmines').error('lost')"
    done = python(script, tmp_path / folder)
    assert (done.returncode, done.stderr) == (0, "")


def test_an_exception_that_ends_a_thread_is_logged(logged):
    threading.Thread(target=lambda: 1 / 0).start()
    wait_for(lambda: "ZeroDivisionError" in logged(), "the exception in the log")


@pytest.mark.qt_no_exception_capture
def test_an_exception_of_the_worker_is_shown_and_logged_with_its_traceback(
    tmp_path, logged, worker, crash_box
):
    text = crash_box(tmp_path, partial(worker.call, partial(exec, "def deep(): 1/0\ndeep()", {})))
    assert "ZeroDivisionError" in text
    assert f"The details are in {tmp_path / 'qtmines.log'}." in text
    assert "line 1, in deep" in logged()


@pytest.mark.qt_no_exception_capture
def test_the_crash_box_says_when_the_log_cannot_be_written(tmp_path, crash_box):
    (tmp_path / "qtmines.log").mkdir()
    assert "could not be written" in crash_box(tmp_path, lambda: 1 / 0)


def test_a_worker_that_writes_more_than_its_pipe_holds_is_logged_and_answers(logged, worker):
    script = "import sys; sys.stderr.buffer.write((b'x' * 999 + b'\\n') * 200 + b'last \\xff\\n')"
    worker.call(partial(exec, f"{script}; sys.stderr.flush()", {}))
    wait_for(lambda: "The worker wrote: last \ufffd" in logged(), "the last line in the log")


def test_a_worker_that_dies_is_logged_with_its_last_words(logged, worker):
    with pytest.raises(WorkerLost):
        worker.call(partial(sys.exit, "farewell"))
    assert "The worker was lost." in logged()
    wait_for(lambda: "farewell" in logged(), "the last words in the log")


@unix_only
def test_a_worker_that_is_stuck_is_logged(logged, worker):
    worker.call(os.getpid)
    worker.process.send_signal(signal.SIGSTOP)
    worker.call(os.getpid)
    assert "The worker fell silent." in logged()


def test_processes_that_cannot_start_are_logged(logged, worker, speakers, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "absent"))
    with pytest.raises(WorkerLost):
        worker.call(os.getpid)
    assert "The worker cannot start" in logged()
    speakers.start()
    wait_in_event_loop(lambda: "The audio process failed" in logged(), "the failure in the log")


def test_a_cancelled_call_is_not_logged(logged, worker):
    cancelled = threading.Event()
    threading.Timer(0.3, worker.cancel, [cancelled]).start()
    with pytest.raises(WorkerLost):
        worker.call(partial(exec, "import time; time.sleep(600)", {}), cancelled)
    assert logged() == ""


def test_without_a_log_a_lost_worker_prints_nothing():
    script = "import functools, os, sys; from qtmines.worker import Worker, WorkerLost\n"
    script += "try: Worker().call(functools.partial(sys.exit, 'farewell'))\n"
    script += "except WorkerLost: print(Worker().call(functools.partial(abs, -1)))"
    done = python(script)
    assert (done.returncode, done.stdout, done.stderr) == (0, "1\n", "")


def test_the_audio_process_s_complaint_is_logged_once(logged, speakers, tmp_path, monkeypatch):
    (tmp_path / "wave.py").write_text("raise ImportError('libpulse is missing')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    for _ in range(2):
        speakers.start()
        wait_in_event_loop(lambda: speakers.process is None, "the audio process to end")
    assert logged().count("libpulse is missing") == 1


@unix_only
def test_an_audio_process_that_dies_is_logged_but_not_one_that_is_replaced(logged, speakers):
    speakers.start()
    wait_in_event_loop(lambda: speakers.state, "the audio process to report")
    first = speakers.process.pid
    speakers.set_music(0.5)
    wait_in_event_loop(lambda: speakers.process and speakers.process.pid != first, "a new process")
    assert logged() == ""
    os.kill(speakers.process.pid, signal.SIGKILL)
    wait_in_event_loop(lambda: "The audio process failed" in logged(), "the death in the log")


def test_a_failed_start_is_logged(logged, capsys):
    assert startup.fail(ValueError("no window")) == 1
    assert "ValueError: no window" in logged()
    assert "ValueError: no window" in capsys.readouterr().err
