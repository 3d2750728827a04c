import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from qtmines.storage.history.store import History
from qtmines.ui.base.language import LANGUAGES
from qtmines.ui.explain.slides import Mark
from tests.shares import share
from tests.ui.player import LEFT, RIGHT


def marks(player):
    return player.context.slides.overlay.slide.marks


def chance(player, x, y):
    return player.view.model().data(player.view.model().index(y, x), 11)


def test_our_own_copy_is_pasted_and_the_game_waits(player, tmp_path):
    player.start("*.. ...")
    player.click(1, 0)
    player.keys("Ctrl+C", "Ctrl+V")
    player.settle()
    assert player.window.windowTitle() == "Analysis – qtmines"
    assert player.sees() == [".1.", "..."]
    assert "20% chance" in chance(player, 0, 0)
    assert "chance of winning" in player.reads()
    assert Mark.BEST in marks(player).values()
    player.click(2, 1)
    player.wait(5000)
    player.keys("Esc")
    player.press("Continue")
    assert player.sees() == [".1.", "..."]
    assert player.session.clock.elapsed_ms == 0
    assert History(tmp_path).entries() == []


def test_cells_are_set_by_mouse_and_keys_and_undone(player):
    player.paste("4x1x1\nHHHH")
    player.click(1, 0)
    player.click(1, 0)
    player.flag(3, 0)
    player.keys("Home", "2")
    player.settle()
    assert player.sees() == ["21.F"]
    assert marks(player) == {0: Mark.BROKEN}
    assert "row 1, column 1 contradicts" in player.reads()
    player.keys("Ctrl+Z", "Ctrl+Z")
    player.settle()
    assert player.sees() == [".1.."]
    assert "Logic shows 1 safe cell." in player.reads()
    player.keys("Shift+H")
    player.settle()
    assert "There is a safe move" in player.reads()


def test_a_missing_total_is_asked_for(player):
    player.paste(".1...")
    assert "Enter the total" in player.reads()
    assert "Explain" not in player.buttons()
    QTest.keyClicks(QApplication.focusWidget(), "4\r")
    player.settle()
    assert "do not fit this total" in player.reads()
    player.context.panel.page.total.setValue(2)
    player.settle()
    assert "50% chance" in chance(player, 4, 0)


def test_analysing_a_game_makes_it_practice_and_a_replay_is_returned_to(player):
    player.press("Expert")
    player.click(4, 4)
    player.keys("Ctrl+E", "Esc")
    player.press("Continue")
    assert "with help" in player.reads()
    before = player.sees()
    player.click(*player.game.rules.size.xy(player.game.layout.mask.index(1)))
    player.settle()
    player.keys("Ctrl+Shift+R")
    player.activity.seek(10**6)
    player.settle()
    player.keys("Ctrl+E")
    assert player.sees() == before
    player.keys("Esc")
    assert "Replay: lost" in player.reads()


@pytest.mark.parametrize("language", share(LANGUAGES, 1))
def test_the_whole_page_shows_beside_a_small_board(launch, language):
    player = launch(language)
    player.paste("5x5x3\n00000\n11211\nHHHHH\nHHHHH\nHHHHH")
    assert player.context.panel.page.scroller.verticalScrollBar().maximum() == 0


def drag(player, button, first, *cells):
    player.down(button, *first)
    for cell in cells:
        player.move(*cell)
    player.up(button, *cells[-1])


def test_a_drag_fills_cells_even_those_that_it_skips_and_is_undone_whole(player):
    player.paste("5x3x2\nHHHHH\nHHHHH\n2HHHH")
    drag(player, LEFT, (0, 0), (1, 0), (4, 0), (4, 1))
    assert player.sees() == ["00000", "....0", "2...."]
    drag(player, LEFT, (0, 2), (2, 2), (2, 7))
    assert player.sees() == ["00000", "....0", "222.."]
    player.keys("Ctrl+Z", "Ctrl+Z")
    assert player.sees() == [".....", ".....", "2...."]


def test_a_right_drag_flags_or_covers(player):
    player.paste("4x2x3\nHHHH\n1111")
    drag(player, RIGHT, (0, 0), (2, 0))
    drag(player, RIGHT, (1, 1), (3, 1))
    assert player.sees() == ["FFF.", "1..."]
    player.keys("Ctrl+Z", "Ctrl+Z")
    assert player.sees() == ["....", "1111"]


def test_a_drag_fills_nothing_once_the_analysis_is_closed(player):
    player.start("*.*. ....")
    player.keys("Ctrl+E", "Esc")
    drag(player, LEFT, (0, 1), (1, 1))
    assert player.sees() == ["....", ".2.."]
