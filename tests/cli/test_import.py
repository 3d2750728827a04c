import json
import shutil

import pytest

from qtmines.engine.rules import PRESETS
from qtmines.formats.opening import open_path
from qtmines.formats.saving import file_of
from qtmines.storage.history.store import History
from tests.games import add_game, won_game
from tests.needs import need_shared
from tests.paths import REPLAY
from tests.programs import CLI, Running, run
from tests.waiting import wait_for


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
