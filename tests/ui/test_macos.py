"""The choices that are made for macOS, run on any system."""

import sys

import pytest
from PySide6.QtGui import QAccessible, QAction, QFileOpenEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QHeaderView

from qtmines import system
from qtmines.ui.commands.keymap import PRESETS, key_names, needs_fn
from tests.paths import REPLAY
from tests.ui.screens import tour


@pytest.fixture(autouse=True)
def macos(monkeypatch):
    monkeypatch.setattr(system, "name", "darwin")


def finder_opens(player, path):
    QApplication.sendEvent(QApplication.instance(), QFileOpenEvent(str(path)))
    player.settle()


def test_a_file_that_the_finder_opens_is_watched(player):
    finder_opens(player, REPLAY)
    assert player.session.is_watched


def test_the_command_line_does_not_come_back_as_files(launch, monkeypatch):
    monkeypatch.setattr(sys, "orig_argv", ["python", "-m", "qtmines", "expert", str(REPLAY)])
    player = launch()
    for word in ("qtmines", "expert", REPLAY):
        finder_opens(player, word)
    assert player.dialog() is None
    assert not player.session.is_watched
    finder_opens(player, REPLAY)
    assert player.session.is_watched


def test_command_w_closes_a_dialog_and_then_the_window(player):
    player.keys("Ctrl+,")
    player.dialog().activateWindow()
    player.keys("Ctrl+W")
    assert player.dialog() is None
    assert player.window.isVisible()
    player.activate()
    player.keys("Ctrl+W")
    assert player.window.is_closed


def test_command_m_minimises_and_pauses(player):
    player.start("*.*.")
    player.click(1, 0)
    player.keys("Ctrl+M")
    assert player.window.isMinimized()
    assert player.session.is_paused


def test_copy_and_paste_have_the_names_that_give_them_their_roles(player):
    for command in ("Copy", "Paste"):
        action = player.window.commands[command.lower()]
        assert action.text() == command
        assert action.menuRole() == QAction.MenuRole.TextHeuristicRole


def test_no_command_needs_fn_and_no_key_has_two_commands(player):
    for preset in PRESETS:
        keys = {
            name: key_names(each) for name, each in player.window.commands.preset(preset).items()
        }
        assert keys["statistics"] == ["Ctrl+I", "F4"], preset
        assert needs_fn("F4") is True, preset
        assert [name for name, each in keys.items() if needs_fn(each[0])] == [], preset
        every = [key for each in keys.values() for key in each]
        assert len(every) == len(set(every)), preset


def test_voiceover_meets_no_table(player, tmp_path):
    seen = set()
    for _, window in tour(player, tmp_path):
        for view in window.findChildren(QAbstractItemView):
            if view.isVisible() and not isinstance(view, QHeaderView):
                role = QAccessible.queryAccessibleInterface(view).role()
                assert role == QAccessible.Role.Grouping, view
                seen.add(type(view).__name__)
    assert seen >= {"BoardView", "GamesTable", "KeyList"}


def test_the_cells_are_announced_instead(player, screen_reader):
    player.start("*.*. ....")
    player.keys("Down")
    assert screen_reader.last_announced == "covered, row 2, column 1"
    player.window.commands["keys"].trigger()
    player.dialog().activateWindow()
    player.keys("Down")
    assert screen_reader.last_announced == "Place or remove a flag: F"
