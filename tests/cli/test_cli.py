import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from qtmines.engine import masks
from qtmines.engine.game import Game
from qtmines.engine.grid import Size
from qtmines.engine.moves import Open
from qtmines.engine.rules import Logic, Rules
from qtmines.formats.files import decode
from qtmines.formats.text_board import read_layout
from qtmines.solver.generate import generate
from qtmines.storage.history import History
from tests.boards import real_games
from tests.games import add_game
from tests.needs import need_shared

CHECKOUT = Path(__file__).parents[2]
SAMPLES = CHECKOUT / "tests" / "samples"
BEGINNER = ("generate", "--size", "9x9", "--mines", 10)


def cli(*arguments, given=b"", stdout=subprocess.PIPE, env=None):
    command = [sys.executable, "-m", "qtmines.cli", *map(str, arguments)]
    return subprocess.run(
        command,
        input=given,
        stdout=stdout,
        stderr=subprocess.PIPE,
        env=env,
        cwd=CHECKOUT,
        timeout=120,
    )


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
        (("history", "--data-dir", SAMPLES / "layout.txt"), b"not a folder"),
        (("solve", SAMPLES / "layout.txt"), b"layout.txt: A position needs its total"),
        (("solve", "-"), b"standard input: The file is empty"),
        (("generate", "--size", "9x9"), b"--mines"),
        (("generate", "--size", "9x9", "--mines", 81), b"1 to 80"),
        ((*BEGINNER, "--start", "9,0"), b"0,0 to 8,8"),
        ((*BEGINNER, "--logic", "evil"), b"easy, medium, hard"),
        ((*BEGINNER, "--count", 0), b"--count"),
        (("generate", "--size", "9x9", "--mines", 80, "--no-guess"), b"Try --mines 24"),
        (("generate", "--size", "999x999", "--mines", 9, "--no-guess"), b"40000 cells"),
        (("generate", "--size", "9x9", "--mines", 1, "--logic", "hard"), b"another --logic"),
    ],
)
def test_bad_input_gets_one_line_and_exit_code_2(arguments, cause):
    done = cli(*arguments)
    [line] = done.stderr.splitlines()
    assert (done.returncode, cause in line) == (2, True)


def places(layout):
    return [list(layout.size.xy(cell)) for cell in masks.members(layout.mask)]


def test_a_random_board_is_the_one_that_the_game_lays_from_that_seed():
    game = Game(Rules(Size(9, 9), 10), seed=7)
    game.play(Open(4, 4))
    [board] = json_lines(*BEGINNER, "--seed", 7)
    assert (board["mines"], board["start"], board["logic"]) == (places(game.layout), [4, 4], None)
    assert read_layout(decode(cli(*BEGINNER, "--seed", 7).stdout)) == game.layout


def test_each_no_guess_board_comes_from_the_seed_that_it_names():
    boards = json_lines(*BEGINNER, "--logic", "Hard", "--start", "8,0", "--seed", 7, "--count", 3)
    assert boards[0]["seed"] == 7
    assert len({board["seed"] for board in boards}) == 3
    for board in boards:
        layout = generate(Size(9, 9), 10, 8, board["seed"], Logic.HARD).layout
        assert (board["mines"], board["logic"]) == (places(layout), "hard")


def test_generate_counts_the_3bv():
    [board] = json_lines("generate", "--size", "3x1", "--mines", 1, "--start", "0,0", "--no-guess")
    assert (board["mines"], board["bbbv"], board["logic"]) == ([[2, 0]], 1, "easy")


def test_solve_takes_no_flag_as_a_fact():
    position = "mines: 2\n1.1F..\n".encode("utf-16")
    assert json_lines("solve", "-", given=position) == [
        {
            "safe": [[3, 0]],
            "mines": [[1, 0]],
            "probabilities": [[None, 1, None, 0, 0.5, 0.5]],
            "exact": True,
        }
    ]
    assert b"1 * 1 safe 50% 50%" in b" ".join(cli("solve", "-", given=position).stdout.split())


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (b"mines: 2\n..1\n..4\n", b"The 4 at 2,1 (row 2, column 3)"),
        (b"mines: 2\n1.\n..\n", b"total of mines, 2"),
    ],
)
def test_a_contradiction_names_a_cell_or_the_total(position, cause):
    done = cli("solve", "-", given=position)
    [line] = done.stderr.splitlines()
    assert (done.returncode, cause in line) == (2, True)


def test_analyze_tells_people_the_verdict():
    files = sorted(need_shared("real-games/replays").iterdir())
    lines = cli("analyze", *files).stdout.splitlines()
    assert [b"verdict: " in line for line in lines] == [b" lost, " in line for line in lines]


def test_history_names_a_folder_that_is_missing(tmp_path):
    done = cli("history", "--data-dir", tmp_path / "mistyped")
    assert (done.returncode, b"mistyped" in done.stdout) == (0, True)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize(
    "arguments", [BEGINNER, ("--help",), ("history", "--csv", "--data-dir", SAMPLES / "none")]
)
def test_a_full_disk_gets_one_line_and_exit_code_2(arguments):
    with Path("/dev/full").open("wb") as full:
        done = cli(*arguments, stdout=full)
    [line] = done.stderr.splitlines()
    assert (done.returncode, b"cannot be written" in line) == (2, True)


def test_it_stands_in_for_the_solvers_worker():
    done = cli(env=os.environ | {"QTMINES_SOLVER": "1"})
    assert (done.returncode, done.stdout) == (0, b"")


def test_solve_best_adds_the_advice():
    position = b"mines: 1\n..\n11\n"
    (plain,) = json_lines("solve", "-", given=position)
    pair = [[0, 0], [1, 0]]
    assert json_lines("solve", "--best", "-", given=position) == [
        {**plain, "best": [0, 0], "win_chance": 0.5, "dead": pair, "unavoidable": [pair]}
    ]
    assert b"Open (x,y): 0,0. No number" in cli("solve", "--best", "-", given=position).stdout
    assert json_lines("solve", "--best", "-", given=b"mines: 1\n.1\n")[0]["best"] is None
