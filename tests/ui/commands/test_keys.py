import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from qtmines.ui.commands.keymap import KEY_PRESET, OWN_KEYS, PRESETS, key_names
from qtmines.ui.settings import options
from tests.shares import share


@pytest.mark.parametrize("preset", share(PRESETS, 1))
def test_each_preset_is_a_whole_table_with_no_conflict(player, preset):
    table = player.context.commands.preset(preset)
    keys = [name for bound in table.values() for name in key_names(bound)]
    assert len(keys) == len(set(keys))
    assert (
        table.keys()
        == player.context.commands.preset("arrows").keys()
        <= player.context.commands.names().keys()
    )
    assert all(map(key_names, table.values()))


@pytest.mark.parametrize(("preset", "keys"), [("wasd", "D D S A H"), ("vi", "$ J H H I")])
def test_a_preset_moves_the_cursor(player, preset, keys):
    player.window.settings[KEY_PRESET] = preset
    player.start("*... ...*")
    player.keys(*keys.split())
    assert player.cursor() == (1, 1)
    assert "Open a cell first" in player.reads()


@pytest.mark.parametrize("answer", ["Yes", "No"])
def test_rebinding_names_a_conflict_and_the_help_shows_the_keys_as_bound(launch, answer):
    player = launch()
    player.window.commands["keys"].trigger()
    QTest.keyClick(player.dialog().commands, Qt.Key.Key_Down)
    player.press("Change…")
    QTest.keyClick(player.dialog(), Qt.Key.Key_P)
    assert "P is already the key for “Pause”" in player.dialog().text()
    player.press(answer)
    player = launch()
    player.start("*..")
    player.keys("F1")
    flag_key = "P" if answer == "Yes" else "F"
    assert f"Place or remove a flag\t{flag_key}" in player.dialog().text.toPlainText()
    player.close_dialog()
    player.keys("P")
    assert player.game.flags == (1 if answer == "Yes" else 0)
    assert player.session.is_paused == (answer != "Yes")


def test_a_mnemonic_is_refused_and_a_preset_names_the_keys_that_it_cannot_have(player):
    player.context.commands.keymap.bind("flag", [QKeySequence("H")])
    player.window.commands["keys"].trigger()
    keys = player.dialog()
    keys.preset.setCurrentText("vi")
    assert player.dialog().text() == "H is already the key for “Place or remove a flag”."
    player.dialog().reject()
    player.press("Change…")
    QTest.keyClick(player.dialog(), Qt.Key.Key_G, Qt.KeyboardModifier.AltModifier)
    assert (player.dialog() is keys) == (sys.platform == "darwin")


def test_the_arrows_visit_every_command_and_each_row_speaks_its_keys(player):
    commands = player.context.commands
    assert list(commands.groups()) == ["On the board", "File", "Game", "Coach", "View", "Help"]
    commands["keys"].trigger()
    listed = player.dialog().commands
    table = QAccessible.queryAccessibleInterface(listed)
    spoken = {table.child(n).text(QAccessible.Text.Name) for n in range(table.childCount())}
    for command, name in commands.names().items():
        assert listed.command == command
        assert f"{name}: {commands.keymap.describe(command) or 'no key'}" in spoken
        QTest.keyClick(listed, Qt.Key.Key_Down)
    for key in (Qt.Key.Key_Home, Qt.Key.Key_Up, Qt.Key.Key_PageUp):
        QTest.keyClick(listed, key)
        assert listed.command == "open_cell"


def test_how_to_play_has_the_same_groups(player):
    player.context.commands["how_to_play"].trigger()
    lines = player.dialog().text.toPlainText().splitlines()
    headings = [line for line in lines[lines.index("Keys") + 1 :] if "\t" not in line]
    assert headings == list(player.context.commands.groups())


def test_no_command_is_named_like_its_key_or_says_chord(player):
    commands = player.context.commands
    for command, name in commands.names().items():
        assert name != commands.keymap.describe(command)
        assert "chord" not in name.lower()


def test_how_to_play_shows_three_pictures_in_the_theme_and_says_them(player):
    seen = []
    for theme in ("light", "dark"):
        player.window.settings[options.THEME] = theme
        player.keys("F1")
        dialog = player.dialog()
        pictures = [each for each in dialog.findChildren(QLabel) if not each.pixmap().isNull()]
        assert [bool(each.accessibleName()) for each in pictures] == [True] * 3
        for caption in player.reads(dialog).split("\n")[1:]:
            assert caption in dialog.accessibleDescription()
        seen.append(pictures[0].pixmap().toImage())
        player.close_dialog()
    assert seen[0] != seen[1]


@pytest.mark.parametrize("button", ["Change…", "Add a key…"])
def test_escape_cancels_the_wait_for_a_key(player, button):
    player.window.commands["keys"].trigger()
    keys = player.dialog()
    player.press(button)
    QTest.keyClick(player.dialog(), Qt.Key.Key_Escape)
    assert player.dialog() is keys
    assert player.window.settings[OWN_KEYS] == {}


def test_escape_can_be_given_to_a_command_by_keys_alone(player):
    keymap = player.context.commands.keymap
    keymap.bind("game_menu", [])
    player.window.commands["keys"].trigger()
    player.press("Change…")
    player.dialog().activateWindow()
    player.keys("Tab", "Space")
    assert keymap.command_of(QKeySequence("Esc")) == "open_cell"


def test_a_letter_that_an_open_menu_ignores_runs_no_command(player):
    player.begin_beginner()
    bar = player.window.menuBar()
    bar.setActiveAction(bar.actions()[-1])
    menu = QApplication.activePopupWidget()
    QTest.keyClick(menu, Qt.Key.Key_M)
    menu.close()
    assert not player.window.settings[options.MUTED]
