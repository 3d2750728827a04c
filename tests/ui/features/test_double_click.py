"""These clicks go to the window, as the system's do, and not straight to a widget."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QDialog, QPushButton

from qtmines.engine.rules import PRESETS
from tests.shares import share
from tests.ui.player import click_window


def middle(widget):
    return widget.mapToGlobal(widget.rect().center())


@pytest.fixture
def player(launch):
    player = launch(at_start=False)
    player.context.own_game.start(PRESETS["expert"], seed=1)
    player.settle()
    return player


@pytest.mark.parametrize(
    ("away", "after_ms", "moves"), share([(0, 80, 0), (3, 80, 0), (40, 80, 1), (0, 900, 1)], 2)
)
def test_only_the_second_half_is_kept_from_the_board(player, away, after_ms, moves):
    player.keys("Esc")
    at = middle(player.buttons()["Continue"])
    click_window(player.window, at, 1000)
    assert not player.context.screens.game.is_menu_open
    click_window(player.window, at + QPoint(away, 0), after_ms)
    assert len(player.session.record.moves) == moves


def test_a_double_click_on_the_board_is_two_clicks(player):
    for after_ms in (1000, 80):
        click_window(player.window, middle(player.view), after_ms)
    assert len(player.session.record.moves) == 2


def test_the_second_half_does_not_fall_through_a_dialog(player):
    dialog = QDialog(player.window)
    button = QPushButton("Close", dialog)
    button.clicked.connect(dialog.accept)
    player.context.show_dialog(dialog)
    dialog.move(middle(player.view))
    dialog.activateWindow()
    player.settle()
    at = middle(button)
    click_window(dialog, at, 1000)
    player.activate()
    click_window(player.window, at, 80)
    assert player.session.record.moves == []
    click_window(player.window, at, 900)
    assert len(player.session.record.moves) == 1


def test_a_quick_restart_loses_no_click(player):
    for after_ms in (1000, 80, 80):
        player.keys("F2")
        click_window(player.window, middle(player.view), after_ms)
        assert player.game.opened > 0


def test_a_double_click_in_a_drop_down_list_presses_nothing_under_it(player):
    player.start("*.")
    player.click(1, 0)
    player.window.commands["watch"].trigger()
    player.settle()
    choice, close = player.context.panel.page.speed, player.buttons()["Close"]
    click_window(player.window, middle(choice), after_ms=1000)
    popup = QApplication.activePopupWidget()
    at = middle(close)
    popup.move(at - popup.rect().center())
    click_window(popup, at, after_ms=1000)
    popup.close()
    click_window(player.window, at)
    assert player.window.windowTitle().startswith("Replay")
