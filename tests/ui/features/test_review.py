import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from qtmines.analysis.review import review as review_of
from qtmines.engine.moves import Open
from qtmines.formats.opening import open_path
from qtmines.play.record import Held
from qtmines.ui.explain.slides import Mark
from qtmines.ui.features.review.text import detailed_advice
from qtmines.ui.playback.presses import PressOverlay
from qtmines.ui.settings import options
from tests.games import scripted
from tests.needs import need_shared
from tests.ui.player import LEFT


@pytest.fixture
def finished(player):
    player.start("*.*.*.*...")
    player.click(1, 0)
    for ms, x, y in ((1000, 3, 0), (200, 5, 0), (9000, 6, 0)):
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
    assert "Needless guesses\n0\nForced guesses\n2\nLuck\n57.1%" in player.reads()
    player.keys("]")
    assert player.sees()[0] == ".2........"
    assert marks(player) == {3: Mark.CHOSEN}
    assert "A forced guess\nMark 1 of" in player.reads()
    player.run("details")
    player.keys("]", "]")
    assert "A pause of 9.1 s" in player.reads()
    assert "To find here" in player.reads()
    player.click(0, 0)
    player.settle()
    assert "certain to be a mine" in player.reads()
    player.keys("]")
    player.press("Show me")
    player.settle()
    player.keys(*["Shift+H"] * 5)
    assert marks(player)[6] is Mark.MINE
    player.keys("Esc", "[", "[", "[", "[")
    assert "What went well" in player.reads()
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
    assert "Your speed over time\n0:00\n0:10\nPause\nGuess\nMine" in text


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
    player.run("details")
    player.start(drawing)
    for at in flags:
        player.flag(*at)
    for at in clicks:
        player.wait(1500)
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
        finished.settle()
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
    assert player.session.record.presses[:2] == [(1000, Held.LEFT), (1050, 0)]
    player.window.settings[options.DETAILS] = True
    player.press("Watch")
    player.keys("P")
    player.activity.seek(1020)
    player.settle()
    assert player.part(PressOverlay).pressed == {3}
    assert "Left clicks\n1\nRight clicks\n0" in player.reads()
    player.activity.seek(1060)
    player.settle()
    assert player.part(PressOverlay).pressed == set()
    assert "Left clicks\n2" in player.reads()


def test_a_mark_shows_no_pressed_cell_until_the_replay_goes_on(finished):
    player = finished
    player.press("Review")
    player.settle()
    player.keys("]")
    assert player.activity.replay.held() is Held.LEFT
    assert player.part(PressOverlay).pressed == set()
    player.activity.seek(1020)
    player.settle()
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


EXPERT_WINS = (
    "g10.rmv",
    "g20.avf",
    "g29.evf",
    "g35.evf",
    "g42.mvf",
    "g44.mvf",
    "g45.mvf",
    "g46.mvf",
)


def real_game(name):
    folder = "more-replays" if name.endswith(".mvf") else "replays"
    return open_path(need_shared(f"real-games/{folder}/{name}"))


def test_each_real_expert_win_gets_advice_of_its_own(player):
    advice = [detailed_advice(review_of(real_game(name)), None) for name in EXPERT_WINS]
    assert len({re.sub(r"[\d.:]+", "", text) for text in advice}) == 8  # Not only in figures.
    assert advice[2] == "Extra clicks cost you 26.9 s, 23.1 s of it for 125 wasted clicks."
    assert advice[7].startswith("Hesitation cost you 9.7 s, 3.3 s of it on “Two steps”.")
    usual = review_of(real_game("g46.mvf")).delays.split
    against_usual = detailed_advice(review_of(real_game("g29.evf")), usual)
    assert against_usual.endswith("That is 19.8 s more than in your usual win.")


def test_a_guess_is_never_shown_as_a_pattern():
    found = review_of(real_game("g29.evf"))
    guesses = {each.move for each in found.moments if each.risk}
    assert [each.pattern for each in found.delays.hesitations if each.move in guesses] == [None]


@pytest.fixture
def timed(player):
    """The review of a win with a hesitation of 0.3 s, and seven runs of extra clicks."""
    moves, at_ms = [(0, Open(0, 0))], 0
    for x in range(1, 10):
        moves.append((at_ms := at_ms + (500 if x == 9 else 200), Open(x, 0)))
        if x < 8:
            moves.append((at_ms := at_ms + 10 * x, Open(x, 0)))
    player.context.review(scripted(f"{'.' * 10} {'*' * 10}", *moves))
    player.settle()
    return player


def test_a_review_accounts_for_the_time_and_shows_it_on_the_board(timed):
    player = timed
    said = player.context.panel.page.spoken_text()
    assert "Hesitation cost you 0.3 s." in said
    assert "Steady: 1.8 s. Travel: 0.0 s. Hesitation: 0.3 s. Extra clicks: 0.3 s." in said
    cell = player.view.model().index(0, 9)
    assert "Hesitation 0.3 s" in cell.data(Qt.ItemDataRole.AccessibleTextRole)
    with_map = player.tile(9, 0)
    player.press("Show a time map")
    assert player.tile(9, 0) != with_map
    assert "Hesitation" not in cell.data(Qt.ItemDataRole.AccessibleTextRole)


def test_next_stops_at_the_costliest_delays_and_the_timeline_reaches_every_one(timed):
    def headings(step):
        seen = []
        while player.window.commands["next_mark"].isEnabled():
            step()
            seen.append(player.context.panel.page.heading.text().split(":")[0])
        player.activity.go_to(0)
        player.keys("[")
        return seen

    player = timed
    stops = headings(lambda: player.keys("]"))
    assert stops.count("Extra clicks") == 5
    assert "A hesitation of 0.3 s" in stops
    timeline = player.activity.page.timeline
    assert headings(lambda: QTest.keyClick(timeline, Qt.Key.Key_Right)).count("Extra clicks") == 7


def test_a_hesitation_shows_the_proof_of_its_move_and_leads_to_its_drill(player):
    moves = (0, Open(0, 2)), (2000, Open(2, 0)), (2100, Open(0, 0)), (2200, Open(4, 0))
    player.context.review(scripted(".*.*. ..... .....", *moves))
    player.settle()
    player.keys("]")
    assert "Its pattern: 1-1." in player.reads()
    player.press("Show me")
    player.settle()
    assert player.context.slides.shown.slides[-1].marks[2] is Mark.SAFE
    player.keys("Esc")
    player.press("Drill this")
    player.settle()
    assert player.activity.drill.pattern == "1-1"
    player.run("drill")
    assert player.activity.setup.pattern is None


def test_an_opening_loss_is_no_mistake_on_the_result_or_in_the_review(player):
    player.start(".*.*.*... .....*... ........*")
    player.click(0, 2)
    player.wait(300)
    player.click(8, 2)
    player.settle()
    assert "An opening loss" in player.reads()
    text = review(player)
    assert "bad luck, and no mistake" in text
    assert "Needless guesses\n0" in text
