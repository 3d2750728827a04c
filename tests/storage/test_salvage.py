import json
import random
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import pairwise

import pytest

from qtmines.analysis.report import report_on
from qtmines.engine.grid import Size
from qtmines.engine.moves import Open
from qtmines.engine.rules import Difficulty, Rules
from qtmines.formats.game_log import read_log, write_log
from qtmines.formats.problem import Problem
from qtmines.play.record import Origin, Record
from qtmines.play.session import Session
from qtmines.storage.database import Damaged
from qtmines.storage.history.records import best_time
from qtmines.storage.history.rows import game_row, insert_game, pack_log
from qtmines.storage.history.selection import HERE, Selection
from qtmines.storage.history.statistics import statistics
from qtmines.storage.history.store import VERSION, History
from qtmines.storage.salvage.repair import repair
from tests.games import add_game
from tests.programs import cli
from tests.shares import amount, share
from tests.storage.histories import first_version, sql, use

PAGE = 4096


def played(seed):
    chance, size, mines = random.Random(seed), Size(6, 6), 3 + seed % 3
    now = 0
    session = Session(Record(Difficulty(size, mines), Rules(size, mines)), lambda: now, seed)
    while not session.game.is_over:
        session.play(Open(chance.randrange(6), chance.randrange(6)))
        now += chance.randrange(100, 900)
    return replace(session.record, origin=Origin.RANDOM, played_at=1_800_000_000 + 60 * seed)


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    """The bytes of a history of 200 games, and its entries."""
    history = History(tmp_path_factory.mktemp("whole"))
    with history.connect(writing=True) as database:
        for number in range(200):
            record = played(number)
            token, ended_at = f"{number:020}-0123456789ab", 1_800_000_000 + 60 * number
            row = game_row(database, token, ended_at, report_on(record))
            insert_game(database, row, pack_log(record))
    return history.path.read_bytes(), history.examine()


@pytest.fixture
def history(tmp_path, whole):
    history = History(tmp_path)
    history.path.write_bytes(whole[0])
    return history


def opened(history):
    history.check()
    return history.entries()


def counts(told):
    return told.values["saved"], told.values["lost"]


def zeroed(data, page):
    return data[: page * PAGE] + bytes(PAGE) + data[(page + 1) * PAGE :]


def zero_root(history, name):
    [(page,)] = sql(history.path, "SELECT rootpage FROM sqlite_master WHERE name = ?", name)
    history.path.write_bytes(zeroed(history.path.read_bytes(), page - 1))


@pytest.mark.parametrize(
    "name",
    share(["games_by_date", "wins_by_time", "sqlite_autoindex_games_1", "games", "kinds"], 2),
)
def test_a_lost_root_page_costs_no_game(history, whole, name):
    zero_root(history, name)
    damaged = history.path.read_bytes()
    entries, told = use(history, opened)
    assert entries == whole[1]
    assert counts(told) == (200, 0)
    assert told.values["path"].read_bytes() == damaged
    assert history.examine() == entries


@pytest.mark.parametrize(
    "change",
    share(
        [
            "games SET time_ms = 'x'",
            "games SET time_ms = -5",
            "games SET won = 7",
            "games SET kind = 99",
            "games SET name = CAST(x'd4' AS TEXT)",
            """kinds SET fields = replace(fields, '"mods":[]', '"mods":["gone"]')""",
            """kinds SET fields = replace(fields, '"width":6', '"width":7')""",
            "kinds SET key = 'x'",
        ],
        3,
    ),
)
def test_a_wrong_value_is_put_right_from_the_log(history, whole, change):
    sql(history.path, f"UPDATE {change} WHERE id = 2")
    entries, told = use(history, opened)
    assert entries == whole[1]
    assert counts(told) == (200, 0)


@pytest.mark.parametrize(
    ("old", "new"),
    share(
        [
            (b"CREATE TABLE games", b"CR\xd4ATE TABLE games"),
            (b"bbbv INTEGER", b"bbbw INTEGER"),
            (b"verdict TEXT", b"verdict T\xd4XT"),
            (b"log BLOB", b"lug BLOB"),
            (b"SQLite format 3", b"SQLite format 4"),
        ],
        2,
    ),
)
def test_a_damaged_schema_costs_no_game(history, whole, old, new):
    history.path.write_bytes(whole[0].replace(old, new))
    entries, told = use(history, opened)
    assert entries == whole[1]
    assert counts(told) == (200, 0)


