"""What Details adds for a speed player: counters, the coach's absence, sittings and records."""

import pytest
from PySide6.QtWidgets import QLabel

from qtmines.analysis.measures import MEASURES, Shown, shown_in
from qtmines.analysis.report import report_on
from qtmines.engine.moves import Open
from qtmines.engine.rules import PRESETS
from qtmines.storage.history.store import History
from qtmines.ui.explain.proofs import pattern_name
from qtmines.ui.features.zoom import CELL_SIZES
from qtmines.ui.panel.live_measures import LiveMeasures
from qtmines.ui.settings import options
from tests.games import scripted
from tests.paths import REPLAY
from tests.waiting import wait_in_event_loop

COACH = ("explain", "hint", "odds", "analyse")


def counters(player):
    live = player.activity.game_page.counters
    live.count()
    player.settle()
    return {name: value for name, value, _ in live.figures}


def test_there_are_no_counters_until_the_player_picks_some(player):
    player.begin_beginner()
    assert counters(player) == {}
    player.run("counters")
    for name in ("Clicks", "Time"):
        player.press(name, player.dialog())
    player.close_dialog()
    player.wait(1500)
    player.click(4, 4)
    expected = {"Time": "1.50 s", "Clicks": "2"}
    assert counters(player) == expected
    player.run("panel")
    player.wait(1000)
    line = player.context.screens.game.top_bar.line
    wait_in_event_loop(lambda: "Time 2.50 s · Clicks 2" in line.toolTip(), "the bar's counters")
    player.run("details")
    assert counters(player) == {}


def test_counters_that_follow_from_the_layout_show_only_in_practice(player):
    player.window.settings[options.COUNTERS] = frozenset(MEASURES)
    player.begin_beginner()
    harmless = set(counters(player))
    assert "Path" in harmless
    assert harmless.isdisjoint({"3BV", "3BV/s", "Efficiency", "ZiNi", "STNB", "RQP", "On pace for"})
    player.context.own_game.retry(player.session.record)
    assert set(counters(player)) == harmless  # Undo would bring the ranked game back.
    player.click(4, 4)
    assert {"3BV", "ZiNi"} < set(counters(player))
    player.run("daily")
    player.click(0, 0)
    assert set(counters(player)) == harmless


def test_each_counter_works_without_the_others(player):
    player.start("..* ... *.. ...")
    player.click(0, 0)
    shown = {}
    for row in shown_in(Shown.LIVE):
        player.window.settings[options.COUNTERS] = frozenset({row.key})
        [shown[row.key]] = counters(player).values()
    assert shown["bbbv"].startswith("1/")


def test_a_click_counts_nothing(player, monkeypatch):
    player.window.settings[options.COUNTERS] = frozenset(MEASURES)
    player.begin_beginner()
    player.settle()
    calls = []
    monkeypatch.setattr(LiveMeasures, "count", lambda _: calls.append(1))
    player.flag(*player.game.rules.size.xy(player.game.layout.mask.index(1)))
    assert (player.game.flags, calls) == (1, [])


def test_the_coach_can_be_kept_out_of_a_ranked_game(player):
    def offered():
        return [player.window.commands[command].isEnabled() for command in COACH]

    player.context.own_game.start(PRESETS["beginner"])
    player.run("odds", "preferences")
    player.press("No coach while a best time is at stake", player.dialog())
    player.close_dialog()
    player.click(4, 4)
    player.keys("H", "Shift+H", "O", "Ctrl+E")
    player.settle()
    assert not any(offered())
    assert not player.game.was_helped
    assert {"Explain", "Probabilities", "Reveal a mine"}.isdisjoint(player.buttons())
    player.lose()
    player.settle()
    assert "Show why" in player.buttons()
    player.run("retry")
    player.click(4, 4)
    assert all(offered())
    assert "Explain" in player.buttons()
    player.run("daily")
    assert not any(offered())


@pytest.mark.parametrize("theme", ["light", "classic"])
def test_with_the_panel_hidden_a_win_shows_its_exact_time(player, theme):
    player.window.settings[options.THEME] = theme
    player.begin_beginner()
    player.run("panel")
    player.win(79_357)
    clock = player.context.screens.game.top_bar.clock
    assert (clock.text(), clock.lamps) == ("79.35", "079.35")


