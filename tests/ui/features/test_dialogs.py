from pathlib import Path

import pytest
from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QLineEdit, QPushButton

from qtmines.ui.base.dialogs import open_file_dialog
from qtmines.ui.features.files import FOLDER
from tests.shares import share


def test_a_dialog_has_a_heading_and_one_primary_button(player):
    for name in [
        "custom",
        "mods",
        "go_to",
        "preferences",
        "keys",
        "how_to_play",
        "about",
        "statistics",
    ]:
        player.start("*..")
        player.window.commands[name].trigger()
        dialog = player.dialog()
        assert dialog.heading.text() == dialog.windowTitle() != "", name
        assert sum(button.isDefault() for button in dialog.findChildren(QPushButton)) == 1, name
        player.close_dialog()


def test_file_dialogs_start_where_the_last_file_was_chosen(launch, tmp_path):
    board = tmp_path / "boards, old" / "one.txt"
    board.parent.mkdir()
    board.write_text("*..\n")
    player = launch()
    player.window.commands["open_file"].trigger()
    dialog = player.dialog()
    dialog.findChild(QLineEdit).setText(str(board))
    dialog.accept()
    player.settle()
    player = launch()
    player.window.commands["preferences"].trigger()
    dialog = open_file_dialog(player.dialog(), "Open", "Boards", [".txt"], print)
    assert Path(dialog.directory().path()) == board.parent


@pytest.mark.parametrize("kept", share(["", ".", "/no/such/folder"], 1))
def test_file_dialogs_never_start_in_the_working_folder(player, tmp_path, monkeypatch, kept):
    monkeypatch.chdir(tmp_path)
    player.window.settings[FOLDER] = kept
    player.window.commands["open_file"].trigger()
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    assert Path(player.dialog().directory().path()) in (Path(documents), Path.home())
