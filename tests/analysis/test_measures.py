import pytest

from qtmines.analysis.measures import COUNTED, MEASURES, Shown, shown_in
from qtmines.analysis.report import report_on
from qtmines.engine.moves import Flag, Open
from qtmines.formats.opening import open_path
from qtmines.storage.history.store import ORDERS, History, measure_sql
from tests.games import add_game, scripted
from tests.needs import need_shared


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


@pytest.mark.parametrize(
    ("name", "zini", "stnb", "rqp", "path"),
    [("g10.rmv", 103, 23.7019, 72.7920, 491.3), ("g20.avf", 129, 131.5126, 10.5131, 629.9)],
)
def test_real_games_have_the_measures_of_ms_toollib(name, zini, stnb, rqp, path):
    found = report_on(open_path(need_shared(f"real-games/replays/{name}"))).measures
    assert [found[key] for key in ("zini", "stnb", "rqp")] == pytest.approx([zini, stnb, rqp], 1e-5)
    assert 0.8 * path < found["path"] <= path  # It sees every pixel of the way.


def test_a_game_with_no_pointer_has_the_path_of_its_clicks():
    moves = (0, Open(0, 0)), (100, Open(-1, -1)), (2000, Open(3, 4))
    found = report_on(scripted(".*.. **.. .... ..** ..*.", *moves)).measures
    assert (found["path"], found["flagless"], found["stnb"], found["rqp"]) == (5, True, None, 2)


def test_a_counter_that_may_show_in_a_ranked_game_is_the_same_on_any_layout():
    moves = (0, Open(0, 0)), (300, Flag(1, 0)), (500, Open(0, 0))
    first, second = (
        report_on(scripted(drawing, *moves)).measures for drawing in (".*.*....", ".*..*..*")
    )
    differing = {key for key in MEASURES if first[key] != second[key]}
    assert {"bbbv", "zini"} <= differing
    harmless = {row.key for row in shown_in(Shown.LIVE) if not row.tells_layout}
    assert harmless.isdisjoint(differing)
    assert harmless == {
        *("time_ms", "clicks", "left", "right", "chord", "wasted", "clicks_per_s", "path")
    }
