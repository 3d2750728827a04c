"""A whole game without sight: the test reads only AT-SPI, and sends only keys."""

import itertools
import re

import pytest

from tests.system.atspi import Listener, accessibility_bus

SIDE = 9
LONGEST_PROOF = 30
LONGEST_ROUND = 15
CELLS = set(itertools.product(range(1, SIDE + 1), repeat=2))
CELL_NAME = re.compile(r"([^,]+)(?:, (.+))?, row (\d+), column (\d+)")


@pytest.fixture
def reader(desktop, tmp_path):
    with accessibility_bus(desktop, tmp_path), Listener(desktop, tmp_path) as listener:
        listener.hear("ready")
        yield listener


class Player:
    """Cells are (row, column), as they are spoken."""

    def __init__(self, reader):
        self._reader = reader
        self._at = (1, 1)

    def _cells(self):
        names = [CELL_NAME.fullmatch(name) for name in self._reader.cell_names()]
        cells = {(int(name[3]), int(name[4])): name for name in names}
        assert set(cells) == CELLS
        return cells.items()

    def read(self):
        return {cell: name[1] for cell, name in self._cells()}

    def marked(self, remark):
        covered = ((cell, name[2] or "") for cell, name in self._cells() if name[1] == "covered")
        return {cell for cell, remarks in covered if remark in remarks.split(", ")}

    def say(self, key):
        """Press a key, and return what was announced, which must reach Orca 43 as well."""
        self._reader.press(key)
        text = self._reader.hear("announcement", lambda text: not text.startswith("Making"))
        self._reader.hear("description", lambda description: description.strip() == text)
        return text

    def go_to(self, cell):
        down, right = cell[0] - self._at[0], cell[1] - self._at[1]
        if keys := ["Down"] * down + ["Up"] * -down + ["Right"] * right + ["Left"] * -right:
            self._reader.press(*keys)
            place = "row {}, column {}".format(*cell)
            self._reader.hear("focus", lambda focus: focus[1].endswith(place))
        self._at = cell

    def ask_the_coach(self):
        """Step through Explain until it has proved something."""
        for _ in range(LONGEST_PROOF):
            self.say("shift+h")
            if any(proved := (self.marked("safe"), self.marked("proved to be a mine"))):
                return proved
        pytest.fail("Explain has proved nothing")


def deduce(position):
    """The covered cells that one number alone shows to be safe, and to be mines."""
    safe, mines = set(), set()
    for (row, column), content in position.items():
        if content.isdigit():
            around = CELLS & {(row + i, column + j) for i in (-1, 0, 1) for j in (-1, 0, 1)}
            covered = {cell for cell in around if position[cell] == "covered"}
            unflagged = int(content) - sum(position[cell] == "flag" for cell in around)
            if unflagged == 0:
                safe |= covered
            elif unflagged == len(covered):
                mines |= covered
    return safe, mines


def tab_to(reader, name):
    """Not Alt and a letter: Qt sends each key again after AT-SPI has seen it, and an Alt that comes
    late reads as a lone one, which takes the focus to the menus."""
    for _ in range(LONGEST_ROUND):
        reader.press("Tab")
        if reader.hear("focus")[1].startswith(name):
            return
    pytest.fail(f"Tab does not reach {name}")


def switch_on_no_guessing(reader):
    tab_to(reader, "Mods")
    reader.press("space")
    reader.hear("focus", lambda focus: focus[0] == "check box")
    tab_to(reader, "No guessing")
    reader.press("space")
    assert reader.hear("checked") == ["No guessing", True]
    reader.press("Escape")
    reader.hear("focus", lambda focus: focus[0] == "push button")


def win(player):
    """Returns the announcement of the result."""
    position = player.read()
    assert set(position.values()) == {"covered"}
    safe, mines, has_asked = {(5, 5)}, set(), False
    while True:
        for cell in sorted(mines):
            player.go_to(cell)
            assert re.fullmatch(r"Flag placed\. \d+ mines? left\.", player.say("f"))
        if safe:
            player.go_to(min(safe))
            said = player.say("space")
            if not (opened := re.fullmatch(r"(?:\w+\. )?Opened (\d+) cells?\.", said)):
                return said
        before, position = position, player.read()
        changed = sum(before[cell] != position[cell] for cell in CELLS)
        assert changed == len(mines) + (int(opened[1]) if safe else 0)
        safe, mines = deduce(position)
        if not (safe or mines) or not has_asked:  # Once in any case, so that every run tries it.
            (safe, mines), has_asked = player.ask_the_coach(), True


def test_a_no_guess_game_is_won_from_the_start_screen(program, desktop, reader, data_folder):
    desktop.wait_for_window(desktop.start(*program, "--data-dir", data_folder))
    reader.hear("focus", lambda focus: focus[1] == "Beginner")
    switch_on_no_guessing(reader)

    first_cell = ["table cell", "covered, row 1, column 1"]
    reader.press("1")
    reader.hear("focus", first_cell.__eq__)
    player = Player(reader)
    assert [player.say("Up"), player.say("Up")] == ["Top edge."] * 2

    result = win(player)
    assert result.startswith("You won"), result
    assert player.say("shift+t") == result

    reader.press("F2")
    reader.hear("focus", lambda focus: focus[1].startswith("covered, row "))


def test_the_calendar_speaks_each_day_and_plays_it(program, desktop, reader, data_folder):
    desktop.wait_for_window(desktop.start(*program, "--data-dir", data_folder))
    reader.hear("focus", lambda focus: focus[1] == "Beginner")
    tab_to(reader, "Calendar")
    reader.press("space")
    days = [reader.hear("focus", lambda focus: "Not played yet" in focus[1])[1]]
    for key in ("Left", "Up", "Prior"):
        reader.press(key)
        days.append(reader.hear("focus", lambda f: "Not played" in f[1] and f[1] not in days)[1])
    reader.press("Return")
    reader.hear("focus", lambda focus: focus[0] == "table cell" and "first cell" in focus[1])
