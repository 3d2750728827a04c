import pytest

from qtmines.analysis.measures import COUNTED, MEASURES, Shown, shown_in
from qtmines.storage.history.store import ORDERS, History, measure_sql
from tests.games import add_game


@pytest.fixture
def history(tmp_path):
    history = History(tmp_path)
    for how, time_ms in [("won", 4000), ("flagged", 700), ("lost", 1234), ("won", 0)]:
        add_game(history, how, time_ms)
    return history


def test_ratios_come_from_the_counts(history):
    _, flagged, lost, instant = (entry.report.measures for entry in history.entries())
    assert flagged["efficiency"] == 2 / 3
    assert lost["bbbv_per_s"] == 1000 / 1234
    assert lost["paced_ms"] == 2468
    assert instant["bbbv_per_s"] is None
    assert instant["paced_ms"] is None


@pytest.mark.parametrize("key", MEASURES)
def test_sql_and_python_agree(history, key):
    with history.connect() as database:
        rows = database.execute(f"SELECT {measure_sql(key)} FROM games ORDER BY id").fetchall()
    assert rows == [(entry.report.measures[key],) for entry in history.entries()]


def test_every_listed_measure_sorts(history):
    keys = [row.key for row in shown_in(Shown.LIST)]
    assert set(keys) < set(ORDERS)
    for key in keys:
        values = [entry.report.measures[key] or 0 for entry in history.entries(key, True)]
        assert values == sorted(values, reverse=True)


def test_a_measure_is_null_without_a_column_that_it_needs(history):
    columns = {row.key for row in COUNTED} - {"clicks"}
    with history.connect() as database:
        for key in ("clicks", "efficiency"):
            sql = MEASURES[key].sql(columns)
            rows = database.execute(f"SELECT {sql} FROM games ORDER BY {sql} DESC").fetchall()
            assert rows == [(None,)] * 4
