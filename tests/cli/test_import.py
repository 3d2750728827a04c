import json
import os
import shutil
import signal
import subprocess

import pytest

from qtmines.engine.moves import Explain, Flag, Open, Question
from qtmines.engine.rules import PRESETS
from qtmines.formats.opening import open_path
from qtmines.formats.saving import file_of
from qtmines.play.record import Origin, TimedMove
from qtmines.storage.history.store import History
from tests.formats.foreign_files import click, evf, evfs
from tests.games import add_game, scripted, won_game
from tests.needs import need_shared
from tests.paths import REPLAY
from tests.programs import CLI, Running, run
from tests.storage.histories import sql
from tests.waiting import PATIENCE_S, wait_for


def command(folder, *paths):
    return [*CLI, "import", *paths, "--json", "--data-dir", folder]


def imported(folder, *paths, exit_code=0):
    done = run(*command(folder, *paths))
    assert done.returncode == exit_code
    return json.loads(done.stdout)


def test_each_game_comes_in_once_whatever_its_name_or_format(tmp_path):
    archive, real = tmp_path / "archive", need_shared("real-games/replays")
    (archive / "deep/er").mkdir(parents=True)
    for name, copy in (("g01.avf", "a.avf"), ("g01.avf", "deep/b.txt"), ("g13.rmv", "deep/er/c")):
        shutil.copyfile(real / name, archive / copy)
    (archive / "c.evf").write_bytes(file_of(open_path(real / "g13.rmv"), ".evf"))
    (archive / "cut.rmv").write_bytes((real / "g13.rmv").read_bytes()[:500])
    (archive / ".hidden").write_text("x")
    history = History(tmp_path)
    add_game(history, "won", 1500)
    (archive / "own.qtmines").write_bytes(file_of(history.record(1), ".qtmines"))
    refused = [{"file": str(archive / "cut.rmv"), "reason": "The file is cut short."}]
    assert imported(tmp_path, archive) == {"added": 2, "known": 3, "refused": refused}
    assert imported(tmp_path, archive) == {"added": 0, "known": 5, "refused": refused}
    assert imported(tmp_path, archive / "cut.rmv", exit_code=2)["added"] == 0
    assert sorted(entry.report.measures.time_ms for entry in history.entries()) == [
        1500,
        1849,
        5420,
    ]


def won_in(time_ms, **fields):
    return evf([*click(0, 2, 0), *click(time_ms, 0, 2)], time_ms=time_ms, **fields)


def test_a_set_comes_in_whole_and_a_bad_game_stops_no_other(tmp_path):
    games = [won_in(1000 + number) for number in range(25)]
    games[0], games[12] = b"junk", won_in(5, mode=2)
    (tmp_path / "set.evfs").write_bytes(evfs(*games)[:-30])
    (tmp_path / "misnamed").write_bytes(evfs(*games[1:12], won_in(7)))
    counts = imported(tmp_path, tmp_path / "set.evfs", tmp_path / "misnamed")
    assert (counts["added"], counts["known"]) == (23, 11)
    assert [each["reason"].partition(":")[0] for each in counts["refused"]] == [
        "#1 game",
        "#13 game",
        "#25",
    ]


@pytest.mark.parametrize("suffix", [".qtmines", ".evf"])
def test_practice_stays_practice_through_saving_converting_and_importing(tmp_path, suffix):
    def game(seed, clicks=None, is_helped=False, **fields):
        record = won_game(PRESETS["beginner"], seed, clicks=clicks, player=str(seed), **fields)
        record.moves[1:1] = [TimedMove(0, Explain(0, 0))] * is_helped
        return record

    (archive := tmp_path / "archive").mkdir()
    for record in (
        game(1),
        game(2, origin=Origin.RETRY),
        game(3, is_helped=True),
        game(4, clicks=3, origin=Origin.RETRY),
        game(5, clicks=3, is_helped=True),
    ):
        (path := archive / f"{record.player}{suffix}").write_bytes(file_of(record, suffix))
        for _ in range(2):
            path.write_bytes(file_of(open_path(path).as_imported(), suffix))
    assert imported(tmp_path, archive)["added"] == 5
    reports = {entry.report.player: entry.report for entry in History(tmp_path).entries()}
    assert [reports[name].practice for name in "12345"] == [False, True, True, True, True]
    assert [reports[name].helped for name in "123"] == [False, False, True]


