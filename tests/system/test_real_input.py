"""A whole game of the installed program, played from what a person can see."""

import itertools
import json
import signal
import subprocess

import pytest

from qtmines.assets import RESOURCES
from qtmines.play.clock import SLEEP_MS
from tests.system.desktop import wait_for

SIDE = 9
CELLS = set(itertools.product(range(SIDE), repeat=2))
# Single clues clear over half of all Beginner boards, so one of these is all but sure to fall.
ATTEMPTS = 40


class Board:
    def __init__(self, desktop):
        self.desktop = desktop
        theme = json.loads((RESOURCES / "themes/light/theme.json").read_text(encoding="utf-8"))
        self._covered = theme["covered"]
        assert self.read() == dict.fromkeys(CELLS, ".")
        self._box = wait_for(self._find, "a square of covered tiles")

    def _find(self):
        box = self.desktop.screenshot().box_around(self._covered)
        if box is None:
            return None
        left, top, right, bottom = box
        return box if right - left > 100 and abs((right - left) - (bottom - top)) < 8 else None

    def read(self):
        total, *rows = self.desktop.copy().splitlines()
        assert total == "mines: 10"
        return {(x, y): shown for y, row in enumerate(rows) for x, shown in enumerate(row)}

    def click(self, cells, button=1):
        left, top, right, bottom = self._box
        width, height = (right - left) / SIDE, (bottom - top) / SIDE
        points = [(int(left + (x + 0.5) * width), int(top + (y + 0.5) * height)) for x, y in cells]
        self.desktop.click(*points, button=button)


def deduce(position):
    """The covered cells that one clue alone shows to be safe, and to be mines."""
    safe, mines = set(), set()
    for (x, y), shown in position.items():
        if shown.isdigit():
            around = CELLS & set(itertools.product((x - 1, x, x + 1), (y - 1, y, y + 1)))
            covered = {cell for cell in around if position[cell] == "."}
            unflagged = int(shown) - sum(position[cell] == "F" for cell in around)
            if unflagged == 0:
                safe |= covered
            elif unflagged == len(covered):
                mines |= covered
    return safe, mines


def play_without_guessing(board):
    safe, mines = {(4, 4)}, set()
    while safe or mines:
        board.click(mines, button=3)
        board.click(safe)
        position = board.read()
        assert all(position[cell] == "F" for cell in mines), position
        assert all(position[cell].isdigit() for cell in safe), position
        safe, mines = deduce(position)
    return list(position.values())


def test_a_beginner_game_is_won_from_the_start_screen(from_wheel, desktop, tmp_path):
    program = desktop.start(from_wheel.program, "--data-dir", tmp_path / "data")
    desktop.wait_for_window(program)
    desktop.key("space")
    board = Board(desktop)

    for _ in range(ATTEMPTS):
        assert "You won" not in desktop.title()
        shown = play_without_guessing(board)
        if "." not in shown:
            break
        desktop.key("F2")
        assert board.read() == dict.fromkeys(CELLS, ".")

    assert (shown.count("."), shown.count("F")) == (0, 10)
    wait_for(lambda: "You won" in desktop.title(), "the result")
    desktop.key("ctrl+q")
    assert program.wait(30) == 0


def test_a_game_whose_process_was_stopped_comes_back_paused(from_wheel, desktop, tmp_path):
    (tmp_path / "board.txt").write_text("*.*.\n")
    flags = ("--data-dir", tmp_path / "data", "--time-limit", "5", tmp_path / "board.txt")
    program = desktop.start(from_wheel.program, *flags)
    desktop.wait_for_window(program)
    desktop.key("Right", "space")
    assert desktop.copy().splitlines()[1] == ".2.."
    program.send_signal(signal.SIGSTOP)
    with pytest.raises(subprocess.TimeoutExpired):  # No clock can be injected into a real sleep.
        program.wait(SLEEP_MS / 1000 + 1)
    theme = json.loads((RESOURCES / "themes/light/theme.json").read_text(encoding="utf-8"))
    assert desktop.screenshot().box_around(theme["covered"])
    program.send_signal(signal.SIGCONT)
    wait_for(lambda: not desktop.screenshot().box_around(theme["covered"]), "the pause")
    desktop.key("p", "Right", "Right", "space")
    wait_for(lambda: "You won" in desktop.title(), "the win")
