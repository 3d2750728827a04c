"""A whole game of the program, played from what a person can see."""

import json
import signal
import subprocess

import pytest

from qtmines.assets import RESOURCES
from qtmines.play.clock import SLEEP_MS
from tests.system.sighted_player import ATTEMPTS, CELLS, Board, play_without_guessing
from tests.waiting import PATIENCE_S, wait_for


def test_a_beginner_game_is_won_from_the_start_screen(program, desktop, data_folder):
    game = desktop.start(*program, "--data-dir", data_folder)
    desktop.wait_for_window(game)
    desktop.key("space")
    board = Board(desktop)

    for _ in range(ATTEMPTS):
        assert "You won" not in desktop.title()
        shown = play_without_guessing(board)
        if "." not in shown:
            break
        desktop.key("F2")
        assert board.read() == dict.fromkeys(CELLS, ".")

    assert shown.count(".") == 0
    assert shown.count("F") == 10
    wait_for(lambda: "You won" in desktop.title(), "the result")
    desktop.key("ctrl+q")
    assert game.wait(PATIENCE_S) == 0


def test_a_game_whose_process_was_stopped_comes_back_paused(
    program, desktop, data_folder, tmp_path
):
    (tmp_path / "board.txt").write_text("*.*.\n")
    flags = ("--data-dir", data_folder, "--time-limit", "5", tmp_path / "board.txt")
    game = desktop.start(*program, *flags)
    desktop.wait_for_window(game)
    desktop.key("Right", "space")
    assert desktop.copy().splitlines()[1] == ".2.."
    game.send_signal(signal.SIGSTOP)
    with pytest.raises(subprocess.TimeoutExpired):  # No clock can be injected into a real sleep.
        game.wait(SLEEP_MS / 1000 + 1)
    theme = json.loads((RESOURCES / "themes/light/theme.json").read_text(encoding="utf-8"))
    assert desktop.screenshot().box_around(theme["covered"])
    game.send_signal(signal.SIGCONT)
    wait_for(lambda: not desktop.screenshot().box_around(theme["covered"]), "the pause")
    desktop.key("p", "Right", "Right", "space")
    wait_for(lambda: "You won" in desktop.title(), "the win")
