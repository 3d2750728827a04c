import pytest
from PySide6.QtCore import Qt

from qtmines.storage.history import History
from qtmines.ui.features.statistics import pages
from tests.games import add_game


@pytest.fixture
def dialog(player, tmp_path, monkeypatch):
    monkeypatch.setattr(pages, "_PAGE", 3)
    for how, ms in (("won", 3000), ("lost", 500), ("flagged", 2000), ("won", 4000), ("hinted", 9)):
        add_game(History(tmp_path), how, ms, "<b>x</b>")
    player.press("Statistics")
    return player.dialog()


def column(table, name):
    model = table.model()
    return [model.index(row, model.columns.index(name)).data() for row in range(model.rowCount())]


def test_the_empty_dialog_says_what_to_do(player):
    player.keys("F4")
    assert "No games yet" in player.reads(player.dialog())


def test_the_overview_its_filter_and_the_plot(player, dialog, qtmodeltester):
    assert dialog.kind.currentText() == "<b>x</b> · 4 × 1, 2 mines"
    assert "4\nPlayed\n3\nWon\n75%\nWin rate\n2\nCurrent streak" in player.reads(dialog)
    assert column(dialog.overview.table, "time_ms") == ["2.00 s", "3.00 s", "4.00 s"]
    qtmodeltester.check(dialog.overview.table.model())
    dialog.flagless.click()
    dialog.tabs.setCurrentWidget(dialog.progress)
    player.settle()
    assert column(dialog.overview.table, "time_ms") == ["3.00 s", "4.00 s"]
    assert [point.y() for point in dialog.progress.plot.times.points()] == [3, 4]
    wins = dialog.progress.table.model()
    numbers = [wins.headerData(row, Qt.Orientation.Vertical) for row in range(2)]
    assert (numbers, column(dialog.progress.table, "time_ms")) == ([2, 1], ["4.00 s", "3.00 s"])


@pytest.mark.parametrize("button", ["Watch", "Retry this board"])
def test_the_history_sorts_and_any_game_can_be_watched_or_played(player, dialog, button):
    dialog.tabs.setCurrentWidget(dialog.history)
    table = dialog.history.table
    table.horizontalHeader().setSortIndicator(3, Qt.SortOrder.AscendingOrder)
    player.settle()
    table.model().fetchMore(table.rootIndex())
    player.settle()
    assert column(table, "result") == ["Won (practice)", "Lost", "Won", "Won", "Won"]
    table.selectRow(1)
    player.press(button)
    assert player.dialog() is None
    assert (player.session.is_watched, len(player.sees()[0])) == (button == "Watch", 4)


def test_export_writes_what_excel_needs(player, dialog, tmp_path):
    dialog.export(tmp_path / "games.csv")
    player.settle()
    assert (tmp_path / "games.csv").read_bytes().startswith(b"\xef\xbb\xbfended")


@pytest.mark.parametrize(("answer", "left"), [("Cancel", 5), ("Clear", 0)])
def test_clearing_asks_first(player, dialog, tmp_path, answer, left):
    player.press("Clear…")
    player.press(answer)
    player.settle()
    assert len(History(tmp_path).entries()) == left
    assert len(list(tmp_path.glob("*.backup-*"))) == (left == 0)
