import re

import pytest

from qtmines.play.record import Held
from qtmines.ui.explain.slides import Mark
from qtmines.ui.playback.presses import PressOverlay
from qtmines.ui.settings import options
from tests.ui.player import LEFT


@pytest.fixture
def finished(player):
    player.start("*.*.*.*...")
    player.click(1, 0)
    for ms, x, y in ((200, 3, 0), (200, 5, 0), (3000, 6, 0)):
        player.wait(ms)
        player.down(LEFT, x, y)
        player.wait(50)
        player.up(LEFT, x, y)
    player.settle()
    return player


def marks(player):
    return player.context.slides.overlay.slide.marks


def test_a_review_sums_up_and_lets_the_player_find_each_move(finished):
    player = finished
    player.window.settings[options.DETAILS] = True
    player.press("Review")
    player.settle()
    assert "Work on reading" in player.reads()
    assert "Wasted clicks\n0\nNeedless guesses\n0\nForced guesses\n2\nLuck\n57.1%" in player.reads()
    player.keys("]")
    assert player.sees()[0] == ".2........"
    assert marks(player) == {3: Mark.CHOSEN}
    assert "A forced guess\nMark 1 of 4" in player.reads()
    player.keys("]", "]")
    assert "A pause of 3.0 s" in player.reads()
    assert "Waiting here" in player.reads()
    player.click(0, 0)
    player.settle()
    assert "certain to be a mine" in player.reads()
    player.keys("]")
    player.press("Show me")
    player.settle()
    player.keys(*["Shift+H"] * 5)
    assert marks(player)[6] is Mark.MINE
    player.keys("Esc", "[", "[", "[", "[")
    assert "Luck" in player.reads()
    player.keys("Esc")
    assert "New game" in player.buttons()


def review(player):
    player.settle()
    player.window.commands["review"].trigger()
    player.settle()
    return player.reads(player.context.panel)


def test_a_review_begins_with_what_went_well_and_labels_its_chart(finished):
    finished.window.settings[options.DETAILS] = False
    text = review(finished)
    assert "Review\nWhat went well\nYou opened 3 of the 6 safe cells.\nFor next time" in text
    assert "Your speed over time\n0:00\n0:03\nPause\nGuess\nMine" in text


@pytest.mark.parametrize(
    ("drawing", "flags", "clicks", "praise"),
    [
        (".*.. ....", [(1, 0)], [(3, 1), (0, 1), (0, 0), (1, 1)], "only when you had to."),
        (".*..*. ...... ......", [(1, 0)], [(0, 2), (2, 0), (3, 0), (0, 0), (5, 0)], "never"),
        (".*..*. ...... ......", [(1, 0), (0, 0)], [(0, 2), (2, 0), (4, 0)], "1 move with no"),
    ],
    ids=["forced guess", "clean win", "loss"],
)
def test_praise_is_true_of_the_game(player, drawing, flags, clicks, praise):
    player.start(drawing)
    for at in flags:
        player.flag(*at)
    for at in clicks:
        player.click(*at)
    text = review(player)
    assert praise in text
    assert "You flagged 1 mine." in text
    assert ("You opened every safe cell." in text) == (player.game.hits == 0)


@pytest.mark.parametrize("command", ["review", "watch"])
def test_expert_figures_follow_the_details_switch_at_once(finished, command):
    finished.window.settings[options.DETAILS] = False

    def has_figures():
        text = finished.reads(finished.context.panel)
        return bool(re.search("3BV|Efficiency|Chords|Wasted|Luck", text))

    finished.window.commands[command].trigger()
    finished.settle()
    shown = [has_figures()]
    for is_on in (True, False):
        finished.window.settings[options.DETAILS] = is_on
        shown.append(has_figures())
    assert shown == [False, True, False]


def test_a_review_that_is_closed_at_once_is_dropped(finished):
    finished.press("Review")
    finished.keys("Esc")
    finished.settle()
    assert "Luck" not in finished.reads()
    assert not finished.window.commands["next_mark"].isEnabled()


def test_counters_run_with_the_replay_and_its_buttons_go_down(finished):
    player = finished
    assert player.session.record.presses[:2] == [(200, Held.LEFT), (250, 0)]
    player.window.settings[options.DETAILS] = True
    player.press("Watch")
    player.keys("P")
    player.activity.seek(220)
    assert player.part(PressOverlay).pressed == {3}
    assert "Left clicks\n1\nRight clicks\n0" in player.reads()
    player.activity.seek(260)
    assert player.part(PressOverlay).pressed == set()
    assert "Left clicks\n2" in player.reads()


def test_a_mark_shows_no_pressed_cell_until_the_replay_goes_on(finished):
    player = finished
    player.press("Review")
    player.settle()
    player.keys("]")
    assert player.activity.replay.held() is Held.LEFT
    assert player.part(PressOverlay).pressed == set()
    player.activity.seek(220)
    assert player.part(PressOverlay).pressed == {3}


def test_a_wrong_flag_is_found_and_shown_though_no_number_proved_it(player):
    player.start("*.... .....")
    player.click(1, 0)
    player.flag(2, 0)
    player.click(1, 0)
    player.settle()
    player.press("Review")
    player.settle()
    player.keys("]")
    player.click(2, 0)
    player.settle()
    assert "Yes, that flag is wrong." in player.reads()
    player.press("Show me")
    player.settle()
    assert marks(player) == {0: Mark.PLAYED, 2: Mark.WRONG_FLAG}


def test_a_guess_by_chord_says_where_its_risk_lay(player):
    player.start("*.... .....")
    player.click(1, 0)
    player.flag(0, 0)
    player.click(1, 0)
    player.settle()
    player.press("Review")
    player.settle()
    player.keys("]")
    assert "got away with it. Your click there trusted a flag" in player.reads()
