from datetime import date

import pytest
from PySide6.QtWidgets import QApplication, QToolButton

from qtmines.engine.rules import PRESETS
from qtmines.formats.opening import open_text
from qtmines.formats.problem import Problem
from qtmines.storage.history.daily import daily_results
from qtmines.training.daily_board import daily_board
from qtmines.ui.features.speech import Narrator
from qtmines.ui.settings import options
from tests.games import won_game

MONDAY = date(2025, 6, 9)


@pytest.fixture(autouse=True)
def on_monday(wall_clock):
    wall_clock.set("2025-06-09 12:00")


def win_today(player):
    player.run("daily")
    player.click(0, 0)
    player.clear_board(1000)


def results(player):
    player.settle()
    return daily_results(player.context.history.store)


def card(player):
    player.run("start_screen")
    return player.buttons()["Today’s board"].accessibleDescription()


def test_a_newcomer_finds_loses_wins_and_copies_todays_board(newcomer):
    player = newcomer
    assert "9 × 9, 12 mines" in player.reads()
    player.window.settings[options.MODS] = frozenset({"timed"})
    player.press("Today’s board")
    player.settle()
    board = daily_board(MONDAY)
    assert player.session.ringed_cell == board.start
    player.window.settings[options.MODS] = frozenset({"no-fail"})
    player.lose()
    assert (player.game.layout, player.game.first_cell) == (board.layout, board.start)
    assert (player.game.state, player.session.record.mods) == ("playing", set())
    player.lose()
    player.settle()
    assert {"Show why", "Retry"} <= player.buttons().keys()
    player.press("Retry")
    player.click(0, 0)
    player.run("hint")
    player.clear_board(1000)
    assert "Won in 2 tries." in player.reads()
    player.press("Copy result")
    player.settle()
    title, facts, bar = QApplication.clipboard().text().splitlines()
    seconds = f"{player.game.time_ms // 1000}.00 s"
    assert title == "qtmines daily board 2025-06-09"
    assert facts == f"{seconds} · 2 tries · with help · Streak: 1 day"
    assert len(bar) == 12
    assert "█" in bar
    with pytest.raises(Problem):
        open_text(QApplication.clipboard().text())
    assert card(player) == f"9 × 9, 12 mines · Won in {seconds}. Streak: 1 day"
    player.press("Today’s board")
    assert player.dialog().windowTitle() == "Daily Boards"


def test_a_second_win_leaves_the_result(player):
    win_today(player)
    first = results(player)
    player.run("daily")
    assert "That result stands." in player.reads()
    player.click(0, 0)
    player.clear_board(10)
    assert "stays the day’s result" in player.reads()
    assert results(player) == first


def test_a_move_that_is_taken_back_wins_no_day(player):
    player.run("daily")
    player.click(0, 0)
    player.lose()
    player.run("take_back")
    player.clear_board(10)
    assert player.game.state == "won"
    assert results(player)[MONDAY][1:3] == (1, False)


def test_a_game_begun_before_midnight_counts_even_after_a_restart(launch, wall_clock):
    wall_clock.set("2025-06-09 23:59")
    player = launch()
    player.run("daily")
    player.click(0, 0)
    assert "Under way" in card(player)
    wall_clock.set("2025-06-10 00:01")
    player = launch()
    assert "Daily board · 0:00" in player.reads()
    player.press("Continue")
    player.clear_board(1000)
    assert results(player)[MONDAY].is_won_on_its_day
    assert "A new day’s board is ready!" in player.reads()
    assert card(player) == "12 × 12, 24 mines · Not played yet. Streak: 1 day"
    win_today(player)
    assert "That is 2 days in a row!" in player.reads()


def test_a_board_that_is_first_clicked_after_midnight_is_won_later(player, wall_clock):
    player.run("daily")
    wall_clock.set("2025-06-10 00:01")
    player.click(0, 0)
    player.clear_board(1000)
    assert results(player)[MONDAY].is_late
    assert "Earlier days do not count towards your streak." in player.reads()


