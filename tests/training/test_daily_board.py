"""A date keeps its board for ever. The digests here are frozen: never change one."""

import hashlib
from datetime import date

import pytest

from qtmines.engine.daily import FIRST_DAY, LAST_DAY
from qtmines.training.daily_board import daily_board
from tests.shares import share
from tests.solver.checker import Checker

DIGESTS = {
    2026: "017db113afd5eb00",
    2027: "fd621a88b759b1d1",
    2028: "41c9111d3166a7c5",
    2029: "d55988f876d89e59",
    2030: "1caf5c75d45e4916",
    2031: "3af50a17a316c28c",
    2032: "fe79b4c8750506ef",
    2033: "822584e55faf6114",
    2034: "692307039bf69357",
    2035: "b01d963a775549ef",
}
WEEK = [
    (9, 9, 12, "easy"),
    (12, 12, 24, "medium"),
    (16, 16, 40, "medium"),
    (16, 16, 50, "hard"),
    (20, 16, 66, "hard"),
    (30, 16, 99, "hard"),
    (30, 16, 99, "easy"),
]


def boards(first, last, step=1):
    days = map(date.fromordinal, range(first.toordinal(), last.toordinal() + 1, step))
    return {day: daily_board(day) for day in days}


def digest(by_day):
    found = hashlib.sha256()
    for day, (layout, start, *_) in by_day.items():
        found.update(f"{day} {layout.size.width}x{layout.size.height} {start} ".encode())
        found.update(layout.mask)
    return found.hexdigest()[:16]


@pytest.mark.parametrize("year", share(DIGESTS, 1))
def test_a_year_keeps_its_boards_and_logic_clears_each(year):
    by_day = boards(date(year, 1, 1), date(year, 12, 31))
    assert digest(by_day) == DIGESTS[year]
    for day, (layout, start, _, logic) in share(by_day.items(), 14):
        assert (layout.size.width, layout.size.height, layout.mines, logic) == WEEK[day.weekday()]
        assert Checker(layout, start).grade() == logic, day


def test_days_from_all_the_years_keep_their_boards():
    assert digest(boards(FIRST_DAY, LAST_DAY, step=199)) == "dd9a0bd612306d35"
