import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from qtmines.engine.grid import Size
from qtmines.engine.rules import Difficulty
from qtmines.ui.board.tiles import MIN_CELL
from qtmines.ui.settings import options
from tests.waiting import wait_in_event_loop


def shows_whole_board(player):
    QApplication.processEvents()
    return player.view.viewport().size() == player.view.board_pixels()


def test_a_new_board_sizes_the_window_and_fits_the_screen(player):
    player.press("Beginner")
    assert shows_whole_board(player)
    assert player.view.cell_size == 44
    player.window.commands["expert"].trigger()
    assert shows_whole_board(player)
    assert player.window.screen().availableGeometry().contains(player.window.frameGeometry())
    assert player.view.columnWidth(0) == player.view.rowHeight(0) < 44
    player.window.commands["beginner"].trigger()
    assert player.view.cell_size == 44


@pytest.mark.parametrize(
    "enlarge", [lambda p: p.keys("Ctrl+="), lambda p: p.window.resize(p.window.size() * 1.2)]
)
def test_the_cell_size_is_remembered(launch, enlarge):
    player = launch()
    player.press("Beginner")
    enlarge(player)
    assert shows_whole_board(player)
    side = player.view.cell_size
    player = launch()
    player.press("Beginner")
    assert player.view.cell_size == side > 44


def test_beginner_fits_the_smallest_window(player):
    player.press("Beginner")
    player.window.resize(1, 1)
    assert shows_whole_board(player)
    assert player.view.cell_size == MIN_CELL


def test_a_tiny_board_does_not_change_the_cell_size(player):
    player.start("*.")
    player.window.commands["beginner"].trigger()
    assert player.view.cell_size == 44


def test_the_geometry_is_remembered(launch):
    launch().window.resize(700, 690)
    assert launch().window.size() == QSize(700, 690)


def test_the_largest_board_scrolls_to_the_cursor_and_takes_clicks(player):
    player.context.own_game.start(Difficulty(Size(1000, 1000), 200_000))
    player.keys("Ctrl+End")
    assert player.view.verticalScrollBar().isVisible()
    player.flag(998, 999)
    player.flag(5, 5)
    assert player.game.visible.at(998, 999) == ord("F")
    assert player.game.flags == 1


def test_zooming_one_board_past_the_screen_leaves_others_fitted(player):
    player.press("Beginner")
    player.keys(*["Ctrl+="] * 9)
    assert not shows_whole_board(player)
    player.window.commands["expert"].trigger()
    assert shows_whole_board(player)


def test_leaving_a_maximised_window_fits_the_board_again(player):
    player.window.showMaximized()
    player.press("Beginner")
    assert player.view.cell_size > 44
    player.window.showNormal()
    wait_in_event_loop(lambda: player.view.cell_size == 44, "the cells' earlier size")
    assert shows_whole_board(player)


def test_the_board_still_fits_after_a_change_of_theme(player):
    player.press("Beginner")
    player.window.settings[options.THEME] = "classic"
    player.settle()
    assert shows_whole_board(player)
    assert player.view.cell_size == 44


def test_the_face_keeps_its_size_through_a_change_of_theme(player):
    player.press("Beginner")
    face = player.context.screens.game.top_bar.face
    before = face.size()
    player.window.settings[options.THEME] = "dark"
    player.settle()
    assert face.size() == before == face.sizeHint()


def test_zoom_belongs_to_its_board(player):
    player.context.own_game.start(Difficulty(Size(300, 300), 9000))
    player.keys(*["Ctrl+-"] * 9)
    player.keys("1")
    assert player.view.cell_size == 44


def test_a_board_fits_a_window_that_was_left_maximised(launch):
    player = launch()
    player.press("Beginner")
    player.window.showMaximized()
    player = launch()
    player.keys("3")
    assert player.window.isMaximized()
    assert shows_whole_board(player)


def test_a_new_size_keeps_the_centre(player):
    player.press("Beginner")
    player.keys("Ctrl+B")
    player.window.move(150, 120)
    centre = player.window.geometry().center()
    player.keys("Ctrl+=")
    assert (player.window.geometry().center() - centre).manhattanLength() <= 2


def test_a_hidden_panel_opens_with_no_cell_resized(launch):
    player = launch()
    player.press("Expert")
    side = player.view.cell_size
    player.keys("Ctrl+B")
    player = launch()
    player.press("Expert")
    for _ in range(3):
        assert player.view.cell_size == side
        player.keys("Ctrl+B")


def test_on_wayland_the_window_leaves_room_for_the_desktops_panels(player, monkeypatch):
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "wayland")
    player.context.own_game.start(Difficulty(Size(200, 200), 5000))
    spare = player.window.screen().size() - player.window.size()
    assert spare.width() >= 72
    assert spare.height() >= 84
