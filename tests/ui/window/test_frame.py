import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QWidget

from qtmines.ui.settings import options
from tests.shares import share

BOARD = "..... ...*. ..... *...* ..*.."


def place(player):
    player.settle()
    return player.view.mapToGlobal(QPoint()), player.view.size(), player.window.height()


@pytest.mark.parametrize("theme", share(["light", "classic"], 1))
@pytest.mark.parametrize("panel", ["open", "hidden"])
def test_no_cell_moves_from_one_state_to_the_next(player, panel, theme):
    player.window.settings[options.THEME] = theme
    player.start(BOARD)
    player.window.move(20, 40)
    if panel == "hidden":
        player.keys("Ctrl+B")
    places = [place(player)]
    player.click(0, 0)
    for key in ("Shift+H", "Shift+H", "Shift+H", "O", "H"):
        player.keys(key)
        places.append(place(player))
    player.click(4, 3)
    assert player.game.is_over
    for key in ("Ctrl+Shift+R", "Esc", "F2"):
        places.append(place(player))
        player.keys(key)
    assert [*places, place(player)] == [places[0]] * 10


def test_the_panel_pauses_and_changes_the_difficulty(player):
    player.start(BOARD)
    player.click(0, 0)
    player.press("Pause")
    assert player.session.is_paused
    player.press("Continue")
    assert not player.session.is_paused
    assert not player.buttons()["Pause"].isChecked()
    player.buttons()["Change difficulty"].menu().actions()[2].trigger()
    assert player.game.rules.mines == 99


def test_without_the_panel_the_window_is_the_board_and_its_bar(launch):
    player = launch()
    player.press("Beginner")
    before = place(player)
    player.keys("Ctrl+B")
    assert place(player) == before
    assert player.window.width() - player.view.width() < 24
    player = launch()
    player.start("*..*")
    assert not player.window.findChild(QWidget, "panel").isVisible()
    player.click(1, 0)
    player.wait(1230)
    player.click(2, 0)
    player.settle()
    assert player.reads().split("\n") == ["You won", "1.23"]


def test_the_bars_are_slim_and_the_menus_few(laptop_screen, player):
    player.press("Expert")
    assert player.window.height() - player.view.height() <= 110
    assert len(player.window.menuBar().actions()) <= 5


def test_arrows_move_between_the_cards(player):
    player.start(BOARD)
    player.click(0, 0)
    player.window.commands["start_screen"].trigger()
    visited = []
    for key in ("Down", "Down", "Right", "Right", "Up", "Up"):
        player.keys(key)
        visited.append(QApplication.focusWidget().text())
    assert visited == ["Beginner", "Expert", "Custom…", "Custom…", "Intermediate", "Continue"]


@pytest.mark.parametrize("command", ["new_game", "learn"])
def test_tab_goes_through_the_page_before_the_small_buttons(player, command):
    player.window.commands[command].trigger()
    player.settle()
    panel, stops = player.context.panel, []
    for _ in range(12):
        player.keys("Tab")
        focused = QApplication.focusWidget()
        if panel.isAncestorOf(focused) and focused not in stops:
            stops.append(focused)
    on_page = [panel.page.isAncestorOf(each) for each in stops]
    assert on_page == [True] * (len(stops) - 3) + [False] * 3