@pytest.mark.parametrize("place", share([16, 18, 19, 20, 28, 47, 60], 2))
def test_games_can_be_added_after_damage_to_the_header(history, whole, place):
    history.path.write_bytes(whole[0][:place] + b"\x55" + whole[0][place + 1 :])
    _, told = use(history, lambda history: add_game(history, "won", 5))
    assert counts(told) == (200, 0)
    assert len(history.examine()) == 201


def test_a_token_that_damage_has_made_anothers_costs_neither_game(history, whole):
    [row, _] = places_of_games(history, whole[0])[58]
    data = bytearray(whole[0])
    data[row] = data[row].replace(b"0057-", b"0157-")
    history.path.write_bytes(data)
    entries, told = use(history, History.examine)
    assert entries == whole[1]
    assert counts(told) == (200, 0)


def test_a_verdict_that_is_gone_is_unknown(history, whole):
    loss = next(entry for entry in whole[1] if entry.report.verdict == "provable_mine")
    sql(history.path, "UPDATE games SET verdict = 'nonsense' WHERE id = ?", loss.id)
    assert replace(loss, report=replace(loss.report, verdict="unknown")) in use(history, opened)[0]


@pytest.mark.parametrize("place", share(range(12), 4))
def test_damage_to_the_head_of_a_page_costs_no_game(history, whole, place):
    data = bytearray(whole[0])
    for start in range(PAGE, len(data), PAGE):
        if data[start] == 13:
            data[start + place] ^= 8
    history.path.write_bytes(data)
    assert use(history, History.examine)[0] == whole[1]


def test_a_bad_row_without_a_log_is_counted_as_lost(history, whole):
    sql(history.path, "UPDATE games SET time_ms = 'x' WHERE id = 200")
    sql(history.path, "UPDATE logs SET log = x'00' WHERE game = 200")
    damaged = history.path.read_bytes()
    done = cli("history", "--json", "--data-dir", history.path.parent)
    assert done.returncode == 0
    assert len(done.stdout.splitlines()) == 199
    assert "Games recovered: 199. Not recovered: 1." in done.stderr
    assert history.path.read_bytes() == damaged
    entries, told = use(history, opened)
    assert entries == whole[1][:199]
    assert "Games recovered: 199. Not recovered: 1." in str(told)


def test_a_damaged_first_version_is_salvaged(tmp_path):
    history = first_version(tmp_path)
    games = history.entries()
    sql(history.path, "UPDATE kinds SET fields = replace(fields, '[]', '[\"gone\"]')")
    assert use(history, opened)[0] == games


def test_a_log_of_many_pages_is_salvaged(history):
    chance = random.Random(1)
    pointer = [[0, chance.randrange(99), 1] for _ in range(30_000)]
    record = read_log(json.dumps(json.loads(write_log(played(1))) | {"pointer": pointer}))
    history.add("long", 1_900_000_000, record, report_on(record))
    zero_root(history, "logs")
    found, told = use(history, lambda history: history.record(201))
    assert found == record
    assert counts(told) == (201, 0)


def test_wrong_values_reach_no_sum_and_no_best_time(tmp_path):
    history = History(tmp_path)
    for time_ms in range(1000, amount(quick=1160, full=1300)):
        add_game(history, "won", time_ms)
    wins = Selection(HERE, history.entries()[0].report.kind)
    before = statistics(history, wins, 0)
    sql(history.path, "UPDATE games SET time_ms = 'x' WHERE id = 50")  # Neither best nor recent.
    assert use(history, lambda history: statistics(history, wins, 0))[0] == before
    sql(history.path, "UPDATE games SET time_ms = -1 WHERE id = 50")
    assert use(history, lambda history: best_time(history, wins.kind))[0] == 1000


@pytest.mark.parametrize("mistake", ["SELEKT 1", "SELECT gone FROM games", "SELECT ?"])
def test_a_mistake_in_our_sql_is_no_damage(history, mistake):
    with pytest.raises(sqlite3.Error), history.connect() as database:
        database.execute(mistake)
    assert repair(history) is None
    assert not list(history.path.parent.glob("history.sqlite.*"))


