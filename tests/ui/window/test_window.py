import pytest
from PySide6.QtCore import QPoint, QRect, QTimer
from PySide6.QtWidgets import QApplication, QLineEdit

from qtmines.engine.grid import Size
from qtmines.engine.rules import PRESETS, Difficulty
from qtmines.ui.base.language import best_language
from tests.waiting import wait_in_event_loop


@pytest.fixture
def playing(launch):
    player = launch(at_start=False)
    player.start("*..* ....")
    player.click(1, 0)
    return player


def test_the_model_keeps_qts_contract(playing, qtmodeltester):
    qtmodeltester.check(playing.view.model())
    playing.flag(0, 0)
    playing.keys("P", "P")
    playing.click(3, 0)
    playing.context.own_game.start(PRESETS["expert"])
    assert playing.sees() == ["." * 30] * 16


def test_the_last_choice_is_one_key_away_next_time(launch):
    launch().press("Intermediate")
    player = launch()
    player.keys("Return")
    assert player.sees() == ["." * 16] * 16


def test_the_clock_begins_with_the_first_cell_and_a_win_shows_hundredths(player):
    player.start("*..*")
    player.flag(0, 0)
    player.wait(9000)
    player.click(1, 0)
    player.wait(61_239)
    hud = player.context.screens.game.top_bar
    assert hud.counter.text() == "1"
    assert hud.clock.text() == "1:01"
    player.click(2, 0)
    player.wait(5000)
    assert "61.23 s" in player.reads()
    assert hud.mood == "won"
    assert hud.clock.text() == "1:01"


def test_the_result_neither_moves_nor_covers_the_board(playing):
    def place():
        return playing.view.mapTo(playing.window, QPoint()), playing.view.size()

    before = place()
    playing.click(0, 0)
    QApplication.processEvents()
    assert playing.sees() == ["X1.*", "...."]
    assert place() == before
    assert playing.view.viewport().visibleRegion().boundingRect() == playing.view.rect()
    assert {"New game", "Watch", "Undo", "Retry"} <= playing.buttons().keys()


def test_retry_marks_the_original_first_cell(playing):
    for _ in range(2):
        playing.click(0, 0)
        playing.press("Retry")
        playing.move(3, 1)
        assert playing.tile(1, 0) != playing.tile(2, 0) == playing.tile(0, 0)


@pytest.mark.parametrize("how", ["P", "Esc", "minimise"])
def test_a_pause_stops_the_clock_and_hides_the_board(playing, how):
    playing.wait(1000)
    if how == "minimise":
        playing.window.showMinimized()
        playing.window.showNormal()
        playing.activate()
    else:
        playing.keys(how)
    playing.wait(50_000)
    playing.click(0, 0)
    assert playing.sees() == ["....", "...."]
    assert not any(timer.isActive() for timer in playing.context.ticker.findChildren(QTimer))
    playing.press("Continue")
    playing.wait(500)
    assert playing.sees()[0] == ".1.."
    assert playing.session.clock.elapsed_ms == 1500
    assert playing.view.hasFocus()


def test_the_in_game_menu_restarts_and_changes_difficulty(playing):
    playing.press("Menu")
    playing.press("New game")
    assert playing.game.state == "ready"
    assert not playing.session.is_paused
    playing.keys("Esc")
    playing.buttons()["Change difficulty"].menu().actions()[2].trigger()
    assert playing.game.rules.mines == 99
    assert not playing.context.screens.game.is_menu_open


def test_the_start_screen_keeps_the_game_for_later(playing):
    playing.keys("Esc")
    playing.press("Start screen")
    playing.wait(9000)
    playing.press("Continue")
    assert playing.sees()[0] == ".1.."
    assert playing.session.clock.elapsed_ms == 0


def test_copy_puts_the_position_on_the_clipboard(playing):
    playing.flag(0, 0)
    playing.keys("Ctrl+C")
    assert QApplication.clipboard().text() == "mines: 2\nF1..\n....\n"


def test_a_dropped_layout_is_played_as_it_is(player, tmp_path):
    (tmp_path / "board.txt").write_text("*..\n")
    player.drop(tmp_path / "board.txt")
    player.click(0, 0)
    assert player.sees() == ["X.."]


def test_a_bad_file_is_explained_and_leaves_the_game_alone(playing, tmp_path):
    (tmp_path / "ragged.txt").write_text("*..\n..\n")
    playing.keys("Ctrl+O")
    playing.dialog().findChild(QLineEdit).setText(str(tmp_path / "ragged.txt"))
    playing.dialog().accept()
    playing.settle()
    playing.wait(7000)
    assert "ragged.txt" in playing.dialog().text()
    assert "Line 2" in playing.dialog().text()
    playing.close_dialog()
    assert playing.sees()[0] == ".1.."
    assert playing.session.clock.elapsed_ms == 0


def test_german(launch):
    player = launch("de")
    assert "9 × 9, 10 Minen" in player.reads()
    assert best_language(["nl-BE", "de-AT", "en"]) == "de"
    assert best_language(["nl-BE"]) == "en"
    assert best_language(["pt-PT"]) == "pt_BR"
    chinese = ("zh", "zh-SG", "zh-Hans-TW", "zh-TW", "zh-HK", "zh-Hant")
    assert [best_language([tag]) for tag in chinese] == ["zh_CN"] * 3 + ["zh_TW"] * 3


def test_a_name_reaches_the_title_as_it_is(player):
    player.context.own_game.start(Difficulty(Size(5, 5), 3, "a [*] b [*][*]"))
    assert player.window.windowHandle().title() == "a [*] b [*][*] – qtmines"


def test_the_wallpaper_is_drawn_anew_after_a_resize(launch):
    def corner(player):
        return player.window.screens.grab(QRect(0, 0, 40, 300)).toImage()

    player = launch(wallpaper=True)
    corner(player)
    player.window.resize(780, 700)
    stretched = corner(player)
    wait_in_event_loop(lambda: corner(player) != stretched, "a sharp wallpaper")
