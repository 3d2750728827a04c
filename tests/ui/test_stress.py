import gc
import os
import sys
from collections import Counter
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QLabel

from qtmines.engine.grid import Size
from qtmines.engine.mods import MODS
from qtmines.engine.rules import Difficulty
from qtmines.ui.panel.figures import Figures
from qtmines.ui.settings import options
from tests.shares import amount, in_full_run
from tests.ui.monkey import VISITS, Monkey
from tests.waiting import wait_for

ACTIONS = int(os.environ.get("QTMINES_MONKEY_ACTIONS", amount(quick=50, full=2000)))
ALL_MODS = sorted(MODS.keys() - {"easy", "hard"})
SPELL = min(200, ACTIONS // 5)
"""In so many actions, the screen reader comes on and goes off once."""
MOST_FIGURES = 25
"""No table of figures has more rows. A table makes the two labels of a row when it needs them."""


def count_by_place(parent, place=""):
    """Count the Qt objects under `parent`, by the path of classes that leads to each."""
    counts = Counter()
    for child in parent.children():
        if not (isinstance(parent, Figures) and isinstance(child, QLabel)):
            path = f"{place}/{type(child).__name__}"
            counts[path] += 1
            counts.update(count_by_place(child, path))
    return counts


def close_dialogs(player):
    wait_for(lambda: not player.dialog(), "all dialogs to close", between=player.close_dialog)


def visit_after_a_game(monkey, command):
    player = monkey.player
    close_dialogs(player)
    player.start("*..*")
    player.click(1, 0)
    player.click(0, 0)
    player.settle()
    monkey.visit(command)


def at_rest(player):
    """Return the Qt objects by place, the count of Python objects, and the resident megabytes."""
    close_dialogs(player)
    player.start("*..")
    player.settle()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()
    pages = int(Path("/proc/self/statm").read_text().split()[1]) if sys.platform == "linux" else 0
    # pytest-qt keeps a record of each message that the offscreen platform prints.
    ours = sum(type(each).__module__ != "pytestqt.logging" for each in gc.get_objects())
    return count_by_place(player.window), ours, pages // 256


@pytest.mark.usefixtures("pictures_not_kept")
@pytest.mark.timeout(max(900, ACTIONS // 5))
def test_a_monkey_causes_no_exception_no_warning_and_no_growth(launch, screen_reader):
    player = launch(wallpaper=True)
    monkey, counts = Monkey(player, seed=1), []
    for command in VISITS:  # A short run would not come upon each of them by chance.
        visit_after_a_game(monkey, command)
        monkey.act()
    for command in ("daily", "race"):
        visit_after_a_game(monkey, command)
        player.click(1, 0)
        monkey.finish_game()
        monkey.act()
    close_dialogs(player)
    monkey.guess_under_fair()
    player.settle()
    for _ in range(5):
        for action in range(ACTIONS // 5):
            screen_reader.is_on = action % SPELL < SPELL / 2
            monkey.act()
        counts.append(at_rest(player))
    print([(places.total(), *rest) for places, *rest in counts], monkey.seen, monkey.defused)
    assert monkey.seen.keys() >= {"LessonPage", "DrillPage", "AnalysisPage", "StatisticsDialog"}
    assert monkey.seen.keys() >= {"CalendarDialog", "DailyResult", "RacePage", "RaceResult"}
    assert monkey.seen["SprintPage"] > 0
    assert monkey.defused > 0
    added, python_objects, megabytes = (b - a for a, b in zip(counts[2], counts[4], strict=True))
    # A page is built on its first use, however late that is. A leak adds to a place that exists.
    multiplied = {place: count for place, count in added.items() if place in counts[2][0]}
    assert sum(multiplied.values()) < 20, multiplied
    for table in player.window.findChildren(Figures):
        assert len(table.findChildren(QLabel)) <= 2 * MOST_FIGURES
    assert python_objects < 5000
    assert megabytes < 30


@pytest.mark.parametrize("mods", [ALL_MODS, *in_full_run([])], ids=len)
@pytest.mark.parametrize(
    ("width", "height", "mines"),
    [(1, 2, 1), (1000, 1, 100), *in_full_run(*((1000, 1000, n) for n in (1, 200_000, 999_999)))],
)
def test_every_feature_works_or_says_why_not_at_the_extremes(launch, width, height, mines, mods):
    player = launch()
    player.window.settings[options.MODS] = frozenset(mods)
    player.window.settings[options.NO_GUESS] = True
    player.context.own_game.start(Difficulty(Size(width, height), mines), seed=1)
    player.keys("Space")
    if player.dialog():
        player.press("Play a random board")
        player.activate()
    assert player.game.opened > 0
    for key in (
        "N",
        "E",
        "R",
        "Shift+H",
        "Shift+H",
        "Shift+H",
        "O",
        "O",
        "H",
        "Ctrl+C",
        "Ctrl+Shift+C",
    ):
        player.keys(key)
        player.settle()
    layout = player.game.layout
    if not player.game.is_over:
        before = bytes(player.game.visible.cells)
        player = launch()
        player.context.own_game.resume()
        player.settle()
        assert player.game.visible.cells == before
    player.keys("Ctrl+V")
    assert player.dialog() is None
    assert player.game.layout == layout
    assert player.game.state == "ready"
    player.view.keyboard.go_to(layout.size.xy(layout.mask.index(1)))
    player.keys("Space")
    player.settle()
    assert player.game.hits + len(player.game.visible.defused) == 1
    player.start("*.*.")
    player.click(1, 0)
    player.keys("F4")
    player.dialog().filters.kind.setCurrentText("All kinds")
    player.dialog().tabs.setCurrentWidget(player.dialog().history)
    player.settle()
    player.press("Watch")
    player.settle()
    player.activity.seek(0)  # The clock stood still, so this is after the last move.
    player.settle()
    assert player.session.is_watched
    assert player.game.hits + len(player.game.visible.defused) == 1
