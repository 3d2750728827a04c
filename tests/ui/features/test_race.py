import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from qtmines.engine.moves import Open
from qtmines.engine.rules import PRESETS
from qtmines.formats.game_log import write_log
from qtmines.formats.opening import open_path, open_text
from qtmines.storage.history.records import best_time
from qtmines.ui.features.race import NAME
from qtmines.ui.features.race.bars import Bars
from qtmines.ui.features.race.chart import PLAYER, RIVAL, RaceChart
from qtmines.ui.features.race.scoreboard import Scoreboard
from qtmines.ui.features.speech import Narrator
from qtmines.ui.settings import options
from tests.games import scripted, won_game
from tests.needs import need_shared
from tests.paths import CHALLENGE
from tests.ui.player import LEFT
from tests.waiting import wait_in_event_loop

BEGINNER = PRESETS["beginner"]


def score(player):
    """Wait until the scoreboard has caught up with the game, and return its score."""
    board, session = player.part(Scoreboard), player.session
    wait_in_event_loop(
        lambda: (
            board.score.whole
            and (board.score.at_ms, board.score.is_final)
            == (session.clock.elapsed_ms, session.game.is_over)
        ),
        "the scoreboard",
    )
    player.settle()
    return board.score


def begin_race(player, /, **game):
    rival = won_game(BEGINNER, **game)
    player.context.race(rival)
    player.click(8, 8)
    return rival


def test_its_own_moves_a_tenth_slower_trail_a_real_game_by_a_tenth(launch):
    record = open_path(need_shared("real-games/replays/g10.rmv"))
    player, gains = launch(), 0
    player.context.show(record)
    player.press("Race this game")
    steps = dict(player.session.record.rival.pace.steps)
    for at_ms, move in record.moves:
        player.wait(round(1.1 * at_ms) - player.session.clock.elapsed_ms)
        player.context.model.play(move)
        gains += at_ms in steps
        if at_ms in steps and gains % 25 == 0:
            assert score(player).lead_ms == at_ms - round(1.1 * at_ms)
            assert f"{(round(1.1 * at_ms) - at_ms) / 1000:.1f} s behind" in player.reads()
        if at_ms in steps and gains == 60:
            player = launch()
            player.press("Continue")
    assert score(player).lead_ms == -9876
    assert "You lost the race" in player.reads()
    assert "You were 9.87 s slower." in player.reads()
    entry = player.context.history.store.entries()[-1]
    assert (entry.report.race_ms, entry.report.practice) == (98_763, True)


def test_the_bars_move_no_cell_and_speech_tells_only_of_a_new_leader(player):
    said = []
    player.part(Narrator).said.connect(said.append)
    begin_race(player)
    place = player.view.mapTo(player.window, QPoint()), player.view.size()
    for gap_ms, clicks in ((100, 3), (100, 2), (8000, 1), (1000, 1)):
        player.clear_board(gap_ms, clicks)
        lead = score(player).lead_ms
        ours, theirs = player.part(Bars).shares()
        assert (ours > theirs) == (lead > 0)
    assert [each for each in said if "lead" in each] == [
        "You take the lead.",
        "Your rival takes the lead.",
    ]
    assert place == (player.view.mapTo(player.window, QPoint()), player.view.size())


def test_without_the_panel_the_top_bar_gives_the_lead(laptop_screen, player):
    player.context.race(won_game(PRESETS["expert"]))
    player.run("panel")
    player.click(0, 0)
    player.wait(6000)
    lead = score(player).lead_ms
    assert player.context.screens.game.top_bar.line.text() == f"· {-lead / 1000:.1f} s behind"


def test_the_game_goes_on_after_the_rival_and_under_its_rules(player):
    player.window.settings[options.MODS] = frozenset({"no-fail"})
    rival = begin_race(player)
    player.wait(rival.elapsed_ms + 5000)
    score(player)
    assert player.part(Bars).shares()[1] == 1
    assert player.game.state == "playing"
    player.lose()
    score(player)
    assert "You hit a mine. Your rival cleared the board." in player.reads()
    assert {"Show why", "Race again"} <= player.buttons().keys()
    player.press("Race again")
    assert player.session.record.rival.time_ms == rival.elapsed_ms
    assert score(player).own.solved == 0


def test_the_rivals_bar_runs_after_a_first_click_that_solves_nothing(player):
    player.context.race(scripted("...*.", (0, Open(2, 0)), (500, Open(0, 0)), (5000, Open(4, 0))))
    player.click(2, 0)
    player.wait(1000)
    score(player)
    assert player.part(Bars).shares() == (0, 0.5)


