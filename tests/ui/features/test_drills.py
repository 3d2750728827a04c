import time
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QComboBox

from qtmines.analysis.patterns import PatternName
from qtmines.engine.rules import PRESETS
from qtmines.storage.history.store import History
from qtmines.storage.progress import Progress
from qtmines.training.dealing import generated
from qtmines.training.drills import Cause
from qtmines.training.rounds import DAY_S, ROUND, Attempt, Setup
from qtmines.ui.base.jobs import Jobs
from qtmines.ui.features.learn import dealer, drill_options
from qtmines.ui.features.learn.drill_statistics import DrillStatistics
from qtmines.ui.features.learn.praise import GreenFrame
from qtmines.ui.features.zoom import CELL_SIZES
from qtmines.ui.settings import options
from tests.shares import in_full_run, share
from tests.ui.layout_faults import faults_of
from tests.ui.player import click_window


def solve(player):
    player.settle()
    drills = player.activity
    drill = drills.drill
    player.wait(1000)
    for cell in sorted(drill.safe):
        if drills.drill is drill and player.session.takes_input:
            player.click(*drill.layout.size.xy(cell))
    player.settle()
    return drill


def miss(player):
    player.settle()
    drill = player.activity.drill
    player.wait(3000)
    covered = {cell for cell, symbol in enumerate(drill.cells) if symbol == ord(".")}
    player.click(*drill.layout.size.xy(min(covered - drill.safe)))
    player.settle()
    assert "Missed" in player.reads()
    assert player.game.hits == 0
    player.wait(9000)
    player.press(
        next(text for text in player.buttons() if text in ("Skip the answer", "End the round"))
    )
    return drill


@pytest.fixture
def lost(launch):
    player = launch(at_start=False)
    player.start(".*..*.. ....... .......")
    player.click(0, 2)
    player.click(1, 0)
    player.settle()
    return player


def test_a_round_ends_with_accuracy_and_time_which_the_statistics_keep(player, tmp_path):
    player.window.settings[options.DETAILS] = False
    player.press("Drills (puzzles)")
    drills = [play(player) for play in (*[solve] * 8, miss, miss)]
    assert "You solved 8 of 10." in player.reads()
    assert "Accuracy" not in player.reads()
    player.window.settings[options.DETAILS] = True
    assert "Accuracy\n80%\nTime\n14.0 s" in player.reads()
    player.settle()
    assert [each.pattern for each in Progress(tmp_path).attempts()] == [d.pattern for d in drills]
    assert History(tmp_path).entries() == []
    player.keys("F4")
    player.dialog()
    table = player.part(DrillStatistics).table
    today = [table.item(row, 3).text() for row in range(table.rowCount())]
    assert sum(int(text.partition("(")[2][:-1]) for text in today) == ROUND


@pytest.mark.parametrize(("play", "due_in_days"), share([(solve, 1), (miss, 0)], 1))
def test_a_loss_comes_back_sooner_if_missed_and_later_if_solved(lost, tmp_path, play, due_in_days):
    lost.keys("Ctrl+D")
    for _ in range(3):
        solve(lost)
    assert "From one of your own games" in lost.reads()
    drill = play(lost)
    assert drill.cause is Cause.LOSS
    lost.settle()
    now = int(time.time()) + due_in_days * DAY_S
    assert [each.own_key for each in Progress(tmp_path).due(now, 9)] == [drill.own_key]
    assert Progress(tmp_path).due(now - 600, 9) == []


@pytest.mark.parametrize("way", [[], ["Review", "Next"]], ids=["verdict", "review"])
def test_practise_this_begins_with_the_position_itself(lost, way):
    for button in (*way, "Drill this"):
        lost.press(button)
        lost.settle()
    assert lost.sees() == [".....10", "1111110", "0000000"]
    assert "Drill 1 of 10" in lost.reads()


def begin_with(player, drill):
    player.window.commands["drill"].trigger()
    player.settle()
    player.activity.begin(drill)
    player.settle()


