import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from qtmines.app import begin
from qtmines.arguments import Launch
from qtmines.engine.rules import PRESETS
from qtmines.storage.history.store import History
from qtmines.storage.salvage.repair import readable_entries
from qtmines.ui.base.theme import THEMES
from qtmines.ui.features.looks import ANIMATION
from qtmines.ui.features.new_game.mod_card import ModCard
from qtmines.ui.settings import options
from tests.shares import share
from tests.ui.player import LEFT
from tests.waiting import wait_in_event_loop


def with_mods(player, *names):
    player.window.settings[options.MODS] = frozenset(names)
    player.window.settings[ANIMATION] = False
    return player


def test_mods_are_chosen_from_the_start_screen_kept_and_shown(launch):
    player = launch()
    player.press("Mods (extra rules)…")
    for name in ("Fewer mines", "Timed", "More mines", "Flag All"):
        player.buttons()[name].click()
    player = launch()
    player.press("Flag All  ×")
    assert {text for text in player.buttons() if "×" in text} == {"More mines  ×", "Timed  ×"}
    assert "9 × 9, 13 mines" in player.reads()
    player.press("Beginner")
    assert "13 mines · More mines · Timed 60 s" in player.reads()


@pytest.mark.parametrize("theme", share(THEMES, 1))
def test_each_card_has_its_own_picture_and_a_line_that_is_spoken(player, theme):
    player.window.settings[options.THEME] = theme
    player.press("Mods (extra rules)…")
    cards, pictures = player.dialog().findChildren(ModCard), []
    for card in cards:
        assert card.box.accessibleDescription() == player.reads(card).strip() != ""
        shown = (each.pixmap() for each in card.findChildren(QLabel))
        pictures += [each.toImage() for each in shown if not each.isNull()]
    assert [pictures.count(picture) for picture in pictures] == [1] * 8


def test_a_click_anywhere_on_a_card_switches_it_and_so_does_space(player):
    player.press("Mods (extra rules)…")
    player.dialog().activateWindow()
    card = player.buttons()["Timed"].parent()
    off = card.grab().toImage().pixel(card.width() // 2, 0)
    QTest.mouseClick(card, LEFT, pos=QPoint(20, card.height() // 2))
    assert player.window.settings[options.MODS] == {"timed"}
    assert card.grab().toImage().pixel(card.width() // 2, 0) != off
    player.keys("Tab", "Up", "Shift+Tab", "Space")
    assert options.mods(player.window.settings) == options.Mods(time_limit_s=10)


def test_a_change_of_mods_spares_a_game_under_way_but_not_a_waiting_one(player):
    player.press("Beginner")
    player.flag(0, 0)
    with_mods(player, "hard")
    assert player.game.mines_left == 12
    player.click(4, 4)
    player.window.commands["mods"].trigger()
    player.buttons()["Fewer mines"].click()
    player.close_dialog()
    assert player.game.rules.mines == 13
    assert player.game.state == "playing"
    player.keys("Ctrl+R")
    assert player.game.rules.mines == 13
    assert player.session.record.mods == set()
    player.keys("F2")
    assert player.game.rules.mines == 7


def test_flags_never_change_the_saved_mods(launch):
    player = launch()
    begin(player.context, Launch(mods=frozenset({"no-fail"}), time_limit_s=9))
    assert "Timed 9 s · No Fail" in player.reads()
    assert options.mods(launch().window.settings) == options.Mods()


def test_nothing_about_a_faded_cell_gives_its_number_away(player):
    seen = []
    for drawing in ("*... ...* ....", "***. *..* **.."):
        with_mods(player, "hidden").start(drawing)
        player.click(1, 1)
        fresh = player.tile(1, 1)
        player.wait(4700)
        fading = player.tile(1, 1)
        player.wait(300)
        assert fresh != fading != player.tile(1, 1)
        player.keys("Ctrl+C")
        index = player.view.model().index(1, 1)
        roles = [index.data(role) for role in range(Qt.ItemDataRole.UserRole + 10)]
        seen.append((roles, player.tile(1, 1), QApplication.clipboard().text().split()[2:]))
    assert seen[0] == seen[1]
    assert player.sees()[1] == ".-.."


def test_timed_counts_down_warns_and_ends_with_no_input(player):
    with_mods(player, "timed").start("*..*")
    warnings = []
    player.context.ticker.running_out.connect(warnings.append)
    player.click(1, 0)
    clock = player.context.screens.game.top_bar.clock
    calm = clock.palette().color(clock.foregroundRole())
    for ms in (1000, 1000, 500, 9499):
        player.wait(ms)
    urgent = clock.palette().color(clock.foregroundRole())
    assert calm != urgent == player.window.looks.theme.color("warning")
    assert warnings == [10, 1]
    assert player.context.screens.game.top_bar.clock.text() == "! 0:01"
    player.clock.ms += 700
    wait_in_event_loop(lambda: "Time is up" in player.reads(), "the result")
    assert "12.00 s" in player.reads()


@pytest.mark.parametrize("ask", [lambda p: p.keys("H"), lambda p: p.press("Reveal a mine")])
def test_a_hint_reveals_a_mine_and_the_result_counts_it(player, ask):
    player.start("*.. ...")
    ask(player)
    assert "Open a cell first" in player.reads()
    player.click(1, 1)
    ask(player)
    ask(player)
    assert "already found every mine" in player.reads()
    player.click(1, 1)
    assert "with help" in player.reads()
    assert player.game.state == "won"


def test_a_retry_is_filed_under_the_mines_that_it_has(player, tmp_path):
    with_mods(player, "hard").press("Beginner")
    for _ in range(2):
        player.click(4, 4)
        player.click(*player.game.rules.size.xy(player.game.layout.mask.index(1)))
        player.settle()
        player.press("Retry")
    kinds = [entry.report.kind for entry in readable_entries(History(tmp_path))[0]]
    assert {(kind.chosen_mines, len(kind.mods)) for kind in kinds} == {(10, 1), (13, 0)}


def test_a_saved_retry_keeps_the_difficulty_that_was_chosen(launch):
    player = with_mods(launch(), "hard")
    player.context.own_game.start(PRESETS["expert"], seed=1)
    player.click(4, 4)
    player.keys("Ctrl+R")
    player.click(4, 4)
    player = launch()
    player.press("Continue")
    player.settle()
    assert player.session.record.origin == "retry"
    assert player.game.rules.mines == 124
    assert player.session.record.difficulty == PRESETS["expert"]
