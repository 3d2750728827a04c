"""Whatever is done in one activity stays there, and ends with it."""

from random import Random

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qtmines.engine.game import State
from qtmines.engine.moves import Consult, Flag
from qtmines.engine.rules import PRESETS
from qtmines.engine.visible import CLOSED
from qtmines.formats.opening import open_path
from qtmines.play.session import replayed
from qtmines.ui.features.learn.praise import GreenFrame
from qtmines.ui.game.activity import Activity
from qtmines.ui.panel.page import PanelPage
from tests.paths import CHECKOUT, REPLAY
from tests.shares import amount
from tests.ui.player import LEFT, RIGHT


@pytest.fixture
def slow_seeks(monkeypatch):
    """Make every jump in a replay a job, as it is in a long game."""
    monkeypatch.setattr("qtmines.ui.playback.activity.is_slow_to_load", lambda record: True)


def type_a_total(player):
    player.activity.page.total.setFocus()
    player.activity.page.total.selectAll()
    QTest.keyClicks(player.activity.page.total, "3")


def lose_and_run(player, command):
    player.start("*..*")
    player.click(1, 0)
    player.wait(1000)
    player.click(0, 0)
    player.settle()
    player.window.commands[command].trigger()
    player.settle()


def own_moves(record):
    return [move for _, move in record.moves if not isinstance(move, Consult)]


def saved_moves(launch):
    player = launch()
    player.press("Continue")
    return own_moves(player.session.record)


@pytest.mark.parametrize("key", ["F2", "Esc"])
def test_a_total_that_is_half_typed_goes_nowhere(player, launch, key):
    player.keys("1", "Ctrl+E")
    type_a_total(player)
    player.keys(key)
    player.click(4, 4)
    assert [type(move).__name__ for move in own_moves(player.session.record)] == ["Open"]
    assert player.dialog() is None
    assert len(saved_moves(launch)) == 1


