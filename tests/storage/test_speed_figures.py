"""Claims, sittings, records and time splits in the history."""

import shutil
from dataclasses import replace
from uuid import uuid4

import pytest

from qtmines.analysis.patterns import PatternName
from qtmines.analysis.report import report_on
from qtmines.analysis.time_split import Part
from qtmines.engine.moves import Flag, Open
from qtmines.engine.rules import FirstClick
from qtmines.play.record import Origin
from qtmines.storage.history import studying
from qtmines.storage.history.claims import change_claims, imported_names
from qtmines.storage.history.records import Category, best_games, best_time, standing
from qtmines.storage.history.selection import HERE, MINE, Selection
from qtmines.storage.history.sittings import sittings, this_sitting
from qtmines.storage.history.statistics import statistics
from qtmines.storage.history.store import History
from qtmines.storage.history.time_splits import latest_splits, usual_split
from qtmines.storage.progress import Progress
from qtmines.storage.salvage.repair import readable_entries
from qtmines.training.dealing import generated
from tests.games import scripted
from tests.paths import SAMPLES
from tests.storage.histories import sql

NOON = 1_800_000_000


@pytest.fixture
def history(tmp_path):
    return History(tmp_path)


def win(time_ms, *extra, board="*..**.", **rules):
    """A win with some extra moves. The usual board has a 3BV of 3."""
    safe = [Open(x, 0) for x, symbol in enumerate(board) if symbol == "."]
    moves = [(0, safe[0]), *((time_ms, move) for move in (*extra, *safe[1:]))]
    return scripted(board, *moves, **rules)


def loss(time_ms):
    return scripted("*..**.", (0, Open(1, 0)), (time_ms, Open(0, 0)))


def imported(record, player):
    record.origin, record.player = Origin.IMPORT, player
    return record


def file(history, record, ended_at=NOON, token=None):
    report = report_on(record)
    history.add(token or uuid4().hex, ended_at, record, report)
    return standing(history, report)


def study(history):
    games = studying.unstudied(history)
    studying.keep(history, [(game, studying.study(game.log)) for game in games])


def test_claimed_games_join_those_played_here_but_set_no_best_time_here(history):
    own = win(5000)
    file(history, own)
    for player, time_ms in (("Ann", 1000), ("Ann", 3000), ("Bo", 500), (None, 700)):
        file(history, imported(win(time_ms, first_click=FirstClick.UNPROTECTED), player))
    change_claims(history, {"Ann": True})
    assert imported_names(history) == [("Ann", 2, True), (None, 1, False), ("Bo", 1, False)]
    whole = statistics(history, Selection(MINE, own.kind), 0).whole
    assert (whole.won, whole.best_ms) == (3, 1000)
    assert best_time(history, own.kind) == 5000
    change_claims(history, {"Ann": False, None: True})
    assert statistics(history, Selection(MINE, own.kind), 0).whole.best_ms == 700


def test_a_claim_survives_salvage(history):
    for time_ms in (1000, 2000):
        file(history, imported(win(time_ms), "Ann"))
    change_claims(history, {"Ann": True})
    sql(history.path, "UPDATE games SET won = 7 WHERE id = 1")
    entries, salvaged = readable_entries(history)
    assert salvaged.saved == 2
    assert [entry.report.is_mine for entry in entries] == [True, True]


def test_only_the_players_own_games_feed_their_drills(history, tmp_path):
    progress, drill = Progress(tmp_path), generated(PatternName.ONE_ONE, 0)
    file(history, loss(2000), token="here")
    file(history, imported(loss(3000), "Ann"), token="import-1")
    # An earlier release has cut a drill from the import already.
    progress.add_mistakes("old", 0, [replace(drill, own_key="import-1/1")])
    for tokens, due in (({"here"}, 0), ({"here", "import-1"}, 1)):
        assert {token for token, _ in progress.unsearched(9)} == tokens
        assert len(progress.due(NOON, 9)) == due
        change_claims(history, {"Ann": True})


