import sys

import pytest
from PySide6.QtWidgets import QMenu

from qtmines.ui import assembly
from qtmines.ui.commands.menus import Menu

RELEASED = """
open_cell flag left right up down next_number previous_number row_start row_end column_start
column_end page_up page_down first_cell last_cell open_file copy copy_code paste save_replay
preferences quit new_game retry hint explain odds take_back mods mute pause game_menu start_screen
beginner intermediate expert custom statistics watch step_back step_forward play_from_here
close_replay zoom_in zoom_out zoom_reset full_screen flag_mode go_to read_neighbours read_row
read_status read_message keys how_to_play about
"""


def test_every_released_id_is_an_action_of_the_window(player):
    assert set(RELEASED.split()) <= {action.objectName() for action in player.window.actions()}


def test_one_declaration_gives_the_entry_the_key_the_help_and_the_state(launch, monkeypatch):
    runs = []

    class Feature:
        @staticmethod
        def install(context):
            context.commands.add(
                "wave",
                lambda: "Wa&ve",
                lambda: runs.append(1),
                keys=["Ctrl+Shift+W"],
                menu=Menu.HELP,
                when=context.screens.shows_board,
                checked=lambda: runs,
            )

    monkeypatch.setitem(sys.modules, "qtmines.ui.features.wave", Feature)
    monkeypatch.setattr(assembly, "FEATURES", (*assembly.FEATURES, "wave"))
    player = launch()
    action = player.window.commands["wave"]
    player.keys("Ctrl+Shift+W")
    assert runs == []
    assert not action.isEnabled()
    player.start("*..")
    player.keys("Ctrl+Shift+W")
    assert runs == [1]
    assert action.isChecked()
    assert any(action in menu.actions() for menu in player.window.findChildren(QMenu))
    player.keys("F1")
    assert (
        f"Wave\t{player.window.commands.keymap.describe('wave')}"
        in player.dialog().text.toPlainText()
    )


def test_an_id_that_is_declared_twice_or_never_is_refused(player):
    commands = player.window.commands
    with pytest.raises(ValueError, match="twice"):
        commands.add("quit", str, str)
    commands["misspelt"]
    with pytest.raises(ValueError, match="misspelt"):
        commands.complete()
