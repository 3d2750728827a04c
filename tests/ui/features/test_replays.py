import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qtmines.engine.grid import Size
from qtmines.engine.rules import Difficulty
from qtmines.storage.history.store import History
from qtmines.ui.features.files import Files
from qtmines.ui.features.replay.activity import ReplayPage
from qtmines.ui.settings import options
from tests.formats.toollib import as_ms_toollib_reads
from tests.needs import need_shared
from tests.paths import REPLAY
from tests.shares import share
from tests.ui.player import LEFT, RIGHT


def watch(player, path=REPLAY):
    player.part(Files).transfer.open_file(path)
    player.settle()


def run_for(player, ms):
    for _ in range(ms // 100):
        player.clock.ms += 100
        player.activity.next_frame()


def test_a_replay_plays_pauses_steps_scrubs_and_takes_no_moves(player, tmp_path):
    watch(player)
    bar = player.part(ReplayPage)
    bar.speed.setCurrentText("2×")
    run_for(player, 500)
    assert player.sees()[:2] == ["F...", ".1.."]
    player.keys("Space")
    assert not player.activity.moves_by_itself
    player.flag(3, 3)
    player.keys("F", "H", ",")
    assert player.sees() == ["....", ".1..", "....", "...."]
    player.keys(".")
    assert player.sees()[0] == "F..."
    bar.scrub.setValue(bar.scrub.maximum())
    assert "Replay: won in 3.50 s" in player.reads()
    player.settle()
    assert History(tmp_path).entries() == []


def test_the_pointer_is_drawn_where_it_was(player):
    player.start("*... .... .... ....")
    plain = player.tile(1, 1)
    watch(player)
    player.keys("P", ",", ",")
    assert player.tile(1, 1) != plain == player.tile(3, 3)


def test_watching_keeps_the_game_and_play_from_here_is_practice(player, tmp_path):
    player.start("*..*")
    player.click(1, 0)
    watch(player)
    run_for(player, 1000)
    player.press("Close")
    player.press("Continue")
    assert player.sees() == [".1.."]
    assert player.session.clock.elapsed_ms == 0
    watch(player)
    run_for(player, 1500)
    player.press("Play from here")
    player.wait(100)
    player.click(3, 1)
    player.settle()
    last = History(tmp_path).entries()[-1].report
    assert last.measures.result == "lost"
    assert last.measures.time_ms == 1600
    assert last.practice is True


def test_a_saved_replay_opens_again(player, tmp_path):
    player.start("*..*")
    player.click(1, 0)
    player.wait(700)
    player.click(2, 0)
    record = player.session.record
    player.part(Files).transfer.save_replay(tmp_path / "game.qtmines")
    watch(player, tmp_path / "game.qtmines")
    assert player.activity.replay.record == record
    assert record.pointer == [(0, 24, 8), (700, 40, 8)]


def test_another_programs_replay_is_watched_to_its_end(player):
    watch(player, need_shared("real-games/replays/g13.rmv"))
    run_for(player, 2000)
    assert "Replay: won in 1.84 s" in player.reads()


@pytest.mark.parametrize("mistyped", [False, True])
def test_a_board_code_is_copied_and_pasted(player, mistyped):
    player.press("Expert")
    player.click(7, 3)
    layout = player.game.layout
    player.keys("Ctrl+Shift+C")
    if mistyped:
        QApplication.clipboard().setText(QApplication.clipboard().text()[:-3])
    player.keys("Ctrl+V")
    assert ("mistyped" in player.dialog().text()) if mistyped else player.dialog() is None
    assert player.game.layout == layout
    assert player.session.record.start == 97
    assert player.game.state == ("playing" if mistyped else "ready")


def test_watching_does_not_widen_the_window_and_a_click_on_the_bar_goes_there(player):
    player.start("*..*")
    width = player.window.width()
    watch(player)
    player.keys("P")
    scrub = player.part(ReplayPage).scrub
    QTest.mouseClick(scrub, LEFT, pos=QPoint(scrub.width() * 4 // 5, scrub.height() // 2))
    assert player.window.width() == width
    assert player.activity.replay.at_ms == pytest.approx(2800, abs=250)


def test_quick_jumps_on_a_large_board_end_at_the_last_one(player):
    player.context.own_game.start(Difficulty(Size(100, 100), 2000), seed=1)
    player.click(5, 5)
    for x in range(6):
        player.wait(100)
        player.flag(x + 10, 0)
    player.context.show(player.session.record)
    player.activity.seek(600)
    player.keys(",", ",", ",", ".")
    player.settle()
    assert player.game.flags == 4
    assert player.session.clock.elapsed_ms == 400


def test_playing_on_after_time_ran_out_keeps_the_last_move(player):
    player.window.settings[options.MODS] = frozenset({"timed"})
    player.start("*..*")
    player.click(1, 0)
    player.wait(1000)
    player.flag(0, 0)
    player.wait(99_000)
    player.keys("Ctrl+Shift+R")
    player.activity.seek(99_000)
    player.press("Play from here")
    assert player.sees() == ["F1.."]
    assert player.session.clock.elapsed_ms == 1000


def test_playing_from_here_keeps_the_waiting_game(player, tmp_path):
    player.start("*..*")
    player.click(1, 0)
    watch(player)
    run_for(player, 1500)
    player.press("Play from here")
    assert "Undo brings it back" in player.reads()
    player.click(3, 1)
    player.keys("F2", "Ctrl+Z")
    player.settle()
    assert player.sees() == [".1.."]
    assert [entry.abandoned for entry in History(tmp_path).entries()] == [False]


def test_practice_never_hides_the_players_own_game(launch):
    player = launch()
    player.start("*..*")
    player.click(1, 0)
    for _ in range(2):
        watch(player)
        run_for(player, 1500)
        player.press("Play from here")
    player.keys("Ctrl+Z")
    assert player.sees() == [".1.."]
    watch(player)
    run_for(player, 1500)
    player.press("Play from here")
    player = launch()
    player.press("Continue")
    assert player.sees() == [".1.."]


@pytest.mark.parametrize("close", share([lambda p: p.keys("Esc"), lambda p: p.press("Close")], 1))
def test_a_replay_closes_to_where_it_was_opened_from(player, close):
    watch(player)
    close(player)
    assert "Beginner" in player.buttons()
    player.start("*.. ...")
    player.click(2, 0)
    player.click(0, 0)
    player.settle()
    result = player.reads()
    player.press("Watch")
    close(player)
    assert player.reads() == result
    player.keys("F4")
    player.press("Watch", player.dialog())
    player.settle()
    player.activate()
    assert player.session.is_watched
    close(player)
    assert player.dialog().windowTitle() == "Statistics"


def test_pause_is_ticked_while_a_replay_stands_still(player):
    watch(player)
    ticks = [player.window.commands["pause"].isChecked()]
    for key in ("P", "Space", "Space"):
        player.keys(key)
        ticks.append(player.window.commands["pause"].isChecked())
    assert ticks == [False, True, False, True]


@pytest.mark.parametrize("by_keys", share([False, True], 1))
def test_ms_toollib_reads_a_game_that_is_saved_as_evf(player, tmp_path, by_keys):
    player.start("*..*. ..... ....*")
    for gap_ms, x, y, key in (
        (0, 0, 0, "F"),
        (50, 0, 2, "Space"),
        (70_000, 1, 1, "Space"),
        (300, 4, 0, "Space"),
        (120, 4, 1, "Space"),
    ):
        player.wait(gap_ms)
        if by_keys:
            player.view.keyboard.go_to((x, y))
            player.keys(key)
        else:
            player.click(x, y, RIGHT if key == "F" else LEFT)
    player.part(Files).transfer.save_replay(tmp_path / "game.evf")
    player.settle()
    assert player.game.state == "won"
    assert as_ms_toollib_reads(tmp_path / "game.evf") == ["70420", "5", "5"]
