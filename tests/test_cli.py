import json
import subprocess
import sys
from pathlib import Path

import pytest

from qtmines.storage.history import History
from tests.boards import real_games
from tests.games import add_game
from tests.needs import need_shared

CHECKOUT = Path(__file__).parents[1]
SAMPLES = CHECKOUT / "tests" / "samples"


def cli(*arguments, given=b""):
    command = [sys.executable, "-m", "qtmines.cli", *map(str, arguments)]
    return subprocess.run(command, input=given, capture_output=True, cwd=CHECKOUT, timeout=120)


def json_lines(*arguments, **options):
    done = cli(*arguments, "--json", **options)
    assert (done.returncode, done.stderr) == (0, b"")
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_analyze_gives_the_recorded_measures_of_real_replays():
    files = sorted(need_shared("real-games/replays").iterdir())
    expected = {game["id"]: game["expect"] for game in real_games()}
    for file, found in zip(files, json_lines("analyze", *files), strict=True):
        game = expected[file.stem]
        assert found["clicks"] == game["left"] + game["right"] + game["chord"]
        assert all(found[key] == game[key] for key in ("result", "time_ms", "bbbv", "solved_bbbv"))


def test_analyze_reads_standard_input():
    done = cli("analyze", "-", given=(SAMPLES / "replay-v1.qtmines").read_bytes())
    assert b"4x4/3 won, 3.500 s" in done.stdout


def test_history_lists_games_oldest_first_and_creates_nothing(tmp_path):
    assert json_lines("history", "--data-dir", tmp_path / "none") == []
    assert not (tmp_path / "none").exists()
    for how in ("lost", "hinted"):
        add_game(History(tmp_path), how, 1234)
    games = json_lines("history", "--data-dir", tmp_path)
    assert [(game["result"], game["practice"]) for game in games] == [
        ("lost", False),
        ("won", True),
    ]
    assert cli("history", "--data-dir", tmp_path, "--csv").stdout.count(b"\r\n") == 3


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((), b"COMMAND"),
        (("analyze", "--fast", "x"), b"--fast"),
        (("analyze", "-"), b"standard input: The file is empty"),
        (("analyze", SAMPLES / "layout.txt"), b"not a replay"),
        (("analyze", SAMPLES / "data-v1" / "history.sqlite"), b"binary data"),
    ],
)
def test_bad_input_gets_one_line_and_exit_code_2(arguments, cause):
    done = cli(*arguments)
    [line] = done.stderr.splitlines()
    assert (done.returncode, cause in line) == (2, True)
