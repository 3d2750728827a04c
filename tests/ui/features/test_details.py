"""The Details switch: where it starts, and how calm the game is without it."""

import re

import pytest
from PySide6.QtWidgets import QAbstractButton, QMenu

from qtmines.ui.settings import options
from tests.paths import REPLAY
from tests.programs import cli
from tests.storage.histories import first_version

EXPERT_WORDS = re.compile("3BV|efficiency|chord|verdict", re.IGNORECASE)


def has_details(player):
    player.settle()
    return player.window.commands["details"].isChecked()


def panel_buttons(player):
    buttons = player.context.panel.findChildren(QAbstractButton)
    return [each.text().replace("&", "") for each in buttons if each.isVisible()]


def test_a_new_player_keeps_details_off_after_playing(newcomer, launch):
    assert not has_details(newcomer)
    newcomer.begin_beginner()
    newcomer.win()
    assert not has_details(launch(details=None))


def test_a_player_of_an_earlier_release_has_details_until_switching_them_off(launch, tmp_path):
    first_version(tmp_path)
    player = launch(details=None)
    assert has_details(player)
    player.keys("Ctrl+Shift+D")
    assert not has_details(launch(details=None))


def test_an_import_switches_details_on_once(newcomer, launch):
    newcomer.context.import_files([REPLAY])
    newcomer.close_dialog()
    assert has_details(newcomer)
    newcomer.window.commands["details"].trigger()
    assert not has_details(launch(details=None))


def test_an_import_from_the_command_line_switches_details_on(newcomer, launch, tmp_path):
    assert cli("import", REPLAY, "--data-dir", tmp_path).returncode == 0
    assert has_details(launch(details=None))


def test_the_panel_has_few_buttons_and_no_expert_word(newcomer):
    def check(*wanted):
        newcomer.settle()
        assert len(panel_buttons(newcomer)) <= 5
        assert set(wanted) <= set(panel_buttons(newcomer))
        assert not EXPERT_WORDS.search(newcomer.reads())

    newcomer.press("Beginner")
    check("Change difficulty", "Explain")
    newcomer.click(4, 4)
    check("Pause", "Explain")
    newcomer.keys("F2")
    check("Undo")
    newcomer.click(4, 4)
    newcomer.lose()
    check("New game", "Show why", "Music")
    newcomer.press("Show why")
    check("Close")
    newcomer.begin_beginner()
    newcomer.win()
    check("New game", "Change difficulty")
    newcomer.keys("F4")
    check()


def test_the_switch_changes_a_result_at_once(newcomer):
    newcomer.begin_beginner()
    newcomer.win()
    newcomer.keys("Ctrl+Shift+D")
    assert "3BV/s" in newcomer.reads()
    assert "Review" in newcomer.buttons()


def entries(player, title):
    [menu] = [each for each in player.window.findChildren(QMenu) if each.title() == title]
    return [each for each in menu.actions() if each.isVisible() and not each.isSeparator()]


def test_the_coach_menu_shows_what_applies(player):
    player.begin_beginner()
    in_play = [each.objectName() for each in entries(player, "&Coach")]
    assert in_play == ["explain", "hint", "odds", "analyse", "learn", "drill", "sprint"]
    player.win()
    player.press("Watch")
    player.settle()
    assert "close_replay" in [each.objectName() for each in entries(player, "&Coach")]
    assert all(each.isEnabled() for each in entries(player, "&Coach"))


def test_pause_is_one_entry_and_both_commands_work(player):
    assert {each.objectName() for each in entries(player, "&Game")} & {"pause", "game_menu"} == {
        "pause"
    }
    player.begin_beginner()
    player.keys("Esc")
    assert player.session.is_paused
    player.keys("P")
    assert not player.session.is_paused


@pytest.mark.parametrize(("mods", "is_shown"), [(set(), False), ({"timed"}, True)])
def test_the_clock_can_wait_for_the_end_unless_it_counts_down(player, mods, is_shown):
    clock = player.context.screens.game.top_bar.clock
    player.window.settings[options.MODS] = frozenset(mods)
    player.begin_beginner()
    assert clock.isVisible()
    player.window.settings[options.HIDE_CLOCK] = True
    assert clock.isVisible() == is_shown
    player.win()
    assert clock.isVisible()
