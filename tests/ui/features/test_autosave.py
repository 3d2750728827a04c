import sqlite3
from contextlib import closing

import pytest

from qtmines.app import begin
from qtmines.arguments import Launch
from qtmines.engine.moves import Flag
from qtmines.formats.problem import Problem
from qtmines.play.record import TimedMove
from qtmines.play.sandbox import SetTotal
from qtmines.storage.folder import unfinished_games
from qtmines.storage.history.store import History
from qtmines.ui.assembly import assemble
from qtmines.ui.features.new_game.custom_size import NAMED_SIZES
from qtmines.ui.settings import options
from qtmines.ui.startup import open_settings
from qtmines.ui.window.main_window import MainWindow
from tests.shares import share
from tests.ui.player import Player


def results(folder):
    return [(e.report.measures.result, e.abandoned) for e in History(folder).entries()]


def win_beginner(player, ms):
    player.begin_beginner()
    player.win(ms)


def test_each_game_takes_a_file_that_was_made_ahead(player, tmp_path):
    player.context.settled.emit()
    for _ in range(2):
        player.settle()
        made_ahead = (tmp_path / "unfinished.blank").stat().st_ino
        player.begin_beginner()
        assert unfinished_games(tmp_path)[0].stat().st_ino == made_ahead


@pytest.mark.parametrize("has_flag", [False, True])
def test_one_press_continues_a_game_with_its_board_mods_and_time(launch, has_flag):
    player = launch()
    player.window.settings[options.MODS] = frozenset({"timed"})
    player.start("*..* ....")
    player.click(1, 0)
    player.flag(0, 0)
    player.clock.ms += 2345
    player.window.settings[options.MODS] = frozenset()
    player = launch()
    if has_flag:
        begin(player.context, Launch(resume=True))
        assert player.session.is_paused
    player.wait(9000)
    player.press("Continue")
    assert player.session.clock.is_running
    assert player.sees()[0] == "F1.."
    assert player.session.clock.elapsed_ms == 2345
    assert "Timed 12 s" in player.reads()


def test_a_game_is_abandoned_only_when_the_first_cell_of_another_opens(launch, tmp_path):
    player = launch()
    player.press("Expert")
    player.flag(0, 0)
    player.keys("F2")
    player.click(4, 4)
    launch().press("Beginner")
    player = launch()
    assert "Continue" in player.buttons()
    assert results(tmp_path) == []
    player.start("*..")
    player.click(2, 0)
    assert "Continue" not in launch().buttons()
    assert results(tmp_path) == [("lost", True), ("won", False)]
    assert list((tmp_path / "unfinished").iterdir()) == []


def test_undo_brings_back_a_game_that_was_ended_by_accident(player, tmp_path):
    player.start("*..* ....")
    player.click(1, 0)
    player.wait(1200)
    player.keys("F2")
    player.wait(5000)
    player.keys("F2", "Ctrl+Z")
    player.wait(100)
    player.settle()
    assert player.sees()[0] == ".1.."
    assert player.session.clock.elapsed_ms == 1300
    assert results(tmp_path) == []
    assert not player.window.commands["take_back"].isEnabled()


@pytest.fixture
def other_copy(tmp_path, clock):
    windows = []

    def start():
        windows.append(MainWindow(open_settings(tmp_path)))
        windows[-1].show()
        return Player(assemble(windows[-1], tmp_path, clock), clock)

    yield start
    for window in windows:
        window.close()
        window.deleteLater()


def test_an_idle_copy_hides_no_game_and_only_one_can_continue_it(launch, other_copy):
    player = launch()
    player.start("*..*")
    player.click(1, 0)
    idle, second = launch(), other_copy()
    second.press("Continue")
    assert second.sees() == [".1.."]
    idle.context.own_game.resume()
    assert idle.context.screens.shows_board() is False
    assert "Continue" not in idle.buttons()


