import csv
import io
import json
import shutil
from dataclasses import replace
from uuid import uuid4

import pytest

from qtmines.analysis.report import report_on
from qtmines.engine.moves import Explain, Hint, Odds, Open, Share
from qtmines.engine.rules import Difficulty, Logic, Rules
from qtmines.formats.game_log import read_log, write_log
from qtmines.formats.history_csv import write_csv
from qtmines.formats.report_json import entry_json
from qtmines.play.record import Origin, Record, TimedMove
from qtmines.play.session import Session
from qtmines.storage.history import studying
from qtmines.storage.history.records import Category, best_games, best_time, standing
from qtmines.storage.history.selection import HERE, Result, Selection, Source
from qtmines.storage.history.statistics import statistics
from qtmines.storage.history.store import History
from qtmines.storage.history.summary import summary
from qtmines.storage.salvage.repair import readable_entries
from tests.boards import layout_from
from tests.paths import SAMPLES
from tests.storage.histories import first_version, sql

NOON = 1_800_000_000


def game(row, cells, time_ms=1000, **more):
    layout = layout_from(row)
    moves = [TimedMove(time_ms if n else 0, Open(x, 0)) for n, x in enumerate(cells)]
    board = layout.size, layout.mines
    return Record(
        Difficulty(*board),
        Rules(*board),
        layout=layout,
        moves=moves,
        elapsed_ms=moves[-1].at_ms,
        **more,
    )


def helped(record, kind):
    record.moves.insert(1, TimedMove(0, kind(0, 0)))
    return record


def file(history, record, ended_at=NOON):
    report = report_on(record)
    history.add(uuid4().hex, ended_at, record, report)
    return standing(history, report)


@pytest.fixture
def history(tmp_path):
    return History(tmp_path)


@pytest.mark.parametrize(("opened", "is_restart"), [(1, True), (2, True), (3, False)])
def test_a_restart_is_under_a_tenth_after_the_first_click(opened, is_restart):
    report = report_on(game(".*" * 20, range(0, 2 * opened, 2)))
    assert report.measures.bbbv == 20
    assert report.restart == is_restart


def test_the_three_periods(history):
    for number in range(130):
        cells = [1, 2] if number >= 80 else [1, 0]
        file(history, game("*..*", cells, 1000 + number), NOON + number)
    file(history, game("*..*", [1]), NOON + 200)
    found = statistics(history, Selection(HERE), today=NOON + 120)
    periods = found.today, found.latest, found.whole
    assert [(p.played, p.won, p.restarts) for p in periods] == [
        (10, 10, 1),
        (100, 50, 1),
        (130, 50, 1),
    ]
    assert found.today.mean_ms == 1124.5
    assert found.whole.best_ms == 1080
    assert found.whole.streak == 50
    early = Selection(HERE, dates=range(NOON, NOON + 81))
    assert statistics(history, early, NOON).whole.won == 1
    assert len(history.entries(selection=Selection(result=Result.LOST))) == 80


def test_records_go_by_the_chosen_logic_and_any_meets_them_all(history):
    def win(chosen, needed, time_ms):
        record = game("*..*", [1, 2], time_ms, no_guess=chosen)
        Session(record, lambda: 0).lay(record.layout, needed)
        assert json.loads(write_log(record))["no_guess"] == needed.value
        return file(history, read_log(write_log(record)))

    assert win("hard", Logic.HARD, 1000) == (1, 1, None, True, ())
    assert win("any", Logic.EASY, 2000) == (2, 2, 1000, False, ())
    assert win("easy", Logic.EASY, 3000) == (1, 1, None, False, ())
    assert [entry_json(entry)["no_guess"] for entry in history.entries()] == [
        "hard",
        "easy",
        "easy",
    ]


def test_a_win_by_the_first_click_counts_but_sets_no_time(history):
    record = game("...*", [0])
    assert file(history, record) is None
    assert best_time(history, record.kind) is None
    found = statistics(history, Selection(HERE), 0)
    assert found.whole.won == 1
    assert found.whole.mean_ms is None
    assert best_games(history, Selection(HERE), Category.TIME) == ([], {})


def test_imported_games_count_under_their_player(history):
    own = game("*..*", [1, 2], 5000)
    file(history, game("*..*", [1, 2], 100, origin=Origin.IMPORT, player="=1+1"))
    file(history, game("*..*", [1, 2], 200, origin=Origin.IMPORT))
    assert file(history, own) == (1, 1, None, True, ())
    assert best_time(history, own.kind) == 5000
    sources = HERE, Source(True, "=1+1"), Source(True)
    best = [statistics(history, Selection(source), 0).whole.best_ms for source in sources]
    assert best == [5000, 100, 200]
    header, first, *_ = csv.reader(io.StringIO(write_csv(history.entries())))
    assert header.index("verdict") == 18
    assert first[header.index("player")] == "'=1+1"


