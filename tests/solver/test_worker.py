import os
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from threading import Event

import pytest

from qtmines.worker import Worker, WorkerClosed, WorkerLost
from tests.programs import Running
from tests.waiting import wait_for


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.close()


def test_work_runs_in_one_other_process_and_its_errors_come_back(worker):
    assert worker.call(os.getpid) == worker.call(os.getpid) != os.getpid()
    with pytest.raises(ZeroDivisionError):
        worker.call(partial(divmod, 1, 0))


@pytest.mark.skipif(sys.platform == "win32", reason="It reads the priority as Unix does.")
def test_a_worker_that_gives_way_has_the_lowest_priority(worker):
    lowly = Worker(gives_way=True)
    lowly.warm()  # On a busy machine, it would take very long to answer a call.
    assert os.getpriority(os.PRIO_PROCESS, lowly.process.pid) == 19
    assert worker.call(partial(os.nice, 0)) == os.nice(0)
    lowly.close()


def test_after_the_worker_dies_the_next_request_works(worker):
    with pytest.raises(WorkerLost):
        worker.call(partial(os._exit, 1))
    first = worker.call(os.getpid)
    worker.process.kill()
    assert worker.call(os.getpid) != first


def test_cancelling_stops_the_work(worker):
    cancelled = Event()
    with ThreadPoolExecutor(1) as pool:
        endless = pool.submit(worker.call, partial(time.sleep, 600), cancelled)
        wait_for(lambda: worker.process, "the worker")
        worker.cancel(cancelled)
        assert isinstance(endless.exception(30), WorkerLost)
    assert worker.call(partial(abs, -1)) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_busy_worker_ends_when_the_game_is_killed():
    script = (
        "import functools, os; from qtmines.worker import Worker; w = Worker();"
        "print(w.call(os.getpid), flush=True); w.call(functools.partial(exec, 'while True: pass'))"
    )
    with Running(sys.executable, "-c", script) as game:
        status = Path("/proc", game.read_line("the worker's id"), "stat")
        wait_for(lambda: ") R " in status.read_text(), "the worker to be busy")

    def has_ended():
        try:
            return ") Z " in status.read_text()
        except OSError:
            return True

    assert wait_for(has_ended, "the worker to end")


def test_a_newer_question_ends_an_older_one_which_then_begins_again(tmp_path):
    worker, started, go = Worker(newest_first=True), tmp_path / "started", tmp_path / "go"
    script = f"import pathlib; pathlib.Path({str(started)!r}).touch()\n"
    script += f"while not pathlib.Path({str(go)!r}).exists(): pass"
    with ThreadPoolExecutor(1) as pool:
        older = pool.submit(worker.call, partial(exec, script, {}))
        wait_for(started.exists, "the older question")
        assert worker.call(partial(abs, -1)) == 1
        assert not older.done()
        go.touch()
        assert older.result(30) is None
    worker.close()


@pytest.mark.skipif(sys.platform == "win32", reason="has no SIGSTOP")
def test_a_stuck_worker_is_replaced(worker):
    first = worker.call(os.getpid)
    worker.process.send_signal(signal.SIGSTOP)
    assert worker.call(os.getpid) != first


@pytest.mark.skipif(sys.platform == "win32", reason="has no fork")
def test_a_call_ends_though_another_process_keeps_the_pipes_open(worker, tmp_path):
    held, cancelled = tmp_path / "held", Event()
    script = f"import os, time; os.fork() or os.mkdir({str(held)!r})\n"
    script += f"while not os.path.exists({str(tmp_path / 'go')!r}): time.sleep(0.01)\nos._exit(0)"
    with ThreadPoolExecutor(1) as pool:
        try:
            endless = pool.submit(worker.call, partial(exec, script, {}), cancelled)
            wait_for(held.exists, "the other process")
            worker.cancel(cancelled)
            assert isinstance(endless.exception(10), WorkerLost)
            assert worker.call(partial(abs, -1)) == 1
        finally:
            (tmp_path / "go").touch()


def test_closing_ends_the_work_and_gives_no_answer(worker):
    with ThreadPoolExecutor(1) as pool:
        endless = pool.submit(worker.call, partial(time.sleep, 600))
        wait_for(lambda: worker.process, "the worker")
        worker.close()
        assert isinstance(endless.exception(30), WorkerClosed)
