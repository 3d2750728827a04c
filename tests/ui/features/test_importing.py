from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from qtmines.storage.history.store import History
from tests.paths import REPLAY
from tests.ui.player import LEFT, NO_KEYS


@pytest.fixture
def archive(tmp_path):
    (tmp_path / "archive").mkdir()
    (tmp_path / "archive/game.qtmines").write_bytes(REPLAY.read_bytes())
    (tmp_path / "archive/&board.txt").write_text("*..")
    return tmp_path / "archive"


@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent")  # Qt 6.9 has no other constructor.
def test_a_dropped_folder_is_imported_and_says_what_it_refused(player, archive, tmp_path):
    data, copy = QMimeData(), Qt.DropAction.CopyAction
    data.setUrls([QUrl.fromLocalFile(archive)])
    QApplication.sendEvent(player.window, QDragEnterEvent(QPoint(9, 9), copy, data, LEFT, NO_KEYS))
    QApplication.sendEvent(player.window, QDropEvent(QPointF(9, 9), copy, data, LEFT, NO_KEYS))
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
