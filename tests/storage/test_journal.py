import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qtmines.engine.moves import Flag, Open
from qtmines.formats.game_log import read_log
from qtmines.formats.problem import Problem
from qtmines.play.record import TimedMove
from qtmines.play.replay import Replay
from qtmines.storage.database import open_database
from qtmines.storage.journal import Journal, make_blank
from qtmines.storage.saved_games import load_game, look_for_games
from qtmines.worker import Worker, WorkerClosed
from tests.games import scripted
from tests.paths import SAMPLES
from tests.random_play import EVERY_MOD_SET, random_sessions
from tests.shares import amount


@settings(max_examples=amount(quick=8, full=60))
@given(st.sampled_from(EVERY_MOD_SET).flatmap(random_sessions))
def test_a_journal_gives_back_the_game_that_was_played(tmp_path_factory, steps):
    folder = tmp_path_factory.mktemp("journal")
    journal = Journal.new(folder)
    for session in steps:
        journal.save(session.record)
    assert look_for_games(folder, pytest.fail) == []
    journal.close()
    claimed, record = load_game(journal.path, pytest.fail)
    claimed.close()
    assert record == session.record


@pytest.fixture
def connections(monkeypatch):
    """Every connection to SQLite that the test makes, in order."""
    connections, connect = [], sqlite3.connect

    def connect_and_keep(*arguments, **options):
        connections.append(connect(*arguments, **options))
        return connections[-1]

    monkeypatch.setattr(sqlite3, "connect", connect_and_keep)
    return connections


@pytest.mark.parametrize("has_blank", [True, False])
def test_a_new_or_continued_game_is_written_so_that_a_power_cut_cannot_damage_it(
    tmp_path, connections, has_blank
):
    def modes():
        query = "SELECT * FROM pragma_journal_mode, pragma_synchronous"
        return connections[-1].execute(query).fetchone()

    if has_blank:
        make_blank(tmp_path)
    assert look_for_games(tmp_path, pytest.fail) == []
    record, journal = read_log((SAMPLES / "replay-v1.qtmines").read_text()), Journal.new(tmp_path)
    with closing(journal):
        journal.save(record)
        assert modes() == ("wal", 1)
    assert list(tmp_path.iterdir()) == [journal.path.parent]
    with closing(journal):
        assert journal.claim() == record
        assert modes() == ("wal", 1)


def test_a_power_cut_costs_only_the_moves_that_had_not_reached_the_disk(tmp_path):
    """The file is as it was last flushed, and its write-ahead log ends at any point."""
    record = read_log((SAMPLES / "replay-v1.qtmines").read_text())
    make_blank(tmp_path)
    flushed = next(tmp_path.iterdir()).read_bytes()
    replay, journal, kept = Replay(record), Journal.new(tmp_path), set()
    log_path = Path(f"{journal.path}-wal")
    with closing(journal):
        for played in range(1, 6):
            replay.seek_move(played)
            journal.save(replay.so_far())
        log = log_path.read_bytes()
    for length in (*range(0, len(log), 1500), len(log)):
        journal.path.write_bytes(flushed)
        log_path.write_bytes(log[:length].ljust(len(log), b"\0"))
        with closing(journal):
            moves = found.moves if (found := journal.claim()) else []
        assert moves == record.moves[: len(moves)]
        kept.add(len(moves))
    assert kept == set(range(6))


def test_a_damaged_game_is_set_aside_though_a_cursor_was_left_half_read(tmp_path):
    """Windows refuses to rename a file that is open. Linux lists it among the open ones."""
    record, journal = scripted("*..*", (0, Open(1, 0))), Journal.new(tmp_path)
    for _ in range(5):
        journal.save(record)
        record.moves.append(TimedMove(0, Flag(0, 0)))
    journal.close()
    with open_database(journal.path, wait_s=1) as database:
        database.execute("UPDATE steps SET log = 'x' WHERE id = 2")
        half_read = database.execute("SELECT log FROM steps")
        next(half_read)
    if sys.platform == "linux":
        assert journal.path.resolve() not in map(Path.resolve, Path("/proc/self/fd").glob("*"))
    told = []
    assert len(look_for_games(tmp_path, told.append)) == 1
    assert ["set aside" in str(each) for each in told] == [True]


def test_a_journal_catches_up_once_a_full_disk_has_room(tmp_path, connections):
    record = read_log((SAMPLES / "replay-v1.qtmines").read_text())
    journal = Journal.new(tmp_path)
    journal.save(record)
    record.moves += [record.moves[-1]] * 2000
    database = connections[-1]
    database.execute("PRAGMA max_page_count = 1")
    with pytest.raises(Problem) as refusal:
        journal.save(record)
    assert "disk is full" in str(refusal.value)
    database.execute("PRAGMA max_page_count = 1000")
    journal.save(record)
    journal.close()
    assert journal.claim() == record
    journal.close()


def test_a_saved_game_opens_in_a_read_only_folder(tmp_path, monkeypatch):
    shutil.copytree(SAMPLES / "data-v1", tmp_path, dirs_exist_ok=True)
    # Root may write anywhere, so the answer about permission is given here.
    monkeypatch.setattr("os.access", lambda path, mode: not path.is_relative_to(tmp_path))
    [found] = look_for_games(tmp_path, pytest.fail)
    _, record = load_game(found.path, pytest.fail)
    assert len(record.moves) == 3


def test_the_first_format_opens(tmp_path):
    shutil.copytree(SAMPLES / "data-v1", tmp_path, dirs_exist_ok=True)
    [found] = look_for_games(tmp_path, pytest.fail)
    journal, record = load_game(found.path, pytest.fail)
    journal.close()
    assert len(record.moves) == 3
    assert record.elapsed_ms == 2000
    assert record.mods == {"hidden", "timed"}
    assert found.game.elapsed_ms == 2000
    assert found.has_begun
    assert not found.has_ended


def test_a_game_stays_free_if_the_worker_that_should_parse_it_has_gone(tmp_path):
    shutil.copytree(SAMPLES / "data-v1", tmp_path, dirs_exist_ok=True)
    [found], worker = look_for_games(tmp_path, pytest.fail), Worker()
    worker.close()
    with pytest.raises(WorkerClosed) as _kept_alive:
        load_game(found.path, pytest.fail, worker.call)
    assert look_for_games(tmp_path, pytest.fail) == [found]


def test_a_damaged_step_costs_only_what_came_after_it(tmp_path):
    record = read_log((SAMPLES / "replay-v1.qtmines").read_text())
    replay, journal = Replay(record), Journal.new(tmp_path)
    for played in range(1, 6):
        replay.seek_move(played)
        journal.save(replay.so_far())
    journal.close()
    with closing(sqlite3.connect(journal.path)) as database, database:
        database.execute("UPDATE steps SET log = 'x' WHERE id = 4")
    told = []
    with closing(Worker()) as worker:
        journal, loaded = load_game(journal.path, told.append, worker.call)
    journal.close()
    [aside] = journal.path.parent.glob("*.damaged-*")
    assert loaded.moves == record.moves[:3]
    assert aside.name in str(told[0])


def test_a_damaged_schema_costs_no_step(tmp_path):
    record, journal = read_log((SAMPLES / "replay-v1.qtmines").read_text()), Journal.new(tmp_path)
    journal.save(record)
    journal.close()
    journal.path.write_bytes(journal.path.read_bytes().replace(b"CREATE T", b"CREATE \xd4"))
    told = []
    [found] = look_for_games(tmp_path, told.append)
    journal, loaded = load_game(found.path, pytest.fail)
    journal.close()
    assert loaded == record
    assert len(told) == 1
