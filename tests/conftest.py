import gc
import os
import time
from datetime import datetime
from pathlib import Path

import hypothesis
import pytest

from tests import environment, fonts, shares
from tests.clocks import FakeClock, WallClock


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="run the long tests in full")


def pytest_configure(config):
    shares.is_full_run = config.getoption("--all")
    environment.make_uniform()
    if not hasattr(config, "workerinput"):  # The workers inherit the fonts of the first process.
        config.add_cleanup(fonts.install().cleanup)
    hypothesis.settings.register_profile(
        "seeded",
        derandomize=True,
        database=None,
        deadline=None,
        max_examples=shares.amount(quick=20, full=100),
        suppress_health_check=[hypothesis.HealthCheck.too_slow],
    )
    hypothesis.settings.load_profile("seeded")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """Take a worker for each core, and one more because some tests only wait for a sound.

    A single file runs without workers, as the checks of the installers must.
    """
    is_one_file = len(config.args) == 1 and Path(config.args[0].partition("::")[0]).is_file()
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return 0 if is_one_file else cores + 1


def pytest_collection_modifyitems(config, items):
    if not shares.is_full_run:
        left_out = [item for item in items if item.get_closest_marker("full_run_only")]
        config.hook.pytest_deselected(items=left_out)
        items[:] = [item for item in items if item not in left_out]


def pytest_collection_finish():
    gc.set_threshold(20_000)  # Fewer collections of garbage, each of which looks through much.


@pytest.fixture(autouse=True)
def same_day(monkeypatch):
    """Begin each test at noon on 11 June 2025. The calendar runs on from there."""
    real_ns = time.time_ns
    offset_ns = int(datetime(2025, 6, 11, 12).timestamp()) * 10**9 - real_ns()
    monkeypatch.setattr(time, "time_ns", lambda: real_ns() + offset_ns)
    monkeypatch.setattr(time, "time", lambda: time.time_ns() / 10**9)


@pytest.fixture
def wall_clock(same_day):
    with pytest.MonkeyPatch.context() as patch:
        yield WallClock(patch)
    if hasattr(time, "tzset"):
        time.tzset()


@pytest.fixture
def clock():
    return FakeClock()


@pytest.fixture(scope="session")
def qapp_args():
    return ["qtmines", "-style", "Fusion"]


@pytest.fixture(scope="session")
def qapp(qapp):
    fonts.use_in(qapp)
    return qapp