def test_the_game_that_was_played_last_is_offered_and_never_one_with_only_flags(launch, other_copy):
    first, second, third = launch(), other_copy(), other_copy()
    for copy, drawing in ((first, "*..*"), (second, "*...*.")):
        copy.start(drawing)
        copy.click(1, 0)
    first.context.model.play(Flag(0, 0))
    third.start("*.")
    third.flag(0, 0)
    for copy in (first, second, third):
        copy.window.close()
    player = launch()
    player.press("Continue")
    assert player.sees() == ["F1.."]


def test_two_copies_keep_each_others_named_sizes(launch, other_copy):
    copies = {"one": launch(), "two": other_copy()}
    for copy in copies.values():
        copy.window.commands["custom"].trigger()
    for name, copy in copies.items():
        copy.dialog().name.setText(name)
        copy.dialog().accept()
    assert [size.name for size in launch().window.settings[NAMED_SIZES]] == ["two", "one"]


def test_no_change_to_a_saved_game_stops_the_start(launch, tmp_path):
    player = launch()
    player.start("*..*")
    player.click(1, 0)
    player.window.close()
    [path] = (tmp_path / "unfinished").iterdir()
    data = path.read_bytes()
    schema, log = data.index(b"CREATE TABLE"), data.index(b'"format"')
    for place in share([0, 16, 60, 100, *range(schema - 15, schema + 75, 6), log, log + 40], 2):
        path.write_bytes(data[:place] + b"\xd4" + data[place + 1 :])
        player = launch()
        if not player.dialog():
            player.press("Continue")
        assert player.dialog() or player.context.screens.shows_board(), place
        player.window.close()


def test_a_long_game_is_resumed_and_taken_back_in_the_background(launch, tmp_path):
    player = launch()
    player.start("*..* ....")
    player.click(1, 0)
    for _ in range(4501):
        player.session.play(Flag(3, 0))
    player = launch()
    player.press("Continue")
    player.settle()
    player.click(0, 0)
    player.keys("Ctrl+Z")
    player.settle()
    assert player.sees()[0] == ".1.F"
    assert len(player.session.record.moves) == 4502
    player = launch()
    player.press("Continue")
    player.settle()
    assert len(player.session.record.moves) == 4502
    assert results(tmp_path) == [("lost", False)]


def test_trouble_while_quitting_opens_no_dialog(player):
    player.window.close()
    player.context.history.complain(Problem("The disk is full."))
    assert player.dialog() is None


def test_the_result_gives_measures_a_best_time_and_the_pace_of_a_loss(player):
    win_beginner(player, 5000)
    assert "5.00 s\nYour first win at Beginner!" in player.reads()
    win_beginner(player, 6000)
    assert "6.00 s\nNumber 2 of your 2 wins, 1.00 s behind your best" in player.reads()
    win_beginner(player, 4750)
    assert "4.75 s\nA new best time, by 0.25 s!" in player.reads()
    player.window.commands["start_screen"].trigger()
    player.settle()
    assert "9 × 9, 10 mines\n★ Best: 4.75 s" in player.reads()
    player.start("*.*.*.*.*")
    player.click(1, 0)
    player.wait(2000)
    player.click(0, 0)
    player.settle()
    assert "3BV\n1/4\nClicks\n2\n3BV/s\n0.50\nEfficiency\n50%" in player.reads()
    assert "On pace for\n8.00 s" in player.reads()
    assert "2.00 s · practice" in player.reads()


def test_two_copies_keep_their_games_apart(launch, tmp_path, clock):
    first = launch()
    first.start("*..*")
    first.click(1, 0)
    window = MainWindow(open_settings(tmp_path))
    window.show()
    second = Player(assemble(window, tmp_path, clock), clock)
    assert "Continue" not in second.buttons()
    second.start("*...*.")
    second.click(1, 0)
    window.close()
    window.deleteLater()
    for size in (6, 4):
        player = launch()
        player.press("Continue")
        assert len(player.sees()[0]) == size
        player.click(0, 0)
    launch()
    assert results(tmp_path) == [("lost", False)] * 2


