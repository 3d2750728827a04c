"""Plays a Beginner game on a desktop, from what a person can see."""

import itertools
import json

from qtmines.assets import RESOURCES
from tests.waiting import wait_for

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