@pytest.mark.usefixtures("laptop_screen")
@pytest.mark.parametrize("is_won", [True, False])
def test_small_cells_hide_no_figure_of_a_result_or_a_review(player, is_won):
    player.window.settings[CELL_SIZES] = {"9x9": 20}
    player.window.settings[options.DIFFICULTY] = PRESETS["beginner"]
    player.begin_beginner()
    if is_won:
        player.win()
    else:
        player.wait(2000)
        player.lose()
    for command in ((), ("review",)):
        player.run(*command)
        player.settle()
        labels = player.context.panel.page.findChildren(QLabel)
        shown = [each for each in labels if each.isVisible()]
        assert {"Mean 3BV/s", "Hesitation"} & {each.text() for each in shown}
        assert [each.text() for each in shown if each.visibleRegion().isEmpty()] == []


def test_a_result_shows_the_sitting_beside_the_usual_and_any_new_record(player, wall_clock):
    def play(after_ms, wasted=0):
        player.begin_beginner()
        for _ in range(wasted):
            player.click(4, 4)
        player.win(after_ms)
        return player.context.panel.page.spoken_text()

    assert "This sitting. Wins: 1 of 1. Best time: 5.00 s." in play(5000, wasted=500)
    wall_clock.set("2027-03-01 12:00")
    said = play(9000)
    assert "Your best efficiency!" in said
    assert "Wins: 1 of 1, usually 100%. Best time: 9.00 s, usually 5.00 s." in said
    player.run("details")
    assert "sitting" not in player.reads()
    assert "efficiency" not in player.reads()
    player.run("details", "statistics")
    dialog = player.dialog()
    dialog.tabs.setCurrentWidget(dialog.sittings)
    player.settle()
    assert [dialog.sittings.table.item(row, 3).text() for row in (0, 1)] == ["9.00 s", "5.00 s"]


def test_an_import_leaves_the_focus_on_close(player):
    player.context.import_files([REPLAY])
    dialog = player.dialog()
    player.settle()
    assert "This is me…" in player.buttons(dialog)
    assert dialog.focusWidget() is player.buttons(dialog)["Close"]


def test_this_is_me_joins_an_archive_with_the_games_played_here(player, tmp_path):
    player.begin_beginner()
    player.win()
    player.context.import_files([REPLAY])
    player.press("This is me…", player.dialog())
    player.buttons(player.dialog())["No name (1 game)"].click()
    player.press("OK", player.dialog())
    player.close_dialog()
    assert [entry.report.is_mine for entry in History(tmp_path).entries()] == [True, True]
    player.run("statistics")
    dialog = player.dialog()
    assert dialog.filters.source.currentText() == "All my games"
    dialog.filters.kind.setCurrentText("All kinds")
    dialog.tabs.setCurrentWidget(dialog.history)
    player.settle()
    games = dialog.history.table.games
    column = games.columns.index("player")
    assert not dialog.history.table.isColumnHidden(column)
    assert {games.index(row, column).data() for row in (0, 1)} == {"You, here", "No name"}


def test_the_costliest_pattern_is_named_with_its_trend_and_one_press_drills_it(launch, tmp_path):
    for number, wait_ms in enumerate((3100, 3200, 3300, 1100, 1200, 1300)):
        cells = [(wait_ms + 100 * n, Open(x, 0)) for n, x in enumerate((2, 0, 4))]
        record = scripted(".*.*. ..... .....", (0, Open(0, 2)), *cells)
        History(tmp_path).add(str(number), 1_700_000_000 + number, record, report_on(record))
    player = launch()
    player.context.history_changed.emit()
    player.settle()
    player.run("statistics")
    dialog = player.dialog()
    dialog.tabs.setCurrentWidget(dialog.seconds)
    player.settle()
    table = dialog.seconds.patterns
    name = table.verticalHeaderItem(0).text()
    assert [table.item(0, column).text() for column in range(3)] == [
        "1.05 s",
        "3.05 s",
        "↓ falling",
    ]
    assert f"Your costliest pattern is “{name}”, at 1.05 s a win." in player.reads(dialog)
    player.press(f"Drill “{name}”", dialog)
    player.settle()
    assert pattern_name(player.activity.drill.pattern) == name == "1-1"


def test_time_is_plotted_against_3bv(player):
    for _ in range(3):
        player.begin_beginner()
        player.win()
    player.run("statistics")
    overview = player.dialog().overview
    overview.measure.setCurrentText("Time against 3BV")
    plot = overview.plot
    bbbvs = [point.bbbv for point in plot.trend.points]
    assert bbbvs == sorted(set(bbbvs))
    first, second, third = (plot.dot(place).x() for place in range(3))
    share = (bbbvs[1] - bbbvs[0]) / (bbbvs[2] - bbbvs[0])
    assert (second - first) / (third - first) == pytest.approx(share)
    assert plot.trend.describe(0) == f"3BV {bbbvs[0]}: 1.00 s"
