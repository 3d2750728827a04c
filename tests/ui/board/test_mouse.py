"""Each row of the mouse table in docs/controls.md."""

import pytest
from PySide6.QtCore import QEvent, Qt

from qtmines import system
from qtmines.ui.features.mouse import LEFT_CLICK_CHORDS, QUESTION_MARKS
from tests.boards import layout_of, real_games
from tests.shares import share
from tests.ui.player import LEFT, MIDDLE, RIGHT

READY = ["F...", ".1..", "....", "...."]
CHORDED = ["F11.", "111.", "002.", "001."]


@pytest.fixture
def player(launch):
    player = launch(at_start=False)
    player.start("*... ...* .... ...*")
    return player


@pytest.fixture
def flagged(player):
    player.click(1, 1)
    player.flag(0, 0)
    assert player.sees() == READY
    return player


def is_chorded(player):
    return player.sees() == CHORDED


def test_the_pressed_cell_follows_the_pointer_and_opens_on_release(player):
    covered = player.tile(1, 0)
    player.down(LEFT, 0, 0)
    assert player.pressed() == [(0, 0)]
    assert player.context.screens.game.top_bar.mood == "tense"
    player.move(1, 0)
    assert player.tile(0, 0) == covered != player.tile(1, 0)
    player.up(LEFT, 1, 0)
    assert player.sees()[0] == ".1.."


def test_a_release_off_the_board_does_nothing(player):
    player.down(LEFT, 0, 0)
    player.up(LEFT, -1, 0)
    assert player.sees() == ["...."] * 4


def test_a_left_click_on_a_number_chords(flagged):
    flagged.click(1, 1)
    assert is_chorded(flagged)


def test_left_click_chording_and_question_marks_are_preferences(launch):
    settings = launch().window.settings
    settings[LEFT_CLICK_CHORDS], settings[QUESTION_MARKS] = False, True
    player = launch()
    player.start("*..*")
    player.flag(0, 0)
    player.click(1, 0)
    player.click(1, 0)
    marks = [player.sees()]
    for _ in range(2):
        player.flag(0, 0)
        marks.append(player.sees())
    assert marks == [["F1.."], ["?1.."], [".1.."]]


def test_right_down_flags_at_once_and_a_double_click_is_two_toggles(player):
    player.down(RIGHT, 0, 0)
    assert player.sees()[0] == "F..."
    player.up(RIGHT, 0, 0)
    player.down(RIGHT, 0, 0, kind=QEvent.Type.MouseButtonDblClick)
    assert player.sees()[0] == "...."


@pytest.mark.parametrize("presses", [(LEFT, RIGHT), (RIGHT, LEFT)])
@pytest.mark.parametrize("releases", share([(LEFT, RIGHT), (RIGHT, LEFT)], 1))
def test_both_buttons_chord_on_the_first_release_only(flagged, presses, releases):
    for button in presses:
        flagged.down(button, 1, 1)
    assert len(flagged.pressed()) == 7
    flagged.up(releases[0], 1, 1)
    assert is_chorded(flagged)
    flagged.up(releases[1], 3, 0)
    assert is_chorded(flagged)


def test_with_right_held_each_left_release_chords(flagged):
    flagged.down(RIGHT, 1, 1)
    flagged.click(3, 0)
    assert flagged.sees() == READY
    flagged.click(1, 1)
    assert is_chorded(flagged)


def test_the_one_and_a_half_click(player):
    player.click(1, 1)
    player.down(RIGHT, 0, 0)
    player.move(1, 1)
    player.click(1, 1)
    assert is_chorded(player)


@pytest.mark.parametrize(
    "how", [{"button": MIDDLE}, {"keys": Qt.KeyboardModifier.ShiftModifier}], ids=str
)
def test_middle_and_shift_clicks_chord_and_never_open(flagged, how):
    flagged.click(3, 0, **how)
    assert flagged.sees() == READY
    flagged.click(1, 1, **how)
    assert is_chorded(flagged)


def test_control_click_on_macos_is_the_right_button(player, monkeypatch):
    monkeypatch.setattr(system, "name", "darwin")
    player.down(LEFT, 0, 0, keys=Qt.KeyboardModifier.MetaModifier)
    player.up(LEFT, 1, 0)
    assert player.sees()[0] == "F..."


def test_a_chord_pressed_beside_the_board_is_released_on_it(flagged):
    margin = flagged.context.screens.game.area
    flagged.down(LEFT, -1, 1, target=margin)
    flagged.down(RIGHT, -1, 1, target=margin)
    flagged.up(LEFT, 1, 1, target=margin)
    assert is_chorded(flagged)


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda player: player.view.clearFocus(),
        lambda player: player.keys("Esc", "Esc"),
        lambda player: player.window.menuBar().actions()[0].menu().aboutToShow.emit(),
    ],
)
def test_nothing_stays_pressed_after_an_interruption(player, interrupt):
    player.down(LEFT, 1, 1)
    interrupt(player)
    assert player.pressed() == []
    player.up(LEFT, 1, 1)
    assert player.sees() == ["...."] * 4


def test_real_games_end_as_they_were_recorded(player):
    buttons = {"left": LEFT, "right": RIGHT, "middle": MIDDLE}
    found, expected = {}, {}
    for game in share(real_games(), 4):
        player.context.own_game.start_layout(layout_of(game))
        player.window.resize(3000, 2000)
        player.context.screens.game.area.set_cell_size(game["cell_px"])
        for _, kind, x, y in game["events"]:
            button, direction = kind.split("_")
            cell = ((x + 0.5) / game["cell_px"] - 0.5, (y + 0.5) / game["cell_px"] - 0.5)
            getattr(player, direction)(buttons[button], *cell)
        opened = sum(symbol.isdigit() for symbol in "".join(player.sees()))
        found[game["id"]] = (player.game.state, opened)
        expected[game["id"]] = (game["expect"]["result"], game["expect"]["opened_at_end"])
    assert found == expected != {}
