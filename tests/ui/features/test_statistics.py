from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QHelpEvent, QScreen
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QPushButton, QTableView, QToolTip

from qtmines.analysis.report import report_on
from qtmines.engine.grid import Size
from qtmines.engine.rules import Difficulty, FirstClick
from qtmines.play.record import Origin
from qtmines.storage.history import studying
from qtmines.storage.history.store import History
from qtmines.ui.features.statistics import history_page
from tests.games import add_game
from tests.shares import share
from tests.storage.histories import first_version


@pytest.fixture
def dialog(player, tmp_path, monkeypatch):
    monkeypatch.setattr(history_page, "GAMES_A_PAGE", 3)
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


def test_the_figures_their_filter_and_the_plot(player, dialog, qtmodeltester):
    assert dialog.filters.kind.currentText() == "<b>x</b> · 4 × 1, 2 mines"
    rows = {row[0].text(): row[3].text() for row in dialog.overview.rows}
    assert rows["Games"] == "5"
    assert rows["Win rate"] == "75%"
    assert rows["Mean time"] == "3.00 s"
    assert "Won: 4  ·  With help: 1" in player.reads(dialog)
    assert "Current streak: 2" in player.reads(dialog)
    assert "All time 75%" in dialog.accessibleDescription()
    dialog.tabs.setCurrentWidget(dialog.records)
    player.settle()
    assert column(dialog.records.table, "time_ms") == ["2.00 s", "3.00 s", "4.00 s"]
    assert dialog.overview.plot.trend.averages == [None, None, 3000]
    qtmodeltester.check(dialog.records.table.model())
    dialog.filters.flagless.click()
    player.settle()
    assert column(dialog.records.table, "time_ms") == ["3.00 s", "4.00 s"]
    assert dialog.overview.plot.trend.values == [3000, 4000]


@pytest.mark.parametrize("how", ["mouse", "keys"])
def test_a_dot_opens_its_game(player, dialog, how):
    plot = dialog.overview.plot
    if how == "mouse":
        at = plot.dot(1).toPoint()
        QApplication.sendEvent(plot, QHelpEvent(QEvent.Type.ToolTip, at, plot.mapToGlobal(at)))
        assert QToolTip.text().endswith(": 2.00 s")
        QTest.mouseClick(plot, Qt.MouseButton.LeftButton, pos=at)
    else:
        QTest.keyClick(plot, Qt.Key.Key_Left)
        QTest.keyClick(plot, Qt.Key.Key_Return)
    player.settle()
    assert player.activity.replay.record.elapsed_ms == 2000


def test_a_review_leads_back_to_the_same_place(player, dialog):
    dialog.tabs.setCurrentWidget(dialog.history)
    dialog.history.result.setCurrentText("Won")
    player.settle()
    dialog.history.table.selectRow(2)
    place = dialog.place()
    player.press("Review")
    player.settle()
    player.context.activities.pop()
    player.settle()
    assert player.dialog() is not dialog
    assert player.dialog().place() == place
    assert set(column(player.dialog().history.table, "result")) == {"Won", "Won (with help)"}


@pytest.mark.parametrize(
    ("seconds", "said"),
    share(
        [
            ([9, 9, 9, 6, 6, 6], "Faster: the last 3 wins average 6.00 s, 3.00 s less"),
            ([6, 6, 6, 9, 9, 9], "Slower: the last 3 wins average 9.00 s, 3.00 s more"),
            ([3, 9, 6, 9, 3, 5], "No change"),
            ([9, 8, 7, 6, 5], "After six wins"),
        ],
        2,
    ),
)
def test_the_headline_tells_progress_from_luck(player, tmp_path, seconds, said):
    for each in seconds:
        add_game(History(tmp_path), "won", 1000 * each)
    player.keys("F4")
    assert player.dialog().accessibleDescription().startswith(said)


def test_another_feature_adds_a_tab(player):
    player.context.statistics_pages.append((lambda: "Puzzles", lambda: QLabel("Seven solved")))
    player.keys("F4")
    tabs = player.dialog().tabs
    tabs.setCurrentIndex(tabs.count() - 1)
    assert "Seven solved" in player.reads(player.dialog())


def test_the_focus_stays_in_the_dialog_on_a_tab_without_filters(player, dialog):
    dialog.filters.kind.setFocus()
    dialog.tabs.setCurrentWidget(dialog.summary)
    assert dialog.focusWidget() is dialog.tabs.tabBar()


