import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QImage

from qtmines.ui.features.dimming import DIM_NUMBERS
from qtmines.ui.features.looks import ANIMATION
from qtmines.ui.settings import options

BOARD = "*.... ..... ....* ...*."


@pytest.fixture
def player(launch):
    player = launch(at_start=False)
    player.window.settings[ANIMATION] = False
    return player


def on_screen(player, x, y):
    """Return a cell as the window shows it, with no new painting asked for."""
    player.settle()
    window, view = player.window, player.view
    cell = view.visualRect(view.model().index(y, x))
    place = QRect(view.viewport().mapTo(window, QPoint()) + cell.topLeft(), cell.size())
    shown = window.screen().grabWindow(window.winId()).copy(place)
    return shown.toImage().convertToFormat(QImage.Format.Format_RGB32)


def test_a_number_is_dimmed_only_on_request_and_while_it_has_exactly_its_flags(player):
    player.start(BOARD)
    player.click(1, 1)
    bright = on_screen(player, 1, 1)
    player.flag(0, 0)
    assert on_screen(player, 1, 1) == bright
    player.keys("Ctrl+,")
    player.dialog().pages.setCurrentIndex(2)
    player.buttons()["Dim the numbers that have all their flags"].click()
    player.close_dialog()
    dim = on_screen(player, 1, 1)
    assert dim != bright
    player.flag(2, 2)
    assert on_screen(player, 1, 1) == bright
    player.flag(0, 0)  # The one flag that is left is wrong, and the number must not tell.
    assert on_screen(player, 1, 1) == dim


def test_a_hidden_number_is_not_given_away(player):
    player.window.settings[DIM_NUMBERS] = True
    player.window.settings[options.MODS] = frozenset({"hidden"})
    player.start(BOARD)
    player.click(1, 1)
    player.wait(5000)
    faded = on_screen(player, 1, 1)
    player.flag(0, 0)
    assert on_screen(player, 1, 1) == faded


def test_a_mine_that_was_hit_counts_as_a_flag(player):
    player.window.settings[DIM_NUMBERS] = True
    player.window.settings[options.MODS] = frozenset({"no-fail"})
    player.start(BOARD)
    player.click(1, 1)
    bright = on_screen(player, 1, 1)
    player.click(0, 0)
    assert on_screen(player, 1, 1) != bright
