"""The light under the pointer, keys that follow it, and chords that flag."""

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from qtmines.engine.grid import Size
from qtmines.engine.moves import Chord, Flag, Open
from qtmines.engine.rules import Difficulty
from qtmines.formats.game_log import read_log, write_log
from qtmines.play.session import replayed
from qtmines.ui.base.theme import THEMES
from qtmines.ui.features.mouse import CHORD_FLAGS, QUESTION_MARKS
from qtmines.ui.settings import options
from tests.shares import share
from tests.ui.player import MIDDLE

WALL = "..*.. ..*.. ..*.."


@pytest.fixture
def player(launch):
    return launch(at_start=False)


def test_each_key_acts_where_the_pointer_has_moved_to(player):
    player.start(WALL)
    player.move(0, 0)
    player.keys("F")
    player.move(3, 2)
    player.keys("F", "Up")
    player.move(3, 2)  # The same place again is no movement.
    player.keys("F")
    assert player.sees() == ["F....", "...F.", "...F."]


@pytest.mark.parametrize("row", [0, 2])
def test_reveal_looks_near_the_pointer(player, row):
    player.start(WALL)
    player.click(0, 1)
    player.keys("Right")
    player.move(2, row)
    player.keys("H")
    assert player.sees()[row][2] == "F"


@pytest.mark.parametrize("theme", share(THEMES, 1))
def test_the_covered_cell_under_the_pointer_is_lit_until_it_leaves(player, theme):
    player.context.looks.choose(theme)
    player.start(WALL)
    plain = player.tile(1, 1)
    player.move(1, 1)
    middle = plain.rect().center()
    assert player.tile(1, 1).pixelColor(middle).red() >= plain.pixelColor(middle).red() + 10
    QApplication.sendEvent(player.view.viewport(), QEvent(QEvent.Type.Leave))
    assert player.tile(1, 1) == plain


def test_only_a_cell_that_can_be_opened_is_lit(player):
    player.start(WALL)
    player.click(0, 1)
    assert player.view.delegate.lit_cell is None
    player.click(2, 1)
    player.move(4, 1)
    assert player.sees()[1][4] == "."
    assert player.view.delegate.lit_cell is None


def test_the_light_stays_under_the_pointer_as_the_board_scrolls(player):
    player.context.own_game.start(Difficulty(Size(200, 200), 4000), seed=1)
    player.settle()
    bar = player.view.verticalScrollBar()
    bar.setValue(0)
    player.view.horizontalScrollBar().setValue(0)
    player.move(2, 2)
    bar.setValue(3 * player.view.cell_size)
    assert player.view.delegate.lit_cell == 5 * 200 + 2


def test_a_chord_flags_nothing_by_default(player):
    player.start(WALL)
    player.click(0, 1)
    player.click(1, 1)
    assert player.game.flags == 0


@pytest.mark.parametrize("way", ["left", "middle", "key"])
def test_a_chord_logs_the_flags_that_it_places(player, way):
    player.context.settings[CHORD_FLAGS] = True
    player.start(WALL)
    player.click(0, 1)
    player.move(1, 1)
    if way == "key":
        player.keys("Space")
    elif way == "middle":
        player.click(1, 1, MIDDLE)
    else:
        player.click(1, 1)
    assert player.sees() == ["02F..", "03F..", "02F.."]
    record = read_log(write_log(player.session.record))
    assert [move for _, move in record.moves] == [Open(0, 1), Flag(2, 0), Flag(2, 1), Flag(2, 2)]
    assert replayed(record).visible.rows() == player.sees()


def test_a_chord_keeps_flags_replaces_question_marks_and_never_guesses(player):
    player.context.settings[CHORD_FLAGS] = player.context.settings[QUESTION_MARKS] = True
    player.start(WALL)
    player.click(1, 1)
    player.click(1, 1)
    assert player.game.flags == 0
    player.click(0, 1)
    for y in (0, 1, 1):
        player.flag(2, y)
    player.click(1, 1)
    assert player.sees() == ["02F..", "03F..", "02F.."]


def test_a_hidden_number_flags_nothing(player):
    player.context.settings[CHORD_FLAGS] = True
    player.context.settings[options.MODS] = frozenset({"hidden"})
    player.start(WALL)
    player.click(0, 1)
    player.wait(5000)
    player.click(1, 1)
    assert player.sees() == ["0-..."] * 3
    assert player.session.record.moves[-1].move == Chord(1, 1)
