from datetime import date

import pytest

from qtmines.formats.problem import Problem
from qtmines.formats.text_board import read_layout
from qtmines.formats.values import parse_day
from qtmines.training.daily_board import daily_board
from tests.programs import cli, json_lines, refusal
from tests.shares import share


def test_each_day_has_the_keys_of_generate_and_its_date():
    days = json_lines("daily", "--date", "2028-02-28", "--count", 3)
    assert [day.pop("date") for day in days] == ["2028-02-28", "2028-02-29", "2028-03-01"]
    tuesday = ("--size", "12x12", "--mines", 24, "--logic", "medium", "--seed", 20280229)
    assert json_lines("generate", *tuesday) == [days[1]]


def test_without_a_date_it_prints_the_layout_of_the_day_that_it_names():
    printed = cli("daily").stdout
    day = date.fromisoformat(printed.splitlines()[0].split()[-1])
    assert read_layout(printed) == daily_board(day).layout


@pytest.mark.parametrize(
    ("flags", "cause"),
    share(
        [
            (("--date", "2027-02-29"), "“2027-02-29” is not a date"),
            (("--date", "2100-01-01"), "the years are 2000 to 2099"),
            (("--date", "2099-12-30", "--count", 3), "--count must be 1 to 2"),
        ],
        1,
    ),
)
def test_a_bad_date_gets_one_line_and_no_board(flags, cause):
    done = cli("daily", *flags)
    assert cause in refusal(done)
    assert done.stdout == ""


@pytest.mark.parametrize("text", ["2026-01-05", " 2026-1-5\n", "2026/01/05", "20260105"])
def test_a_date_is_read_as_people_type_it(text):
    assert parse_day(text) == date(2026, 1, 5)


@pytest.mark.parametrize("text", ["", "today", "05-01-2026", "2026-13-01", "0000-01-01", "9" * 999])
def test_what_is_no_date_is_refused(text):
    with pytest.raises(Problem, match="is not a date"):
        parse_day(text)


@pytest.mark.parametrize("text", ["1999-12-31", "2100-01-01", "9999-12-31"])
def test_a_date_outside_the_years_is_refused(text):
    with pytest.raises(Problem, match=f"no daily board for {text}"):
        parse_day(text)