def test_a_reader_gets_what_the_window_would_have_worked_out(tmp_path):
    history = first_version(tmp_path)
    before = history.path.read_bytes()
    read, _ = readable_entries(history)
    assert history.path.read_bytes() == before
    assert all(
        each["left"] + each["right"] + each["chord"] == each["clicks"]
        for each in map(entry_json, read)
    )
    studying.keep(history, [(g, studying.study(g.log)) for g in studying.unstudied(history)])
    assert [replace(entry, needless_guesses=None) for entry in history.entries()] == read
    assert studying.unstudied(history) == []


def test_figures_never_land_on_a_game_that_took_the_id(history):
    file(history, game("*..*", [1, 2]))
    [old] = studying.unstudied(history)
    history.clear()
    file(history, game("*..*", [1, 0]))
    studying.keep(history, [(old, studying.study(old.log))])
    assert sql(history.path, "SELECT id, studied FROM games") == [(old.id, 0)]


def test_the_second_version_opens(history):
    shutil.copyfile(SAMPLES / "data-v2/history.sqlite", history.path)
    entries, _ = readable_entries(history)
    found = [report_on(history.record(entry.id)) for entry in entries]
    assert [(r.kind, r.measures.counts) for r in found] == [
        (e.report.kind, e.report.measures.counts) for e in entries
    ]
    keys = "result", "restart", "imported", "player", "no_guess"
    assert [tuple(entry_json(entry)[key] for key in keys) for entry in entries] == [
        ("won", False, False, None, "easy"),
        ("lost", False, False, None, None),
        ("lost", True, False, None, None),
        ("won", False, True, "Größe", None),
    ]


def test_the_third_version_opens(history):
    shutil.copyfile(SAMPLES / "data-v3/history.sqlite", history.path)
    keys = "result", "practice", "helped"
    assert [tuple(entry_json(entry)[key] for key in keys) for entry in history.examine()] == [
        ("won", False, False),
        ("won", True, True),
        ("lost", False, False),
    ]


def test_the_fourth_version_opens(history):
    shutil.copyfile(SAMPLES / "data-v4/history.sqlite", history.path)
    keys = "result", "mods", "forgiven", "practice"
    assert [tuple(entry_json(entry)[key] for key in keys) for entry in history.examine()] == [
        ("won", ["fair"], 2, False),
        ("lost", [], 0, False),
    ]


@pytest.mark.parametrize("is_damaged", [False, True])
def test_help_is_found_in_the_logs_of_an_older_history(history, is_damaged):
    for kind in (Hint, Explain, Odds, Share):
        file(history, helped(game("*..*", [1, 2]), kind))
    file(history, game("*..*", [1, 2], origin=Origin.RETRY, player='[0,"hint",0,0]'))
    for statement in (
        "DROP INDEX helped_games",
        "DROP INDEX daily_games",
        "DROP INDEX own_games",
        "DROP INDEX games_by_source",
        *(
            f"ALTER TABLE games DROP {c}"
            for c in ("helped", "forgiven", "daily", "late", "race_ms", "zini", "stnb", "path")
        ),
        *(f"ALTER TABLE games DROP {c}" for c in ("time_split", "opening_loss", "claimed")),
        "PRAGMA user_version = 2",
    ):
        sql(history.path, statement)
    if is_damaged:
        sql(history.path, "UPDATE kinds SET cells = 0")
    entries, salvaged = readable_entries(history)
    assert bool(salvaged) == is_damaged
    assert [entry.report.helped for entry in entries] == [True] * 4 + [False]


def test_help_counts_among_games_and_wins_and_nowhere_else(history):
    file(history, game("*..*", [1, 2], 5000))
    assert file(history, helped(game("*..*", [1, 2], 10), Explain)) == (None, 1, 5000, False, ())
    file(history, helped(game("*..*", [1, 0]), Explain))
    file(history, helped(game("*..*", [1]), Explain))
    file(history, game("*..*", [1, 2], origin=Origin.RETRY))
    file(history, game("*..*", [1, 0], origin=Origin.IMPORT))
    whole = statistics(history, Selection(HERE), 0).whole
    assert (whole.games, whole.wins, whole.won_with_help) == (3, 2, 1)
    assert (whole.win_rate, whole.streak, whole.best_ms) == (1, 1, 5000)
    days = [range(NOON), range(NOON, NOON + 1)]
    found = summary(history, days)
    assert found[:5] == (3, 2, 1, 1, 1)
    assert [win.measures.time_ms for win in found.best] == [5000]
    assert found.days_played == {days[1]}
