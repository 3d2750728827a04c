import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication

from qtmines.storage.history.store import History
from qtmines.ui.board import spoken
from qtmines.ui.features.coach.tint import ProbabilityOverlay
from qtmines.ui.features.replay.activity import ReplayPage
from qtmines.ui.features.speech import SPEECH, Narrator
from qtmines.ui.features.speech.orca import OlderOrca
from qtmines.ui.settings import options
from tests.games import add_game

BOARD = "..... ...*. ..... *...* ..*.."


@pytest.fixture
def hear(player):
    """Press keys, and return the last thing that was announced."""
    said = []
    player.part(Narrator).said.connect(said.append)

    def after(*keys):
        said.clear()
        player.keys(*keys)
        player.settle()
        return said[-1] if said else None

    after.said = said
    player.start(BOARD)
    return after


def name(player, x, y):
    return player.view.model().index(y, x).data(Qt.ItemDataRole.AccessibleTextRole)


def test_moves_and_edges_are_announced(player, hear):
    assert name(player, 2, 0) == "covered, row 1, column 3"
    assert hear("Space") == "Opened 9 cells."
    assert name(player, 2, 0) == "1, row 1, column 3"
    assert hear("Up") == "Top edge."
    assert hear("End", "Down", "Left") is None
    assert hear("F") == "Flag placed. 3 mines left."
    assert hear("Space") == "This cell has a flag. Remove it first."
    assert hear("Up", "Space") == "1. Opened 1 cell."
    player.window.settings[SPEECH] = "brief"
    assert hear("Right", "Space") == "1"
    assert hear("Down", "F") == "Flag placed."


def test_keys_read_the_neighbours_the_row_and_the_status(player, hear):
    hear("Space", "N")
    assert hear("E") == "Above: edge. Left: blank. Right: covered. Below: blank, 1, covered."
    assert hear("PgDown", "R") == "Row 5, from column 1: covered 5 times."
    player.wait(2500)
    assert hear("T") == "4 mines left. 2 seconds played."


def test_hints_time_warnings_the_result_and_the_verdict_are_announced(player, hear):
    player.window.settings[options.MODS] = frozenset({"timed"})
    hear("Space")
    assert "safe move" in hear("Shift+H")
    assert hear("H").startswith("revealed mine, row ")
    player.wait(14_000)
    assert hear.said[-1] == "10 seconds left."
    player.keys("Ctrl+R", "Space", "End", "Down", "Left")
    result = hear("Space")
    assert result.startswith("You lost. ")
    assert player.context.panel.page.heading.text() in result
    assert hear("Shift+T") == result


def test_what_is_spoken_does_not_depend_on_what_is_covered_or_hidden(player, hear):
    spoken = []
    player.window.settings[options.MODS] = frozenset({"hidden"})
    for drawing in ("*... ...* ...*", "**.. ...* ...."):
        player.start(drawing)
        player.keys("Ctrl+Home", "Right", "Down", "Space")
        player.wait(5000)
        names = [name(player, x, y) for x in range(4) for y in range(3)]
        spoken.append((names, hear("E"), hear("R"), hear("N"), hear("T")))
    assert spoken[0] == spoken[1]


def test_jumping_between_numbers_and_to_a_cell(player, hear):
    hear("Space")
    visited = []
    for key in ("N", "N", "Shift+N", "Shift+N"):
        player.keys(key)
        visited.append(player.cursor())
    assert visited == [(2, 0), (2, 1), (2, 0), (2, 2)]
    player.keys("G")
    player.dialog().activateWindow()
    player.keys("4", "Tab", "5", "Return")
    player.activate()
    assert player.cursor() == (4, 3)
    assert player.view.hasFocus()


def test_a_replay_says_that_it_opened_and_paused_and_where_each_step_was(player, hear):
    for keys in (("Space",), ("End", "Space"), ("Left", "Down", "F"), ("F", "Space")):
        hear(*keys)
        player.wait(5000)
    assert hear("Ctrl+Shift+R").startswith("Replay.")
    assert hear("P") == "Paused"
    hear(",")
    assert hear(".") == "blank, row 1, column 1. Opened 9 cells."
    assert hear(".") == "1, row 1, column 5"
    assert hear(".") == "flag, row 2, column 4. Flag placed. 3 mines left."


def test_a_step_of_a_replay_passes_over_help_that_shows_nothing(player, hear):
    for key in ("Space", "O", "Shift+H", "End", "Space", "Left", "Down", "Space"):
        hear(key)
        player.wait(5000)
    hear("Ctrl+Shift+R", "P", ",", ".")
    assert hear(".") == "1, row 1, column 5"
    assert "with help" in player.reads()
    hear(",", ",")
    assert player.game.opened == 0


