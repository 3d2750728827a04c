from pathlib import Path

import pytest

from qtmines.storage.history.store import History
from tests.paths import REPLAY


@pytest.fixture
def archive(tmp_path):
    (tmp_path / "archive").mkdir()
    (tmp_path / "archive/game.qtmines").write_bytes(REPLAY.read_bytes())
    (tmp_path / "archive/&board.txt").write_text("*..")
    return tmp_path / "archive"


def test_a_dropped_folder_is_imported_and_says_what_it_refused(player, archive, tmp_path):
    player.drop(archive)
    dialog = player.dialog()
    assert "Added: 1. Known already: 0. Refused: 1." in player.reads(dialog)
    assert (
        dialog.refused.toPlainText() == "&board.txt: This is a board with no moves, not a replay."
    )
    assert len(History(tmp_path).entries()) == 1


def test_an_import_is_cancelled(player, archive, tmp_path):
    player.context.import_files([archive] * 3000)
    player.press("Cancel")
    assert "The import was cancelled." in player.reads(player.dialog())


def test_a_stray_file_is_called_one_and_named_with_its_subfolder(player, archive):
    (folder := archive / "2024").mkdir()
    (folder / "games.json").write_text('{"games": []}\n{}')
    (folder / "notes.md").write_text("My best games")
    (folder / "old.json").write_bytes(REPLAY.read_bytes()[:80])
    player.context.import_files([archive])
    assert player.dialog().refused.toPlainText().splitlines()[1:] == [
        f"{Path('2024/games.json')}: This is not a replay of a known format.",
        f"{Path('2024/notes.md')}: This is not a replay of a known format.",
        f"{Path('2024/old.json')}: This replay is cut short or damaged.",
    ]
