import pytest
from PySide6.QtCore import Qt

from qtmines.ui import options

BOARD = "..... ...*. ..... *...* ..*.."


@pytest.fixture
def hear(player):
    """Press keys, and return the last thing that was announced."""
    said = []
    player.window.narrator.said.connect(said.append)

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
    player.window.settings[options.SPEECH] = "brief"
    assert (hear("Right", "Space"), hear("Down", "F")) == ("1", "Flag placed.")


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
    assert player.window.game.footer.headline.text() in result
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
    assert (player.cursor(), player.view.hasFocus()) == ((4, 3), True)