def test_probabilities_and_taking_back_are_announced(player, hear):
    hear("Space")
    assert hear("O") == "Probabilities are on."
    assert hear("O") == "Probabilities are off."
    hear("End", "Down", "Left", "Space")
    assert hear("Ctrl+Z").startswith("The move has been taken back.")
    assert player.cursor() == (3, 1)


def test_the_board_names_its_rules(player):
    player.window.settings[options.NO_GUESS] = True
    player.keys("1")
    assert player.view.accessibleName() == "Board, 9 × 9, 10 mines, no guessing"


def test_a_replay_says_that_it_goes_on_and_its_slider_counts_seconds(player, hear):
    hear("Space")
    player.wait(2500)
    hear("End", "Down", "Left", "Space")
    hear("Ctrl+Shift+R")
    player.clock.ms += 100
    player.activity.next_frame()
    assert hear("P") == "Paused"
    assert hear("P") == "Playing."
    page = player.part(ReplayPage)
    assert page.scrub.maximum() == 3
    assert page.speed.accessibleDescription() == "Speed"


def test_the_statistics_say_their_summary_once_it_is_there(player, hear, tmp_path):
    add_game(History(tmp_path), "won", 1500)
    assert "Win rate: Today" in hear("F4")


def test_a_page_is_read_without_the_names_of_its_fields(player, hear):
    hear("Space")
    hear("Ctrl+E")
    assert hear("Shift+T").startswith("Analysis. Logic shows")


def let_orca_arrive(player):
    arrival = player.part(OlderOrca).arrival
    arrival.stop()
    arrival.timeout.emit()


@pytest.mark.skipif(sys.platform != "linux", reason="it is for Orca")
@pytest.mark.usefixtures("screen_reader")
class TestForOrca:
    def test_a_pause_hides_the_probabilities_before_any_cell_is_named(self, player, hear):
        hear("Space")
        hear("O")
        assert player.part(ProbabilityOverlay).shown
        hear("P")
        assert name(player, 0, 0) == "covered, row 1, column 1"

    def test_one_cell_outside_the_table_follows_the_cursor(self, player, hear):
        def focused():
            [cell] = [c for c in player.window.findChildren(spoken.StandIn) if c.isVisible()]
            reported = QAccessible.queryAccessibleInterface(cell)
            assert reported.role() == QAccessible.Role.Cell
            assert reported.parent().role() != QAccessible.Role.Table
            return cell.accessibleName(), cell.accessibleDescription()

        player.window.settings[options.WARNS_OF_HELP] = False
        hear("F2")
        assert focused() == ("covered, row 1, column 1", "Board, 5 × 5, 4 mines.")
        let_orca_arrive(player)
        hear("Down", "F")
        assert focused() == ("flag, row 2, column 1", "Flag placed. 3 mines left.")
        hear(*["Right", "Left"] * 8)
        assert focused() == ("flag, row 2, column 1", "")

    def test_a_key_on_a_closed_combo_box_says_the_new_value(self, player, hear):
        player.window.commands["keys"].trigger()
        box = player.dialog().preset
        player.dialog().activateWindow()
        box.setFocus()
        player.keys("Down")
        assert box.accessibleDescription() == box.currentText() != box.itemText(0)

    def test_a_message_waits_until_a_new_focus_has_been_taken_in(self, player, hear):
        hear("Tab")
        arrival = player.part(OlderOrca).arrival
        arrival.start(3_600_000)
        said = hear("T")
        assert QApplication.focusWidget().accessibleDescription() == ""
        let_orca_arrive(player)
        assert QApplication.focusWidget().accessibleDescription() == said

    def test_a_dialog_with_tabs_has_its_title_said(self, player, hear):
        hear("Ctrl+,")
        player.dialog().activateWindow()
        player.settle()
        let_orca_arrive(player)
        assert QApplication.focusWidget().accessibleDescription() == "Preferences."

    def test_a_message_box_has_its_text_said(self, player, tmp_path):
        player.context.offer_import(tmp_path / "set.evfs", 3)
        player.dialog().activateWindow()
        player.settle()
        let_orca_arrive(player)
        said = QApplication.focusWidget().accessibleDescription()
        assert said == "“set.evfs” holds 3 games. Add its games to your statistics?"

    def test_a_control_gets_its_own_description_back(self, player, hear):
        hear("Tab")
        let_orca_arrive(player)
        control = QApplication.focusWidget()
        control.setAccessibleDescription("Its own")
        assert hear("T") == control.accessibleDescription()
        hear("T", "Tab")
        assert control.accessibleDescription() == "Its own"