@pytest.mark.parametrize("settles", [False, True])
def test_a_replay_and_its_board_agree_after_an_analysis(player, slow_seeks, settles):
    player.context.show(open_path(REPLAY))
    watching = player.activity
    watching.hold()
    watching.seek(watching.replay.record.elapsed_ms // 2)
    if settles:
        player.settle()
    player.window.commands["analyse"].trigger()
    player.settle()
    player.keys("Esc")
    player.settle()
    assert watching.replay.played > 0
    assert player.sees() == replayed(watching.replay.so_far()).visible.rows()


def test_a_finding_goes_with_the_position_that_it_was_for(player):
    player.paste(".1...")
    player.activity.page.total.setValue(2)
    player.settle()
    assert "has a star" in player.reads()
    player.activity.page.total.setValue(4)
    assert "has a star" not in player.reads()
    player.window.commands["take_back"].trigger()
    player.window.commands["take_back"].trigger()
    player.settle()
    assert "Enter the total" in player.reads()


def test_an_activity_that_is_not_ready_in_time_never_appears(player):
    for command in ("learn", "drill", "beginner"):
        player.window.commands[command].trigger()
    player.settle()
    assert player.window.windowTitle() == "Beginner – qtmines"


def test_a_round_of_drills_goes_on_after_an_analysis_and_its_clock_waits(player):
    player.press("Drills (puzzles)")
    player.settle()
    player.paste("3x1x1\nH1H")
    player.wait(5000)
    player.keys("Esc")
    assert player.session.clock.elapsed_ms == 0
    player.press("Show me")
    player.settle()
    player.press("Skip the answer")
    player.settle()
    assert "Drill 2 of 10" in player.reads()


@pytest.mark.parametrize("command", ["watch", "review", "analyse", "learn"])
def test_a_result_is_spoken_again_when_the_player_comes_back_to_it(player, command):
    lose_and_run(player, command)
    said = []
    player.context.announced.connect(said.append)
    player.keys("Esc")
    assert said[-1].startswith("You lost.")


def test_probabilities_stay_on_across_the_start_screen_but_not_into_the_next_game(player):
    player.start("*..* ....")
    player.click(1, 0)
    player.keys("O")
    player.window.commands["start_screen"].trigger()
    player.press("Continue")
    assert player.window.commands["odds"].isChecked()
    player.keys("F2")
    assert not player.window.commands["odds"].isChecked()


@pytest.mark.parametrize("route", ["odds watch", "odds review", "watch odds review"])
def test_probabilities_stay_on_into_a_replay_or_a_review(player, route):
    first, *others = route.split()
    lose_and_run(player, first)
    for command in others:
        player.window.commands[command].trigger()
        player.settle()
    assert player.session.is_watched
    assert player.window.commands["odds"].isChecked()


def test_an_activity_that_is_pushed_twice_closes_at_once(player):
    lose_and_run(player, "watch")
    player.activity.replaces = lambda other: False
    player.context.activities.push(player.activity)
    player.keys("Esc")
    assert player.activity.is_own_game


@pytest.mark.parametrize("command", ["watch", "review", "analyse", "learn", "drill"])
def test_tab_goes_through_an_activitys_page_and_then_to_the_tools(player, command):
    lose_and_run(player, command)
    reached = []
    for _ in range(20):
        player.keys("Tab")
        reached.append(getattr(QApplication.focusWidget(), "text", str)())
    assert reached[reached.index("C&lose") + 1] == "Menu"


def test_the_manuals_recipe_gives_an_activity(player):
    manual = (CHECKOUT / "docs" / "architecture.md").read_text(encoding="utf-8")
    recipe = {}
    exec(manual.split("### An activity")[1].split("```")[1].removeprefix("python"), recipe)
    recipe["install"](player.context)
    player.window.commands["doodle"].trigger()
    player.click(0, 0)
    assert player.window.windowTitle() == "Doodle – qtmines"
    assert player.sees()[0] == "0......."
    assert "Doodle\n63" in player.reads()
    player.window.commands["wipe"].trigger()
    assert "Doodle\n64" in player.reads()
    player.press("Close")
    assert player.window.is_at_start()
    assert not player.window.commands["wipe"].isEnabled()


class Wanderer:
    """Goes in and out of activities, leaves things half done, and waits for no job."""

    def __init__(self, player, seed):
        self.player, self.context, self.random = player, player.context, Random(seed)
        self.record = open_path(REPLAY)
        self.game, self.moves, self.met = None, [], set()
        self.context.own_game.start(PRESETS["intermediate"])

    def step(self):
        acts = [self.enter] * 3 + [self.meddle] * 5 + [self.leave] * 2 + [self.player.settle] * 2
        self.random.choice(acts)()
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self.met.add(type(self.player.activity).__name__)
        if self.player.activity.is_own_game:
            self.play()

    def enter(self):
        commands, context = self.player.window.commands, self.context
        self.random.choice(
            [
                *(commands[name].trigger for name in ("analyse", "learn", "drill", "review")),
                lambda: context.show(self.record),
                lambda: context.review(self.record),
                lambda: context.analyse(self.game.game.visible.snapshot(), None),
            ]
        )()

    def meddle(self):
        player, activity, random = self.player, self.player.activity, self.random
        if activity.is_own_game or not activity.has_board:
            return
        size = player.game.rules.size
        at = random.randrange(size.width), random.randrange(size.height)
        acts = [
            lambda: player.click(*at),
            lambda: player.down(random.choice([LEFT, RIGHT]), *at),
            lambda: player.keys(random.choice(["Shift+H", "O", "Space", "F", "]", ".", ","])),
        ]
        if hasattr(activity.page, "total"):
            acts += [lambda: type_a_total(player)] * 3
        if hasattr(activity, "replay"):
            acts += [lambda: activity.seek(random.randrange(self.record.elapsed_ms))] * 2
        random.choice(acts)()

    def leave(self):
        match self.random.choice(["Esc", "Esc", "F2", "start"]):
            case "start":
                self.context.activities.show_start()
                self.context.own_game.resume()
            case key:
                self.player.keys(key)

    def play(self):
        """Let go of the mouse over the player's own game, and make one move in it."""
        player = self.player
        self.context.screens.game.close_menu()
        for button in (LEFT, RIGHT):
            if player.held & button:
                player.up(button, 0, 0)
        if player.session is not self.game:
            assert player.session.record.moves == []
            player.click(1, 1)
            self.game, self.moves = player.session, own_moves(player.session.record)
        visible = player.game.visible
        covered = [cell for cell, symbol in enumerate(visible.cells) if symbol in CLOSED]
        if covered and player.game.state is State.PLAYING:
            at = visible.size.xy(self.random.choice(covered))
            player.flag(*at)
            self.moves.append(Flag(*at))
        assert own_moves(player.session.record) == self.moves


def parts(player):
    player.settle()
    for _ in range(2):  # Deleting a round of drills has its frame deleted next.
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return [len(player.window.findChildren(kind)) for kind in (Activity, PanelPage, GreenFrame)]


@pytest.mark.parametrize("seed", range(amount(quick=2, full=20)))
def test_wandering_leaves_only_the_players_moves_and_they_are_saved(launch, slow_seeks, seed):
    player = launch()
    wanderer = Wanderer(player, seed)
    wanderer.play()
    before = parts(player)
    for _ in range(80):
        wanderer.step()
    player.context.activities.show_start()
    player.context.own_game.resume()
    wanderer.play()
    assert len(wanderer.met) >= 4
    assert parts(player) == before
    assert player.context.slides.overlay.slide is None
    assert player.dialog() is None
    assert saved_moves(launch) == wanderer.moves