def test_a_game_that_came_in_as_ranked_becomes_practice_when_a_file_says_so(tmp_path):
    for name, mode in (("a", 0), ("b", 1), ("c", 0)):
        (tmp_path / name).write_bytes(evf(mode=mode))
    assert imported(tmp_path, *(tmp_path / name for name in "abc"))["added"] == 1
    [entry] = History(tmp_path).entries()
    assert entry.report.practice
    assert History(tmp_path).record(entry.id).was_known


def test_a_game_with_question_marks_is_known_again_without_them(tmp_path):
    cycle = (1, Flag(0, 0)), (2, Question(0, 0)), (3, Flag(0, 0))
    game = scripted("*..*", (0, Open(1, 0)), *cycle, (9, Open(2, 0)))
    paths = [tmp_path / name for name in ("a.qtmines", "a.evf")]
    for path in paths:
        path.write_bytes(file_of(game, path.suffix))
    assert imported(tmp_path, *paths)["added"] == 1
    # This is the token that the second release gives it.
    sql(
        History(tmp_path).path, "UPDATE games SET token = 'import-b74a74709164806adf9d2a27b296e693'"
    )
    assert imported(tmp_path, paths[0])["known"] == 1


@pytest.mark.skipif(os.name == "nt", reason="a link needs special rights on Windows")
def test_linked_folders_are_followed_once_and_a_broken_link_is_named(tmp_path):
    archive, elsewhere = tmp_path / "archive", tmp_path / "elsewhere"
    for folder, time_ms in ((archive, 1), (elsewhere, 2)):
        folder.mkdir()
        (folder / "game.evf").write_bytes(won_in(time_ms))
    for link, target in (("a", elsewhere), ("b", elsewhere), ("a/back", archive), ("c", "gone")):
        (archive / link).symlink_to(target)
    refused = [{"file": str(archive / "c"), "reason": "There is no such file."}]
    assert imported(tmp_path, archive) == {"added": 2, "known": 0, "refused": refused}


@pytest.mark.skipif(os.name == "nt", reason="needs a process group to signal")
def test_ctrl_c_ends_an_import_with_its_counts_and_one_line(tmp_path):
    (tmp_path / "set.evfs").write_bytes(evfs(*map(won_in, range(1, 20_000))))
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    arguments = command(tmp_path, tmp_path / "set.evfs")
    with subprocess.Popen(arguments, process_group=0, **pipes) as process:
        seen = len(wait_for(History(tmp_path).entries, "the first games"))
        os.killpg(process.pid, signal.SIGINT)
        printed, errors = process.communicate(timeout=PATIENCE_S)
    assert (process.returncode, errors) == (130, "qtmines-cli: Interrupted.\n")
    assert seen - 10 <= json.loads(printed)["added"] <= len(History(tmp_path).entries()) < 19_999


@pytest.mark.full_run_only
def test_a_kill_loses_nothing_that_was_added(tmp_path):
    record = open_path(REPLAY)
    (archive := tmp_path / "archive").mkdir()
    for number in range(300):
        record.elapsed_ms += 1
        (archive / f"{number}.qtmines").write_bytes(file_of(record, ".qtmines"))
    with Running(*command(tmp_path, archive)):
        seen = len(wait_for(History(tmp_path).entries, "the first games"))
    counts = imported(tmp_path, archive)
    assert counts["known"] >= seen
    assert len(History(tmp_path).entries()) == 300


def test_as_mine_claims_the_players_of_known_games_and_of_later_ones(tmp_path):
    def save(name, player, seed):
        record = won_game(PRESETS["beginner"], seed, player=player)
        (tmp_path / name).write_bytes(file_of(record, ".qtmines"))
        return tmp_path / name

    def mine():
        done = run(*CLI, "history", "--json", "--data-dir", tmp_path)
        games = map(json.loads, done.stdout.splitlines())
        return sorted((game["player"] or "", game["mine"]) for game in games)

    known, nameless = save("a", "Ann", 1), save("b", None, 2)
    imported(tmp_path, known, nameless, save("c", "Ann", 3), save("d", "Bo", 4))
    assert not any(is_mine for _, is_mine in mine())
    assert imported(tmp_path, known, nameless, "--as-mine")["known"] == 2
    imported(tmp_path, save("e", "Ann", 5), save("f", None, 6))
    assert mine() == [("", False), ("", True), *[("Ann", True)] * 3, ("Bo", False)]