def test_when_nothing_can_be_saved_play_goes_on_and_the_player_is_told_once(launch, tmp_path):
    (tmp_path / "unfinished").write_text("a file where the folder should be")
    (tmp_path / "history.sqlite").mkdir()
    player = launch()
    assert str(tmp_path) in player.dialog().text()
    player.close_dialog()
    for _ in range(2):
        win_beginner(player, 10)
        assert player.game.state == "won"
        assert player.dialog() is None


@pytest.mark.parametrize("name", ["history.sqlite", "unfinished/1.sqlite"])
def test_a_damaged_database_is_set_aside(launch, tmp_path, name):
    (tmp_path / "unfinished").mkdir()
    (tmp_path / name).write_bytes(b"damaged" * 999)
    player = launch()
    message = player.dialog().text()
    [aside] = tmp_path.glob(f"{name}.damaged-*")
    assert aside.name in message
    player.close_dialog()
    win_beginner(player, 10)
    assert aside.read_bytes() == b"damaged" * 999
    assert results(tmp_path) == [("won", False)]


def test_a_newer_history_is_left_untouched_and_games_wait_for_it(launch, tmp_path):
    path = tmp_path / "history.sqlite"
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 99")
    before = path.read_bytes()
    player = launch()
    assert "newer version" in player.dialog().text()
    player.close_dialog()
    win_beginner(player, 10)
    assert path.read_bytes() == before
    path.unlink()
    launch().settle()
    assert results(tmp_path) == [("won", False)]


def test_a_game_that_could_not_be_saved_is_filed_once_that_is_possible(launch, tmp_path):
    (tmp_path / "unfinished").write_text("a file where the folder should be")
    (tmp_path / "history.sqlite").mkdir()
    player = launch()
    player.close_dialog()
    win_beginner(player, 10)
    (tmp_path / "history.sqlite").rmdir()
    launch()
    assert results(tmp_path) == [("won", False)]


def test_copying_the_code_of_a_game_under_way_makes_it_practice(player, tmp_path):
    player.press("Expert")
    player.click(4, 4)
    player.keys("Ctrl+Shift+C")
    assert "sets no best time" in player.reads()
    player.keys("F2")
    player.click(4, 4)
    player.settle()
    assert History(tmp_path).entries()[0].report.practice


def test_a_game_that_another_copy_has_played_since_is_not_abandoned(launch, other_copy, tmp_path):
    player = launch()
    player.start("*..*")
    player.click(1, 0)
    idle, second = launch(), other_copy()
    idle.start("*.*.")
    second.context.own_game.resume()
    second.context.screens.game.close_menu()
    second.flag(0, 0)
    second.window.close()
    idle.click(1, 0)
    idle.settle()
    assert results(tmp_path) == []


def test_a_game_that_cannot_be_written_keeps_no_later_one_from_being_saved(launch, tmp_path):
    player = launch()
    player.start("*..* ....")
    player.click(1, 0)
    player.session.record.moves.append(TimedMove(0, SetTotal(0, 0, 3)))
    player.flag(0, 0)
    assert "A game could not be saved" in player.reads(player.dialog())
    player.close_dialog()
    win_beginner(player, 1000)
    assert ("won", False) in results(tmp_path)
    player.start("*.*.")
    player.click(1, 0)
    assert player.dialog() is None
    player = launch()
    player.press("Continue")
    assert player.game.visible.cells == b".2.."


def test_a_game_that_the_history_refuses_keeps_no_later_one_out(player, tmp_path):
    win_beginner(player, 1000)
    with closing(sqlite3.connect(History(tmp_path).path)) as database:
        refusal = "WHEN NEW.time_ms = 2000 BEGIN SELECT RAISE(ABORT, 'no'); END"
        database.execute(f"CREATE TRIGGER refuse BEFORE INSERT ON games {refusal}")
    win_beginner(player, 2000)
    player.close_dialog()
    win_beginner(player, 3000)
    assert 3000 in [entry.report.measures.time_ms for entry in History(tmp_path).entries()]
