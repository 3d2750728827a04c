from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from qtmines.ui.features.mouse import LONG_PRESS
from tests.ui.player import LEFT
from tests.waiting import wait_in_event_loop


def test_in_flag_mode_a_click_flags_and_chords(player):
    player.start("*.. ...")
    player.click(1, 1)
    player.press("Flag mode")
    assert "a click places a flag" in player.reads()
    player.click(0, 0)
    assert player.sees() == ["F..", ".1."]
    player.click(1, 1)
    assert player.game.state == "won"


def test_a_long_press_of_the_mouse_flags_only_when_chosen(player):
    player.start("*..*")
    player.down(LEFT, 0, 0)
    assert not player.view.delegate.long_press.isActive()
    player.up(LEFT, -1, 0)
    player.window.settings[LONG_PRESS] = True
    player.down(LEFT, 0, 0)
    wait_in_event_loop(lambda: player.game.flags == 1, "the flag of a long press")
    player.up(LEFT, 1, 0)
    assert player.sees() == ["F..."]


def test_on_a_touch_screen_a_tap_opens_and_a_long_press_flags(player):
    player.start("*..*")
    screen, handle = QTest.createTouchDevice(), player.window.windowHandle()

    def touch(how, x):
        at = player.view.viewport().mapTo(player.window, QPoint(x * player.view.cell_size + 5, 5))
        getattr(QTest.touchEvent(handle, screen, False), how)(0, at, handle).commit()

    touch("press", 0)
    wait_in_event_loop(lambda: player.game.flags == 1, "the flag of a long press")
    touch("release", 0)
    touch("press", 1)
    touch("release", 1)
    assert player.sees() == ["F1.."]