@pytest.mark.parametrize(("after_ms", "reaches"), [(80, False), (900, True)])
def test_a_double_click_does_not_spill_into_the_next_drill(player, after_ms, reaches):
    drill = generated(PatternName.COUNT, seed=2)
    [safe] = drill.safe
    begin_with(player, drill)
    x, y = drill.layout.size.xy(safe)
    view = player.view
    at = view.viewport().mapToGlobal(view.visualRect(view.model().index(y, x)).center())
    click_window(player.window, at, 1000)
    player.settle()
    assert "Drill 2 of 10" in player.reads()
    second = player.session
    before = len(second.record.moves)
    click_window(player.window, at, after_ms)
    assert (len(second.record.moves) > before or second.is_closed) == reaches


def test_a_stored_drill_whose_mines_are_all_flagged_can_be_missed(player, tmp_path):
    drill = generated(PatternName.COUNT, seed=2)
    flagged = bytes(
        ord("F") if is_mine else symbol
        for symbol, is_mine in zip(drill.cells, drill.layout.mask, strict=True)
    )
    assert flagged.count(b".") == len(drill.safe)
    Progress(tmp_path).add_mistakes("game", 0, [replace(drill, cells=flagged, own_key="game/1")])
    [stored] = Progress(tmp_path).due(1, 9)
    begin_with(player, stored)
    assert miss(player).safe == drill.safe


def test_a_solved_drill_is_shown_to_be_right_and_a_missed_one_is_not(player):
    player.press("Drills (puzzles)")
    player.settle()
    frame = player.part(GreenFrame)
    frame.timer.setInterval(10**8)
    solve(player)
    assert "Drill 1 was right!" in player.reads()
    assert frame.isVisible()
    assert frame.geometry().contains(player.view.geometry())
    miss(player)
    assert "was right" not in player.reads()
    assert not frame.isVisible()


def test_a_certain_mine_is_called_one(lost):
    lost.press("Drill this")
    lost.settle()
    lost.click(1, 0)
    lost.settle()
    assert "That is a mine. Press Next" in lost.reads()
    assert [text for text in lost.buttons() if text.startswith("Next")] == ["Next"]


def test_the_face_begins_a_new_round(player, tmp_path):
    player.press("Drills (puzzles)")
    solve(player)
    player.press("Show me")
    player.press("New game")
    player.settle()
    assert "Drill 1 of 10" in player.reads()
    assert player.session.takes_input
    assert len(Progress(tmp_path).attempts()) == 2


def test_three_lessons_lead_to_drills_with_one_number(player, tmp_path):
    for name in ("numbers", "flags", "enough"):
        Progress(tmp_path).finish_lesson(name, 0)
    Progress(tmp_path).add_attempt(Attempt(0, PatternName.COUNT, False, 900), None)
    player.press("Drills (puzzles)")
    assert {solve(player).pattern for _ in range(ROUND)} == {PatternName.SINGLE}


@pytest.mark.parametrize("rare", [PatternName.SINGLE, *in_full_run(PatternName.PAIR)])
def test_a_rare_pattern_takes_the_place_of_its_stand_ins(player, monkeypatch, rare):
    """A round of a truly rare pattern takes long to find, so a common one is called rare too."""
    monkeypatch.setattr(dealer, "RARE_PATTERNS", (*dealer.RARE_PATTERNS, PatternName.SINGLE))
    begin_with(player, generated(rare, 0))
    assert [solve(player).pattern for _ in range(ROUND)] == [rare] * ROUND
    assert "Round complete" in player.reads()


def choose(player, **chosen):
    for name, value in chosen.items():
        player.window.settings[getattr(drill_options, name.upper())] = value


