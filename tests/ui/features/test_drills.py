import time

import pytest

from qtmines.storage.history import History
from qtmines.storage.progress import Progress
from qtmines.training.rounds import DAY_S, ROUND
from qtmines.ui.features.learn.drill_page import DrillPage
from qtmines.ui.features.learn.drill_statistics import DrillStatistics


def solve(player):
    player.settle()
    page = player.part(DrillPage)
    drill = page.drill
    player.wait(1000)
    for cell in sorted(drill.safe):
        if page.drill is drill and player.session.takes_input:
            player.click(*drill.layout.size.xy(cell))
    player.settle()
    return drill


def miss(player):
    player.settle()
    drill = player.part(DrillPage).drill
    player.wait(3000)
    player.click(
        *drill.layout.size.xy(
            next(c for c, s in enumerate(drill.cells) if s == ord(".") and c not in drill.safe)
        )
    )
    player.settle()
    assert ("Missed" in player.reads(), player.game.hits) == (True, 0)
    player.wait(9000)
    player.press(next(text for text in player.buttons() if text in ("Next drill", "End the round")))
    return drill


@pytest.fixture
def lost(player):
    player.start(".*..*.. ....... .......")
    player.click(0, 2)
    player.click(1, 0)
    player.settle()
    return player


def test_a_round_ends_with_accuracy_and_time_which_the_statistics_keep(player, tmp_path):
    player.press("Drills")
    drills = [play(player) for play in (*[solve] * 8, miss, miss)]
    assert "Accuracy\n80%\nTime\n14.0 s" in player.reads()
    player.settle()
    assert [each.pattern for each in Progress(tmp_path).attempts()] == [d.pattern for d in drills]
    assert History(tmp_path).entries() == []
    player.keys("F4")
    player.dialog()
    table = player.part(DrillStatistics).table
    today = [table.item(row, 3).text() for row in range(table.rowCount())]
    assert sum(int(text.partition("(")[2][:-1]) for text in today) == ROUND


@pytest.mark.parametrize(("play", "due_in_days"), [(solve, 1), (miss, 0)])
def test_a_loss_comes_back_sooner_if_missed_and_later_if_solved(lost, tmp_path, play, due_in_days):
    lost.keys("Ctrl+D")
    for _ in range(3):
        solve(lost)
    assert "From one of your own games" in lost.reads()
    drill = play(lost)
    lost.settle()
    now = int(time.time()) + due_in_days * DAY_S
    assert [each.own_key for each in Progress(tmp_path).due(now, 9)] == [drill.own_key]
    assert Progress(tmp_path).due(now - 600, 9) == []


@pytest.mark.parametrize("way", [[], ["Review", "Next"]], ids=["verdict", "review"])
def test_practise_this_begins_with_the_position_itself(lost, way):
    for button in (*way, "Practise this"):
        lost.press(button)
        lost.settle()
    assert (lost.sees(), "Drill 1 of 10" in lost.reads()) == (
        [".....10", "1111110", "0000000"],
        True,
    )