def test_opening_losses_are_counted_apart_and_end_a_streak(history):
    file(history, win(1000))
    file(history, loss(300), NOON + 1)
    file(history, scripted("*..**.", (0, Open(1, 0)), (300, Open(4, 0))), NOON + 2)
    whole = statistics(history, Selection(HERE), 0).whole
    assert (whole.played, whole.opening_losses, sum(whole.losses.values())) == (3, 1, 1)
    assert whole.streak == 0


def test_a_sitting_ends_after_half_an_hour_and_counts_lost_games(history):
    file(history, win(4000), NOON)
    file(history, win(2000), NOON + 1802)
    file(history, loss(6000), NOON + 1802 + 1805)
    file(history, scripted("*..**.", (0, Open(1, 0))), NOON + 5000)  # A restart.
    assert sittings(history, Selection(HERE)) == [
        (NOON + 1800, NOON + 5000, (2, 1, 2000, 0.5)),
        (NOON - 4, NOON, (1, 1, 4000, 0.75)),
    ]
    kind = win(1).kind
    now, usual = this_sitting(history, kind, NOON + 5001)
    assert (now.games, usual) == (2, (1, 1, 4000, 0.75))
    assert this_sitting(history, kind, NOON + 6800) is None
    assert this_sitting(history, win(1, needs_flags=True).kind, NOON + 5001) is None


def test_each_record_is_announced_when_it_is_broken_and_listed(history):
    flag, other = Flag(0, 0), "*.*.*."
    assert file(history, win(3000, flag, flag, flag)).records == ()
    assert file(history, win(1000, flag, flag, flag)).records == (Category.SPEED,)
    assert file(history, win(5000, flag)).records == (Category.EFFICIENCY,)
    assert file(history, win(6000, board=other)).records == (Category.FLAGLESS, Category.EFFICIENCY)
    assert file(history, win(6000)).records == ()
    assert file(history, win(9000, flag, board="**.*..")).records == ()
    assert file(history, win(8000, flag, board="**.*..")).records == (Category.AT_BBBV,)

    def times(category):
        best, _ = best_games(history, Selection(HERE), category)
        return [entry.report.measures.time_ms for entry in best]

    assert times(Category.TIME) == [1000, 3000, 5000, 6000, 6000, 8000, 9000]
    assert times(Category.FLAGLESS) == [6000, 6000]
    assert times(Category.SPEED)[0] == 1000
    assert times(Category.EFFICIENCY)[:3] == [6000, 6000, 5000]
    assert times(Category.AT_BBBV) == [8000, 1000]


def test_the_usual_split_is_of_the_other_wins_of_the_same_player(history):
    records = [win(1000), win(3000), win(8000), imported(win(500), "Ann"), imported(win(9), "Ann")]
    for record in (*records, loss(100)):
        file(history, record)
    assert usual_split(history, records[0]) is None
    study(history)
    assert sum(usual_split(history, records[2]).parts.values()) == 2000
    assert sum(usual_split(history, records[4]).parts.values()) == 500
    sql(history.path, "UPDATE games SET time_split = '{\"parts\": 1}' WHERE id = 1")
    assert len(latest_splits(history, Selection(HERE), 9)) == 2


@pytest.mark.parametrize("version", range(1, 7))
def test_the_games_of_each_version_gain_the_new_measures(history, version):
    shutil.copyfile(SAMPLES / f"data-v{version}/history.sqlite", history.path)
    listed, _ = readable_entries(history)
    history.check()
    study(history)
    assert [entry.report for entry in history.entries()] == [entry.report for entry in listed]
    assert all(entry.report.measures["zini"] for entry in listed)
    assert sql(history.path, "SELECT count(*) FROM games WHERE time_split IS NULL") == [(0,)]


def test_the_sixth_version_opens(history):
    shutil.copyfile(SAMPLES / "data-v6/history.sqlite", history.path)
    reports = [entry.report for entry in history.entries()]
    assert [(each.is_mine, each.opening_loss) for each in reports] == [
        (True, False),
        (True, True),
        (True, False),
        (False, False),
    ]
    assert reports[0].measures["stnb"] == pytest.approx(162 * 47 / 29.2**1.7)
    [split] = latest_splits(history, Selection(HERE), 9)
    assert (split.parts[Part.STEADY], split.parts[Part.EXTRA]) == (18_000, 10_800)
