import csv
import io
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from qtmines.analysis.report import report_on
from qtmines.formats.history_csv import write_csv
from qtmines.storage.database import Damaged
from qtmines.storage.history.records import Category, best_games
from qtmines.storage.history.selection import HERE, Selection
from qtmines.storage.history.statistics import choices, statistics
from qtmines.storage.history.store import History
from qtmines.storage.salvage.repair import readable_entries
from tests.games import add_game
from tests.paths import SAMPLES


def test_statistics_leave_restarts_and_practice_out(tmp_path):
    history = History(tmp_path)
    story = ["won", "won", "won", "lost", "won", "abandoned", "won", "hinted", "flagged"]
    for index, how in enumerate(story):
        add_game(history, how, 1000 * (10 - index % 4))
    [latest] = choices(history).kinds
    found = statistics(history, Selection(HERE, latest.kind), today=0)
    whole = found.whole
    assert whole.played == 7
    assert whole.won == 6
    assert whole.won_flagless == 5
    assert whole.restarts == 1
    assert whole.streak == 3
    assert whole.longest_streak == 3
    assert whole.best_speed == 0.25
    best, ranks = best_games(history, Selection(HERE), Category.TIME)
    assert [e.report.measures.time_ms // 1000 for e in best] == [8, 8, 9, 10, 10, 10]
    assert [ranks[e.id] for e in best] == [1, 2, 3, 4, 5, 6]
    assert len(best_games(history, Selection(HERE, flagless_wins=True), Category.TIME)[0]) == 5


def test_writers_at_once_lose_nothing(tmp_path):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda ms: add_game(History(tmp_path), "won", ms), range(1, 41)))
    times = [entry.report.measures.time_ms for entry in History(tmp_path).entries("time_ms")]
    assert times == list(range(1, 41))


def test_clearing_keeps_a_backup_that_is_a_whole_history(tmp_path):
    history = History(tmp_path)
    add_game(history, "won", 5)
    before = history.entries()
    backup = history.clear()
    assert history.entries() == []
    backup.replace(history.path)
    assert history.entries() == before != []


@pytest.mark.parametrize(("decimal_comma", "speed"), [(False, "0.500"), (True, "0,500")])
def test_csv_keeps_names_as_text(tmp_path, decimal_comma, speed):
    history = History(tmp_path)
    for name in ("=1+1", "<b>x</b>", 'a;"b",c', "1/2"):
        add_game(history, "won", 4000, name)
    text = write_csv(history.entries(), decimal_comma)
    rows = list(csv.DictReader(io.StringIO(text), delimiter=";" if decimal_comma else ","))
    assert [row["name"] for row in rows] == ["'=1+1", "<b>x</b>", 'a;"b",c', "'1/2"]
    assert rows[0]["bbbv_per_s"] == speed


def test_the_first_database_formats_open(tmp_path):
    shutil.copytree(SAMPLES / "data-v1", tmp_path, dirs_exist_ok=True)
    history = History(tmp_path)
    entries = history.entries()
    assert [(e.report.measures.result, e.abandoned) for e in entries] == [
        ("won", False),
        ("lost", False),
        ("lost", True),
    ]
    assert report_on(history.record(entries[0].id)) == readable_entries(history)[0][0].report
    add_game(history, "won", 1)
    assert len(choices(history).kinds) == 1


@pytest.mark.parametrize(
    "change", ["ended_at = 'x'", "ended_at = 1e15", "name = x'ff'", "clicks = -1"]
)
def test_a_wrong_value_is_damage(tmp_path, change):
    history = History(tmp_path)
    add_game(history, "won", 5)
    with history.connect(writing=True) as database:
        database.execute(f"UPDATE games SET {change}")
    with pytest.raises(Damaged):
        history.entries()