def test_a_journey_west_hides_no_result_and_plays_no_later_day(player, wall_clock):
    wall_clock.move_to("JST-9")
    wall_clock.set("2025-06-10 08:00")
    win_today(player)
    wall_clock.move_to("HST+10")
    assert card(player) == "9 × 9, 12 mines · Not played yet"
    player.run("calendar")
    player.dialog().activateWindow()
    player.keys("Right", "Right")
    assert "June 10, 2025, Won in" in QApplication.focusWidget().accessibleName()
    assert "Play" not in player.buttons(player.dialog())
    player.close_dialog()
    win_today(player)
    assert "That is 2 days in a row!" in player.reads()


def test_the_command_goes_on_with_a_try_that_is_under_way(launch):
    player = launch()
    player.run("daily")
    player.click(0, 0)
    seen = player.sees()
    player.run("beginner")
    player.run("daily")
    assert player.sees() == seen
    player.context.own_game.practise(won_game(PRESETS["beginner"], clicks=2))
    assert "Under way" in card(player)
    player.run("daily")
    assert player.sees() == seen
    player = launch()
    player.run("daily")
    assert player.sees() == seen


def test_try_again_counts_after_the_date_has_gone_back(player, wall_clock):
    player.run("daily")
    player.click(0, 0)
    player.lose()
    wall_clock.set("2025-06-08 23:00")
    player.press("Retry")
    player.click(0, 0)
    player.clear_board(1000)
    assert results(player)[MONDAY][1:3] == (2, True)


def test_a_result_that_has_been_cleared_is_not_copied(player):
    win_today(player)
    player.context.history.store.clear()
    player.press("Copy result")
    assert player.dialog() is None
    assert "This win is no longer in your history." in player.reads()


def test_the_calendar_works_by_keys_and_names_each_day(player):
    win_today(player)
    player.run("calendar")
    player.dialog().activateWindow()

    def spoken(*keys):
        player.keys(*keys)
        return QApplication.focusWidget().accessibleName()

    assert spoken("Right").startswith("Monday, June 9, 2025, Won in")
    assert spoken("Up", "Up") == "Monday, May 26, 2025, Not played yet, 9 × 9, 12 mines"
    assert spoken("PgUp", "End").startswith("Wednesday, April 30")
    assert spoken("PgDown", "Left", "Left", "Left", "Left").startswith("Monday, May 26")
    player.keys("Return")
    assert player.dialog() is None
    player.activate()
    assert player.game.layout == daily_board(date(2025, 5, 26)).layout
    player.click(0, 0)
    player.lose()
    player.run("calendar")

    def marks():
        shown = (each for each in player.dialog().findChildren(QToolButton) if each.isVisible())
        return [each.text().split()[:2] for each in shown if "\n" in each.text().strip()]

    assert marks() == [["26", "×"]]
    player.press("Play", player.dialog())
    player.settle()
    player.click(0, 0)
    player.clear_board(1000)
    player.run("calendar")
    assert marks() == [["26", "☆"]]
    player.press("Copy result", player.dialog())
    player.settle()
    assert "2 tries · won later" in QApplication.clipboard().text()
    player.press("Next month", player.dialog())
    assert marks() == [["9", "★"]]
    player.press("Watch", player.dialog())
    assert player.dialog() is None
    assert player.session.is_watched
    assert player.game.layout == daily_board(MONDAY).layout


def test_a_screen_reader_hears_the_result_with_its_tries(player):
    said = []
    player.part(Narrator).said.connect(said.append)
    win_today(player)
    assert said[-1].startswith("You won in")
    assert "Won in 1 try." in said[-1]


def test_a_clock_outside_the_years_gets_one_line(player, wall_clock):
    wall_clock.set("1980-01-01 12:00")
    player.run("daily")
    assert player.dialog().text() == (
        "There is no daily board for 1980-01-01: the years are 2000 to 2099."
    )
    player.close_dialog()
    player.run("calendar")
    assert "Play" not in player.buttons(player.dialog())


def test_a_replay_names_the_boards_day_and_any_other_day_of_play(player, wall_clock):
    win_today(player)
    player.run("watch")
    assert "Daily board of 6/9/25" in player.reads()
    assert player.reads().count("/25") == 1
    player.run("close_replay")
    wall_clock.set("2025-06-10 12:00")
    player.run("retry")
    player.click(0, 0)
    player.clear_board(1000)
    player.run("watch")
    assert "played on 6/10/25\nDaily board of 6/9/25" in player.reads()
