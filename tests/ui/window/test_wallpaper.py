import pytest
from PySide6.QtCore import QPoint, QRect

from qtmines.ui.settings import options


def pictures(player):
    """Return the window as it looks over two wallpapers."""
    for name in ("harbour", "none"):
        player.window.settings[options.WALLPAPER] = name
        player.settle()
        yield player.window.grab().toImage()


@pytest.mark.parametrize("command", ["beginner", "intermediate"])
def test_no_sliver_shows_around_a_board_that_fills_its_room(player, command):
    player.run("details")
    player.window.commands[command].trigger()
    with_wallpaper, without = pictures(player)
    assert with_wallpaper == without


def test_the_wallpaper_shows_only_where_the_board_leaves_room(player):
    player.window.showMaximized()
    player.press("Expert")
    with_wallpaper, without = pictures(player)
    assert with_wallpaper != without
    top = player.view.mapTo(player.window, QPoint()).y()
    beside_board = QRect(0, top + 6, player.window.width(), player.view.height() - 12)
    assert with_wallpaper.copy(beside_board) == without.copy(beside_board)