def test_a_newer_history_is_not_salvaged(history):
    sql(history.path, "PRAGMA user_version = 99")
    cut = history.path.read_bytes()[: 9 * PAGE]
    history.path.write_bytes(cut)
    with pytest.raises(Problem, match="newer"):
        use(history, opened)
    assert history.path.read_bytes() == cut


def test_cleared_games_stay_cleared(history):
    with history.connect(writing=True) as database:
        database.execute("PRAGMA secure_delete = OFF")
        for table in ("logs", "games", "kinds"):
            database.execute(f"DELETE FROM {table}")
    add_game(history, "won", 5)
    zero_root(history, "games_by_date")
    assert counts(use(history, opened)[1]) == (1, 0)


def test_copies_that_meet_damage_at_once_repair_it_once(history):
    sql(history.path, "UPDATE kinds SET key = id")
    with pytest.raises(Damaged):
        history.check()
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda ms: use(history, lambda h: add_game(h, "won", ms)), range(8)))
    assert len(history.examine()) == 208
    assert len(list(history.path.parent.glob("*.damaged-*"))) == 1


def places_of_games(history, data):
    """For each game by id, where its row and its log are."""
    marks = sql(
        history.path, "SELECT id, CAST(token AS BLOB), log FROM games JOIN logs ON game = id"
    )
    cells = []
    for start in range(PAGE, len(data), PAGE):
        if data[start] == 13:  # A page of rows, which lie side by side up to its end.
            pointers = range(
                start + 8, start + 8 + 2 * int.from_bytes(data[start + 3 : start + 5]), 2
            )
            edges = sorted(start + int.from_bytes(data[at : at + 2]) for at in pointers)
            cells += [slice(*pair) for pair in pairwise([*edges, start + PAGE])]
    places = {
        game: [cell for cell in cells if token in data[cell] or log in data[cell]]
        for game, token, log in marks
    }
    assert {len(found) for found in places.values()} == {2}
    return places


def damaged_in_250_ways(data):
    chance = random.Random(12)
    for _ in range(50):
        yield zeroed(data, chance.randrange(len(data) // PAGE))
        yield data[: chance.randrange(1, len(data))]
    for _ in range(150):
        flipped = bytearray(data)
        flipped[chance.randrange(len(data))] ^= 1 << chance.randrange(8)
        yield bytes(flipped)


def test_every_untouched_game_comes_back_from_250_kinds_of_damage(history, whole, tmp_path):
    data, games = whole
    places = places_of_games(history, data)
    logs = set(sql(history.path, "SELECT game, log FROM logs"))
    untouched_total = back_total = partly_total = wrong_total = 0
    for way, damaged in share(enumerate(damaged_in_250_ways(data)), 12):
        history.path.write_bytes(damaged)
        entries, told = use(history, History.examine)
        back = {entry.id for entry in set(entries) & set(games)}
        with_log = (
            {game for game, _ in logs & set(sql(history.path, "SELECT game, log FROM logs"))}
            if entries
            else set()
        )
        untouched = {game for game, at in places.items() if all(damaged[s] == data[s] for s in at)}
        assert untouched <= back & with_log, way
        if told:
            saved, lost = counts(told)
            assert saved == len(entries), way
            assert saved + lost == 200 or (saved + lost < 200 and "or more" in str(told)), way
            assert told.values["path"].read_bytes() == damaged
            told.values["path"].unlink()
        untouched_total += len(untouched)
        back_total += len(back)
        for entry in set(entries) - set(games):
            report = games[entry.id - 1].report
            is_right = replace(entry.report, verdict=report.verdict) == report
            partly_total += is_right
            wrong_total += not is_right
    print(f"{untouched_total=} {back_total=} {partly_total=} {wrong_total=}")
    assert back_total > untouched_total
    assert wrong_total < 10


def test_a_repaired_history_and_its_copies_have_ordinary_permissions(tmp_path):
    history = first_version(tmp_path)
    history.check()
    sql(history.path, "UPDATE games SET time_ms = 'x' WHERE id = 1")
    repair(history)
    (tmp_path / "ordinary").touch()
    modes = [path.stat().st_mode for path in tmp_path.glob("history.sqlite*")]
    assert modes == [(tmp_path / "ordinary").stat().st_mode] * (VERSION + 1)