def test_the_options_begin_a_round_of_one_pattern_without_flags(player):
    player.run("drill")
    solve(player)
    player.press("Options…")
    dialog = player.dialog()
    dialog.findChild(QComboBox).setCurrentText("1-1")
    player.press("No flags at the start", dialog)
    player.close_dialog()
    player.settle()
    assert "Drill 1 of 10" in player.reads()
    assert "1-1 · no flags" in player.reads()
    drills = [solve(player) for _ in range(3)]
    assert {drill.pattern for drill in drills} == {PatternName.ONE_ONE}
    assert not any(b"F" in drill.cells for drill in drills)
    player.run("details", "drill")
    assert player.activity.setup == Setup()


@pytest.mark.usefixtures("laptop_screen")
@pytest.mark.parametrize("in_expert", [False, True])
def test_drills_can_keep_the_window_and_the_cells_of_the_players_own_game(player, in_expert):
    player.window.settings[CELL_SIZES] = {"30x16": 20}
    player.context.own_game.choose(PRESETS["expert"])
    before = player.window.geometry()
    choose(player, in_expert=in_expert, pattern="1-1")
    player.run("drill")
    for _ in range(2):
        assert (player.window.geometry(), player.view.cell_size) == (before, 20)
        assert (solve(player).layout.size == PRESETS["expert"].size) == in_expert


@pytest.mark.usefixtures("laptop_screen")
def test_the_window_stays_where_it_is_for_drills_of_different_sizes(lost):
    choose(lost, own_cell_size=False)
    lost.run("drill")
    before, sizes = lost.window.geometry(), set()
    for _ in range(5):
        assert lost.window.geometry() == before
        assert not lost.view.horizontalScrollBar().isVisible()
        sizes.add(solve(lost).layout.size)
    assert len(sizes) > 1


def test_a_sprint_lasts_a_minute_charges_a_miss_and_keeps_the_best_score(player, tmp_path):
    choose(player, pattern="single")
    player.run("sprint")
    for _ in range(ROUND + 2):
        solve(player)
    drill = player.activity.drill
    player.click(*drill.layout.size.xy(drill.layout.mask.index(1)))
    player.settle()
    assert "not certain" in player.reads()
    assert player.context.screens.game.top_bar.clock.text() == "0:45"
    player.wait(44_999)
    assert player.session.takes_input
    player.wait(1)
    player.settle()
    assert "Time is up\n12 solved\nA new best score!" in player.reads()
    assert not player.session.takes_input
    player.press("Another sprint")
    solve(player)
    player.wait(58_000)
    drill = player.activity.drill
    player.click(*drill.layout.size.xy(drill.layout.mask.index(1)))
    player.settle()
    assert "Time is up\n1 solved\nMissed\n1\nBest score\n12" in player.reads()
    assert Progress(tmp_path).best_sprint(Setup(PatternName.SINGLE)) == 12
    assert History(tmp_path).entries() == []


def test_a_sprint_stops_ordering_drills_once_the_program_is_ending(player):
    player.context.background.close()
    player.run("sprint")
    player.settle()
    assert not any(jobs.is_busy for jobs in player.window.findChildren(Jobs))


@pytest.mark.parametrize("command", ["drill", "sprint"])
def test_p_stops_the_clock_and_hides_the_drill(player, command):
    choose(player, pattern="single")
    player.run(command)
    board = player.sees()
    player.wait(1000)
    player.keys("P")
    assert "Paused" in player.reads()
    assert set("".join(player.sees())) == {"."}
    player.wait(90_000)
    player.keys("P")
    assert (player.sees(), player.session.clock.elapsed_ms) == (board, 1000)
    assert player.session.takes_input


@pytest.mark.parametrize("language", ["uk", *in_full_run("pl", "pt_BR", "ru")])
def test_a_sprints_score_of_two_digits_fits_the_panel(launch, language):
    player = launch(language)
    player.run("sprint")
    player.activity.attempts += [Attempt(0, PatternName.SINGLE, True, 0)] * 28
    player.activity.describe()
    assert "28" in player.reads()
    assert list(faults_of(player.window)) == []
