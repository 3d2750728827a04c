"""What comes of reading a file of another program."""

from collections import namedtuple
from contextlib import suppress

import pytest

from qtmines.analysis.measures import measure
from qtmines.formats.foreign import read_foreign
from qtmines.formats.problem import Problem
from qtmines.play.session import replayed

Stated = namedtuple("Stated", "result time_ms bbbv solved_bbbv clicks")


def measures(record):
    found = measure(record, replayed(record))
    return Stated(found.result, found.time_ms, found.bbbv, found.solved_bbbv, found.clicks)


def refusal(data, suffix=""):
    with pytest.raises(Problem) as caught:
        read_foreign(data, suffix)
    return str(caught.value)


def survive(data, suffix):
    with suppress(Problem):
        found = read_foreign(data, suffix)
        if hasattr(found, "moves"):
            assert replayed(found).first_cell == found.start