def test_the_next_race_shows_its_own_time_to_beat_at_once(player):
    begin_race(player)
    score(player)
    rival = won_game(BEGINNER, gap_ms=3000)
    player.context.race(rival)
    assert f"Time to beat: {rival.elapsed_ms // 1000}.00 s" in player.reads()


@pytest.mark.parametrize("before", [(), ("start_screen",), ("watch",)])
def test_a_new_game_after_a_race_has_the_players_usual_difficulty(player, before):
    player.window.settings[options.DIFFICULTY] = PRESETS["intermediate"]
    begin_race(player)
    player.lose()
    player.run(*before, "new_game")
    assert player.session.record.difficulty == PRESETS["intermediate"]


def test_a_lost_game_is_beaten_by_getting_further(player):
    begin_race(player, clicks=3)
    player.clear_board(5000, clicks=12)
    score(player)
    assert "Further than your rival got" in player.reads()
    player.lose()
    score(player)
    assert "You won the race!" in player.reads()


@pytest.mark.parametrize("side", [PLAYER, RIVAL])
def test_a_click_on_the_chart_opens_that_moment_of_that_game(player, side):
    rival = begin_race(player, player="Ann")
    player.clear_board(2000)
    score(player)
    chart, at_ms = player.part(RaceChart), rival.elapsed_ms * 2 // 3
    QTest.mouseClick(chart, LEFT, pos=chart.point_of(side, at_ms).toPoint())
    replay = player.activity.replay
    assert replay.record.player == ("Ann" if side == RIVAL else None)
    assert replay.at_ms == pytest.approx(at_ms, abs=300)
    assert player.activity.is_paused
    player.keys("Esc")
    assert "You lost the race" in player.reads()


def test_the_chart_works_by_keys_and_says_each_moment(player):
    said = []
    player.part(Narrator).said.connect(said.append)
    begin_race(player, player="Ann")
    player.clear_board(500)
    score(player)
    assert said[-1].startswith("You won the race! You won in")
    player.part(RaceChart).setFocus()
    player.keys("Right", "Down")
    assert said[-1].startswith("Ann at")
    player.keys("Return")
    assert player.activity.replay.record.player == "Ann"


def test_a_challenge_goes_to_another_data_folder_and_back(launch, tmp_path):
    def become(name):
        player = launch(folder=tmp_path / name)
        player.run("preferences")
        [field] = player.dialog().findChildren(QLineEdit)
        if not field.text():
            QTest.keyClicks(field, f"<b>{name}</b> and a very long name")
        player.close_dialog()
        return player

    ann = become("Ann")
    ann.begin_beginner()
    assert not ann.window.commands["copy_challenge"].isEnabled()
    ann.clear_board(1000)
    ann.run("copy_challenge")
    line, first = QApplication.clipboard().text(), ann.session.record
    bob = become("Bob")
    bob.paste(f"Ann wrote:\n> try this {line}\n> good luck")
    bob.click(0, 0)
    assert (bob.game.layout, bob.game.first_cell) == (first.layout, first.start)
    assert bob.session.record.rival[:2] == ("<b>Ann</b> and a ver", first.elapsed_ms)
    bob.clear_board(500)
    score(bob)
    assert best_time(bob.context.history.store, first.kind) is None
    bob.press("Challenge back")
    ann = become("Ann")
    ann.paste(QApplication.clipboard().text())
    assert ann.session.record.rival[:2] == ("<b>Bob</b> and a ver", first.elapsed_ms // 2)


def test_a_replay_is_copied_under_its_own_players_name(player):
    player.window.settings[NAME] = "Me"
    player.context.show(won_game(BEGINNER, player="Ann"))
    player.settle()
    player.run("copy_challenge")
    assert open_text(QApplication.clipboard().text()).rival.name == "Ann"


def test_a_cut_challenge_gets_a_clear_line_and_leaves_the_game(player):
    player.begin_beginner()
    game = player.game
    player.paste(CHALLENGE[:-20])
    assert "mistyped or cut short" in player.dialog().text()
    assert player.game is game


@pytest.mark.parametrize("has_moved", [False, True])
def test_a_file_is_raced_unseen_or_refused_by_name(player, tmp_path, has_moved):
    path = tmp_path / "best.qtmines"
    path.write_text(write_log(won_game(BEGINNER, has_shifting_layout=has_moved)))
    player.run("race_file")
    chooser = player.part(QFileDialog)
    chooser.fileSelected.emit(str(path))
    chooser.reject()
    if has_moved:
        assert player.dialog().text() == (
            "best.qtmines: This game cannot be raced, because its mines moved in play."
        )
    else:
        assert player.dialog() is None
        assert (player.game.state, player.session.record.rival.has_won) == ("ready", True)
