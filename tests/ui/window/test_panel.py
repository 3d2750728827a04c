"""A hand or the focus that stays where it is finds the button that it expects."""

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QApplication

from qtmines.engine.rules import PRESETS


def place(button):
    return QRect(button.mapToGlobal(QPoint()), button.size())


@pytest.fixture
def player(launch):
    player = launch(at_start=False)
    player.context.own_game.start(PRESETS["intermediate"], seed=1)
    player.click(8, 8)
    player.settle()
    return player


def test_the_line_about_probabilities_moves_no_button(player):
    before = place(player.buttons()["Probabilities"])
    player.press("Probabilities")
    player.settle()
    assert "Cells far from the numbers" in player.reads()
    assert place(player.buttons()["Probabilities"]) == before


def test_next_takes_the_place_and_the_focus_of_explain(player):
    explain = player.buttons()["Explain"]
    before = place(explain)
    explain.setFocus()
    player.keys("Space")
    player.settle()
    assert place(player.buttons()["Next"]) == before
    player.keys("Space", "Space")
    assert player.context.slides.index == 2
    player.keys("Shift+Tab", "Shift+Tab", "Space", "Space")
    assert player.context.slides.index == 0
    assert QApplication.focusWidget() is player.buttons()["Next"]


def test_without_the_panel_a_win_has_its_figures_in_the_bar(player):
    player.keys("Ctrl+B")
    for cell, is_mine in enumerate(player.game.layout.mask):
        if not is_mine:
            player.wait(100)
            player.click(*player.game.rules.size.xy(cell))
    player.settle()
    assert "3BV/s" in player.context.screens.game.top_bar.line.toolTip()


def test_backspace_covers_a_cell_of_the_analysis_board(player):
    player.window.commands["analyse"].trigger()
    player.keys("3")
    x, y = player.view.keyboard.at
    assert player.sees()[y][x] == "3"
    player.keys("Backspace")
    assert player.sees()[y][x] == "."
