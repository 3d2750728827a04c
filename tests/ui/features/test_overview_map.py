import pytest
from PySide6.QtCore import QPoint, QTimer
from PySide6.QtTest import QTest

from qtmines.engine.grid import Size
from qtmines.engine.moves import Open
from qtmines.engine.rules import PRESETS, Difficulty
from qtmines.ui.features.overview import Overview
from tests.ui.player import LEFT


@pytest.fixture
def overview(player):
    player.context.own_game.start(Difficulty(Size(200, 200), 2800), seed=1)
    player.settle()
    return player.part(Overview)


def scrolled(player):
    bars = player.view.horizontalScrollBar(), player.view.verticalScrollBar()
    return [bar.value() / bar.maximum() for bar in bars]


def test_only_a_board_that_scrolls_has_a_map(player, overview):
    assert overview.isVisible()
    player.context.own_game.start(PRESETS["beginner"])
    player.settle()
    assert not overview.isVisible()


def test_clicks_drags_and_arrows_move_the_view(player, overview):
    board_map = overview.map
    QTest.mousePress(board_map, LEFT)
    assert scrolled(player) == pytest.approx([0.5, 0.5], abs=0.03)
    QTest.mouseMove(board_map, QPoint(1, board_map.height()))
    QTest.mouseRelease(board_map, LEFT)
    assert scrolled(player) == [0, 1]
    board_map.setFocus()
    player.keys("Right", "Up")
    assert all(0 < share < 1 for share in scrolled(player))
    assert player.session.record.moves == []


def test_it_catches_up_after_a_move_and_shows_nothing_in_a_pause(player, overview):
    covered = overview.map.grab().toImage()
    player.context.model.play(Open(100, 100))
    assert player.reads(overview) == ""
    timer = overview.findChild(QTimer)
    assert timer.isActive()
    timer.timeout.emit()
    cleared = f"{1000 * player.game.opened // 37200 / 10}% cleared"
    assert player.reads(overview) == cleared
    assert cleared in overview.map.accessibleName()
    assert overview.map.grab().toImage() != covered
    assert not timer.isActive()
    player.context.model.set_paused(True)
    assert overview.map.grab().toImage() == covered
    assert "%" not in player.reads(overview) + overview.map.accessibleName()


def test_it_floats_without_the_panel_and_leaves_the_last_cell_free(player, overview):
    player.keys("Ctrl+B", "Ctrl+End")
    assert overview.isVisible()
    area = player.context.screens.game.area
    assert overview.parent() is area
    last = player.view.visualRect(player.view.currentIndex()).translated(player.view.pos())
    assert not overview.geometry().intersects(last)
    player.keys("Ctrl+B")
    assert overview.isVisible()
    assert overview.parent() is player.context.panel


def test_one_open_cell_of_a_huge_board_is_more_than_nothing(player, overview):
    player.start(" ".join(["." + "*" + "." * 298, *["." * 300] * 299]))
    player.context.model.play(Open(0, 0))
    overview.findChild(QTimer).timeout.emit()
    assert player.reads(overview) == "0.001% cleared"
