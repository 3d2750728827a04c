import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest

from qtmines.ui.commands.keymap import KEY_PRESET, PRESETS, key_names


@pytest.mark.parametrize("preset", PRESETS)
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
    player.dialog().commands.setCurrentRow(1)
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
    assert (player.game.flags, player.session.is_paused) == (
        (1, False) if answer == "Yes" else (0, True)
    )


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
