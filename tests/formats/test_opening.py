"""Files are opened in a worker process, so the call, its result and its Problem must pickle."""

from contextlib import closing
from functools import partial

import pytest

from qtmines.formats.opening import open_path, open_text
from qtmines.formats.problem import Problem
from qtmines.worker import Worker
from tests.paths import SAMPLES


@pytest.fixture(scope="module")
def worker():
    with closing(Worker()) as worker:
        yield worker


@pytest.mark.parametrize("name", ["replay-v1.qtmines", "code-v1.txt", "layout.txt"])
def test_a_worker_opens_a_file(worker, name):
    assert worker.call(partial(open_path, SAMPLES / name)) == open_path(SAMPLES / name)


def test_a_worker_opens_a_position(worker):
    assert worker.call(partial(open_text, "mines: 1\n1F.")).rows() == ["1F."]


def test_a_problem_comes_back_from_a_worker_with_its_values(worker):
    with pytest.raises(Problem, match="Line 2: “X” is not a cell"):
        worker.call(partial(open_text, "*..\n.x."))
