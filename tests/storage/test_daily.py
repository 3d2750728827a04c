import shutil
from dataclasses import replace
from datetime import date
from uuid import uuid4

import pytest

from qtmines.analysis.report import report_on
from qtmines.engine.moves import Explain
from qtmines.formats import game_log
from qtmines.formats.history_csv import write_csv
from qtmines.formats.opening import as_race
from qtmines.formats.problem import Problem
from qtmines.formats.report_json import entry_json
from qtmines.play.record import Origin, TimedMove
from qtmines.storage.history.daily import current_streak, daily_results
from qtmines.storage.history.records import standing
from qtmines.storage.history.store import VERSION, History
from qtmines.storage.history.summary import summary
from qtmines.storage.saved_games import load_game, look_for_games
from qtmines.training.daily_board import daily_record
from tests.games import cleared
from tests.paths import SAMPLES
from tests.storage.histories import sql, use

MONDAY = date(2025, 6, 9)
RACED_MS = 19600


@pytest.fixture
def history(tmp_path):
    return History(tmp_path)


def file(history, record):
    history.add(uuid4().hex, record.played_at, record, report_on(record))
    return record


def play(history, day, gap_ms=1000, clicks=None):
    return file(history, cleared(daily_record(date.fromisoformat(day)), gap_ms, clicks))


def streak(history, today):
    return current_streak(daily_results(history), date.fromisoformat(today))


def test_the_result_is_the_first_win_with_the_tries_before_it(history):
    play(history, "2025-06-09", clicks=2)
    assert daily_results(history)[MONDAY][1:3] == (1, False)
    first = play(history, "2025-06-09", gap_ms=2000)
    play(history, "2025-06-09", gap_ms=10)
    assert daily_results(history)[MONDAY][1:4] == (2, True, first.elapsed_ms)


def test_a_streak_lasts_until_a_day_is_missed_and_is_not_mended(history, wall_clock):
    for day in ("2028-02-28", "2028-02-29", "2028-03-01"):
        wall_clock.set(f"{day} 08:00")
        play(history, day)
    assert [streak(history, f"2028-03-0{day}") for day in (1, 2, 3)] == [3, 3, 0]
    wall_clock.set("2028-03-03 08:00")
    play(history, "2028-03-02")
    play(history, "2028-03-03")
    assert streak(history, "2028-03-03") == 1


@pytest.mark.parametrize("change", ["2027-03-28", "2027-10-31"], ids=["23 hours", "25 hours"])
def test_summer_time_costs_no_day(history, wall_clock, change):
    wall_clock.move_to("CET-1CEST,M3.5.0,M10.5.0/3")
    before = date.fromordinal(date.fromisoformat(change).toordinal() - 1).isoformat()
    for day, time in ((before, "00:01"), (change, "23:59")):
        wall_clock.set(f"{day} {time}")
        play(history, day)
    assert streak(history, change) == 2


def test_a_clock_that_was_set_back_changes_no_result(history, wall_clock):
    for day in ("2025-06-09", "2025-06-10", "2025-06-11"):
        wall_clock.set(f"{day} 12:00")
        play(history, day)
    results = daily_results(history)
    wall_clock.set("2025-06-09 06:00")
    play(history, "2025-06-09", gap_ms=1)
    assert daily_results(history) == results
    assert streak(history, "2025-06-09") == 3


def test_an_imported_daily_board_is_not_the_players(history):
    file(history, replace(cleared(daily_record(MONDAY)), origin=Origin.IMPORT))
    assert daily_results(history) == {}
    assert history.entries()[0].report.practice


@pytest.mark.parametrize("is_helped", [False, True])
def test_contests_leave_the_ordinary_records_alone(history, is_helped):
    daily = cleared(daily_record(MONDAY))
    for record in (daily, cleared(as_race(daily).new_record())):
        record.moves[1:1] = [TimedMove(0, Explain(0, 0))] * is_helped
        file(history, record)
        assert standing(history, report_on(record)) is None
    found = summary(history, [])
    assert (found.games, found.wins, found.streak, found.best, found.practice) == (0, 0, 0, [], 2)
    assert daily_results(history)[MONDAY].helped == is_helped


@pytest.mark.parametrize("change", ["daily = '2025-02-30'", "daily = 7", "late = 5"])
def test_a_damaged_date_is_put_right_from_the_log(history, change):
    play(history, "2025-06-09")
    results = daily_results(history)
    sql(history.path, f"UPDATE games SET {change}")
    assert use(history, daily_results)[0] == results


@pytest.mark.parametrize("version", [1, 2])
def test_a_released_history_takes_a_daily_board_and_keeps_its_games(history, version):
    shutil.copyfile(SAMPLES / f"data-v{version}/history.sqlite", history.path)
    before = history.examine()
    assert daily_results(history) == {}
    play(history, "2025-06-09")
    assert sql(history.path, "PRAGMA user_version") == [(VERSION,)]
    assert [entry for entry in history.examine() if not entry.report.daily] == before
    assert list(daily_results(history)) == [MONDAY]


def test_the_fifth_version_opens(history, tmp_path):
    shutil.copytree(SAMPLES / "data-v5", tmp_path, dirs_exist_ok=True)
    entries = history.examine()
    assert [
        tuple(map(entry_json(each).get, ("result", "daily", "race_ms"))) for each in entries
    ] == [
        ("lost", "2026-12-28", None),
        ("won", "2026-12-28", None),
        ("won", "2026-12-21", None),
        ("won", None, RACED_MS),
    ]
    assert [result.is_late for result in daily_results(history).values()] == [True, False]
    assert write_csv(entries).splitlines()[-1].split(",")[31] == str(RACED_MS)
    [saved] = look_for_games(tmp_path, pytest.fail)
    journal, record = load_game(saved.path, pytest.fail)
    journal.close()
    assert saved.game.rival == record.rival == history.record(entries[-1].id).rival


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("daily", {"date": "2025-02-30", "is_late": False}),
        ("daily", {"date": "1066-01-01", "is_late": False}),
        ("daily", "2025-06-09"),
        ("rival", {"name": "", "time_ms": 5, "has_won": True, "pace": [[9, 1]], "moves": []}),
        ("rival", {"name": "", "time_ms": 5, "has_won": True, "pace": [[1, 0]], "moves": []}),
        ("rival", []),
        ("start", None),
    ],
)
def test_a_wrong_field_of_a_contest_is_named(field, value):
    log = game_log.load(game_log.write_log(daily_record(MONDAY)))
    with pytest.raises(Problem, match=f"“{field}”"):
        game_log.record_from(log | {field: value})