def test_an_archive_under_several_names_is_shown_whole(player, tmp_path):
    history = History(tmp_path)
    add_game(history, "won", 1000)
    own = history.record(1)
    rules = replace(own.rules, first_click=FirstClick.UNPROTECTED)
    for name, ms in (("Ann", 3000), ("ann_x", 2000)):
        moves = [own.moves[0], own.moves[1]._replace(at_ms=ms)]
        record = replace(
            own, rules=rules, moves=moves, elapsed_ms=ms, player=name, origin=Origin.IMPORT
        )
        history.add(name, 1_800_000_000, record, report_on(record))
    player.keys("F4")
    dialog = player.dialog()
    dialog.filters.source.setCurrentText("All imported games")
    assert dialog.filters.kind.currentText() == "4 × 1, 2 mines"
    for page in (dialog.records, dialog.history):
        dialog.tabs.setCurrentWidget(page)
        player.settle()
        table = page.table
        assert column(table, "player") == ["ann_x", "Ann"]
        assert column(table, "time_ms") == ["2.00 s", "3.00 s"]
        assert column(table, "rank") == ["1", "2"]


def test_older_games_get_their_figures_in_the_background(player, tmp_path):
    history = first_version(tmp_path)
    player.context.history_changed.emit()
    player.settle()
    assert [(e.report.measures["left"], e.needless_guesses) for e in history.entries()] == [
        (2, 0),
        (2, 0),
        (1, 0),
    ]


@pytest.mark.parametrize("button", ["Watch", "Review", "Retry this board"])
def test_the_history_sorts_and_any_game_can_be_watched_or_played(player, dialog, button):
    dialog.tabs.setCurrentWidget(dialog.history)
    table = dialog.history.table
    table.horizontalHeader().setSortIndicator(
        table.model().columns.index("time_ms"), Qt.SortOrder.AscendingOrder
    )
    player.settle()
    table.model().fetchMore(table.rootIndex())
    player.settle()
    assert column(table, "result") == ["Won (with help)", "Lost", "Won", "Won", "Won"]
    assert column(table, "rank") == ["", "", "1", "2", "3"]
    assert column(table, "verdict") == ["", "Forced guess", "", "", ""]
    assert table.model().index(2, 5).data(Qt.ItemDataRole.AccessibleTextRole) == "Rank: 1"
    table.selectRow(1)
    player.press(button)
    assert player.dialog() is None
    assert player.session.is_watched == (button != "Retry this board")
    assert len(player.sees()[0]) == 4


@pytest.mark.parametrize("tab", [1, 2], ids=["best times", "history"])
def test_any_game_can_be_raced(player, dialog, tab):
    dialog.tabs.setCurrentIndex(tab)
    player.settle()
    table = dialog.records.table if tab == 1 else dialog.history.table
    table.selectRow(1)
    time_ms = table.games.entries[1].report.measures.time_ms
    player.press("Race")
    assert player.dialog() is None
    assert player.session.record.rival.time_ms == time_ms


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


def test_a_win_by_the_first_click_says_that_it_sets_no_time(player, tmp_path):
    player.context.own_game.start(Difficulty(Size(2, 1), 1))
    player.click(0, 0)
    player.settle()
    assert "A game won by its first click sets no best time" in player.reads()
    assert [entry.needless_guesses for entry in History(tmp_path).entries()] == [0]


def test_a_long_game_is_gone_through_without_the_shared_worker(player, tmp_path, monkeypatch):
    monkeypatch.setattr(studying, "QUICK_CLICKS", 0)
    player.context.background.close()
    add_game(History(tmp_path), "won", 5)
    player.context.history_changed.emit()
    player.settle()
    assert [entry.needless_guesses for entry in History(tmp_path).entries()] == [0]


def test_the_history_fits_a_laptops_display(player, tmp_path, monkeypatch):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: QSize(1366, 768))
    for how in ("won", "lost", "hinted"):
        add_game(History(tmp_path), how, 123_450, "Intermediate")
    player.run("statistics")
    dialog = player.dialog()
    dialog.tabs.setCurrentWidget(dialog.history)
    player.settle()
    assert dialog.history.table.games.rowCount() == 3
    assert dialog.history.table.horizontalScrollBar().maximum() == 0


def test_a_page_shows_no_empty_table_and_no_button_that_it_cannot_use(player, dialog):
    assert "Watch" in player.buttons(dialog)
    dialog.tabs.setCurrentIndex(dialog.tabs.count() - 1)
    player.settle()
    assert "No drills yet" in player.reads(dialog)
    assert not any(table.isVisible() for table in dialog.findChildren(QTableView))
    shown = [each.text() for each in dialog.findChildren(QPushButton) if each.isVisible()]
    assert shown == ["&Export…", "C&lear…", "&Close"]
