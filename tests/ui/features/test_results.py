"""What a new player is told of a loss, a win and help."""

import pytest
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from qtmines.ui.features.statistics.tiles import Tile
from qtmines.ui.playing.celebration import Award, Confetti
from qtmines.ui.settings import options
from tests.shares import share

WARNING = "With help, a win still counts, but it sets no best time."


def places(player):
    panel = player.context.panel
    parts = [*panel.findChildren(QAbstractButton), *panel.findChildren(QLabel)]
    return {each: each.mapTo(panel, QPoint()) for each in parts if each.isVisible()}


def tiles(player):
    player.keys("F4")
    return [tile.accessibleName() for tile in player.dialog().findChildren(Tile)]


def celebration(player):
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return player.part(Award).picture_name, bool(player.window.findChildren(Confetti))


@pytest.mark.parametrize(
    ("drawing", "clicks", "reason"),
    [
        ("*...*", [(0, 0)], "You had to guess, so it was just bad luck."),
        (".*.*.", [(0, 0), (1, 0)], "The numbers showed a mine there."),
        (
            ".*..*..",
            [(0, 0), (2, 0), (4, 0)],
            "That was a guess, and the cell that is marked green was safe.",
        ),
    ],
)
def test_a_loss_says_why_in_one_sentence(newcomer, drawing, clicks, reason):
    newcomer.start(drawing)
    for click in clicks:
        newcomer.click(*click)
    newcomer.settle()
    assert reason in newcomer.reads().split("\n")


@pytest.mark.parametrize("details", [False, True])
def test_nothing_moves_when_the_verdict_arrives(launch, details):
    player = launch(details=details)
    player.begin_beginner()
    player.lose()
    player.context.panel.grab()  # This lays the page out, and delivers no answer.
    assert player.activity.loss is None
    before = places(player)
    player.settle()
    assert player.activity.loss
    assert before.items() <= places(player).items()
    assert player.buttons()["New game"].property("primary")


def test_the_panel_grows_with_a_maximised_window_and_shrinks_back(newcomer):
    def sizes():
        newcomer.settle()
        return newcomer.context.panel.width(), newcomer.buttons()["New game"].font().pointSizeF()

    newcomer.start("*. .. .. ..")
    newcomer.lose()
    usual = sizes()
    newcomer.window.showMaximized()
    assert all(grown > 1.2 * each for grown, each in zip(sizes(), usual, strict=True))
    newcomer.window.showNormal()
    assert sizes() == usual


def test_a_first_win_and_a_best_time_get_the_larger_celebration(newcomer):
    for ms, said, shown in (
        (5000, "Your first win at Beginner!", ("cup", True)),
        (6000, "Your best time is 5.00 s.", ("medal", False)),
        (4000, "A new best time, by 1.00 s!", ("cup", True)),
    ):
        newcomer.begin_beginner()
        newcomer.win(ms)
        assert said in newcomer.reads()
        assert celebration(newcomer) == shown


def test_no_confetti_falls_with_animations_off(newcomer):
    newcomer.view.animations.enabled = False
    newcomer.begin_beginner()
    newcomer.win()
    assert celebration(newcomer) == ("cup", False)


def test_a_helped_win_counts_and_sets_no_best_time(newcomer):
    newcomer.begin_beginner()
    newcomer.press("Explain")
    newcomer.settle()
    newcomer.win()
    assert "Your first win at Beginner! With help, it sets no best time." in newcomer.reads()
    games, wins, streak, times, _ = tiles(newcomer)
    assert (games, wins) == ("Games: 1.", "Wins: 1. 1 with help")
    assert streak.startswith("Wins in a row: 0.")
    assert "Beginner none yet" in times
    newcomer.close_dialog()
    newcomer.begin_beginner()
    newcomer.win(7000)
    assert "A new best time!" in newcomer.reads()
    assert "Beginner 7.00 s" in tiles(newcomer)[3]


def test_the_warning_comes_before_the_first_help_and_never_again(newcomer, launch):
    spoken = []
    newcomer.context.announced.connect(spoken.append)
    newcomer.begin_beginner()
    newcomer.begin_beginner()
    assert WARNING in newcomer.reads()
    assert spoken.count(WARNING) == 1
    newcomer.keys("H")
    assert WARNING not in newcomer.reads()
    player = launch(details=None)
    player.begin_beginner()
    assert WARNING not in player.reads()


@pytest.mark.parametrize(("answer", "is_helped"), [("Cancel", False), ("OK", True)])
@pytest.mark.parametrize("key", share(["H", "Shift+H", "O", "Ctrl+E", "Ctrl+Shift+C"], 2))
def test_with_the_panel_hidden_the_first_help_asks(newcomer, key, answer, is_helped):
    newcomer.begin_beginner()
    newcomer.keys("Ctrl+B", key)
    assert WARNING in newcomer.reads(newcomer.dialog())
    newcomer.press(answer)
    newcomer.settle()
    assert newcomer.context.own_game.session.game.was_helped == is_helped
    assert newcomer.window.settings[options.WARNS_OF_HELP] != is_helped


def test_probabilities_ask_before_the_first_click_too(newcomer):
    newcomer.keys("1", "Ctrl+B", "O")
    assert WARNING in newcomer.reads(newcomer.dialog())


@pytest.mark.parametrize("details", [False, True])
def test_empty_statistics_say_what_will_be_there_and_offer_a_game(launch, details):
    player = launch(details=details)
    player.keys("F4")
    assert "Your wins and your best times will be here." in player.reads(player.dialog())
    player.press("Play a game")
    assert player.dialog() is None
    assert player.activity.is_own_game


def test_the_calendar_marks_the_days_that_were_played(newcomer):
    newcomer.begin_beginner()
    newcomer.lose()
    assert tiles(newcomer)[-1] == "Days that you played: 1 day in the last four weeks. May – June"
    days = newcomer.dialog().findChildren(QLabel, "day")
    assert [day.text() for day in days if day.property("played")] == ["11"]


def test_an_explanation_ends_by_naming_the_move(newcomer):
    newcomer.start(".*.*.")
    newcomer.click(0, 0)
    for _ in range(3):
        assert "Your move" not in newcomer.reads()
        newcomer.keys("Shift+H")
        newcomer.settle()
    assert (
        "Your move: put a flag on a cell that is marked red. A right-click does that."
        in newcomer.reads()
    )
    assert "Explain more" in newcomer.buttons()
    assert not any(each.property("primary") for each in newcomer.buttons().values())


def test_show_why_leads_a_newcomer_to_the_lessons(newcomer):
    newcomer.begin_beginner()
    newcomer.lose()
    for text in ("Show why", "Learn to play"):
        newcomer.settle()
        newcomer.press(text)
    newcomer.settle()
    assert "Lesson 1 of 11" in newcomer.reads()


def test_the_details_open_on_the_kind_of_a_helped_win(newcomer):
    newcomer.begin_beginner()
    newcomer.lose()
    newcomer.window.settings[options.MODS] = frozenset({"easy"})
    newcomer.begin_beginner()
    newcomer.keys("H")
    newcomer.win()
    newcomer.keys("Ctrl+Shift+D", "F4")
    assert "Won: 1  ·  With help: 1" in newcomer.reads(newcomer.dialog())


def test_the_cup_the_time_and_the_sentence_stay_together_in_a_tall_window(newcomer):
    newcomer.begin_beginner()
    newcomer.win()
    newcomer.window.resize(700, 1400)
    newcomer.settle()
    [time] = [each for each in newcomer.window.findChildren(QLabel) if each.text() == "1.00 s"]
    assert time.height() == time.sizeHint().height()
