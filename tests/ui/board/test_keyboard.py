import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from tests.shares import share
from tests.ui.player import NO_KEYS, click_window


@pytest.fixture
def player(launch):
    player = launch(at_start=False)
    player.start("*... ...* .... ...*")
    return player


def test_the_cursor_moves_and_stops_at_the_edges(player):
    for keys, cell in [
        ("Left Up", (0, 0)),
        ("Right Down Down", (1, 2)),
        ("End Right", (3, 0)),
        ("End Down Home", (0, 1)),
        ("Right PgDown", (1, 3)),
        ("PgDown Right PgUp", (1, 0)),
        ("Ctrl+Right Ctrl+Down", (3, 3)),
        ("Ctrl+End Ctrl+Left Ctrl+Up", (0, 0)),
    ]:
        player.keys("Ctrl+Home")
        player.keys(*keys.split())
        assert player.cursor() == cell, keys


def test_keys_flag_open_and_chord(player):
    player.keys("F", "Right", "Down", "Space")
    assert player.sees() == ["F...", ".1..", "....", "...."]
    player.keys("Enter")
    assert player.sees() == ["F11.", "111.", "002.", "001."]


def test_the_cursor_starts_from_the_pointer_whenever_that_has_moved(player):
    plain = player.tile(2, 1)
    assert player.tile(0, 0) == plain
    player.move(2, 2)
    player.keys("Up")
    assert player.tile(2, 1) != plain
    player.keys("F")
    player.move(0, 3)
    player.keys("F")
    assert player.sees() == ["....", "..F.", "....", "F..."]


def test_letter_keys_work_under_a_russian_layout(player):
    for letter, scan_code, mac_key, windows_key in ((0x410, 41, 3, "F"), (0x417, 33, 35, "P")):
        virtual = mac_key if sys.platform == "darwin" else ord(windows_key)
        event = QKeyEvent(QEvent.Type.KeyPress, letter, NO_KEYS, scan_code, virtual, 0, chr(letter))
        QApplication.sendEvent(player.view, event)
    assert player.game.flags == 1
    assert player.session.is_paused


def test_an_input_method_cannot_swallow_the_keys(player):
    player.keys("Right")
    assert not player.view.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)


def test_space_leaves_the_result_only_after_half_a_second(player):
    player.keys("Space")
    player.wait(499)
    player.keys("Space", "Return")
    assert player.game.state == "lost"
    player.wait(1)
    player.keys("Space")
    assert player.game.state == "ready"


@pytest.mark.parametrize(
    ("key", "same_board"), [("F2", False), ("Ctrl+N", False), ("Ctrl+R", True)]
)
def test_new_game_and_retry_ask_no_question(player, key, same_board):
    player.click(1, 1)
    layout = player.game.layout
    player.keys(key)
    assert player.sees() == ["...."] * 4
    assert (player.game.layout == layout) == same_board


@pytest.mark.parametrize("away", share(["analyse", "start_screen", "learn"], 1))
def test_a_game_that_comes_back_has_its_cursor_where_it_was(player, away):
    player.start("*.*... ...... .*.*..")
    player.click(1, 0)
    player.keys("Ctrl+End")
    player.window.commands[away].trigger()
    player.settle()
    if player.context.screens.shows_board():
        player.keys("Ctrl+Home")
    player.context.own_game.resume()
    assert player.cursor() == (5, 2)


@pytest.mark.parametrize("key", ["1", "Return", "Space"])
def test_a_game_begun_by_keys_shows_the_cursor(launch, key):
    player = launch()
    player.keys(key)
    assert player.tile(0, 0) != player.tile(1, 0)


def test_a_game_begun_by_the_mouse_shows_no_cursor(launch):
    player = launch()
    player.keys("Tab")
    card = player.buttons()["Beginner"]
    click_window(player.window, card.mapToGlobal(card.rect().center()))
    player.move(-1, -1)
    assert player.tile(0, 0) == player.tile(1, 0)


def test_f2_shows_no_cursor_to_a_player_who_is_clicking(player):
    player.click(1, 1)
    player.move(2, 2)
    player.keys("F2")
    assert player.tile(1, 1) == player.tile(0, 0)
