import sys

from qtmines.app import begin
from qtmines.engine.rules import PRESETS
from qtmines.flags import Launch
from qtmines.ui.window.start_screen import StartScreen
from tests.programs import output

LATE = ("solver.probability", "analysis.review", "formats.foreign", "training", "storage.salvage")


def test_the_first_board_does_not_wait_for_what_it_does_not_need():
    script = "import sys, qtmines.app, qtmines.ui.assembly; print(*sys.modules)"
    loaded = output(sys.executable, "-c", script).split()
    assert "qtmines.ui.board.view" in loaded
    assert [name for name in LATE if f"qtmines.{name}" in loaded] == []


def test_a_start_at_a_board_finds_the_saved_game_and_makes_the_start_screen_later(launch):
    player = launch()
    player.start("*.*.")
    player.click(1, 0)
    player = launch(at_start=False)
    begin(player.context, Launch(difficulty=PRESETS["expert"]))
    assert player.window.findChildren(StartScreen) == []
    player.window.commands["start_screen"].trigger()
    player.press("Continue")
    assert player.game.visible.cells == b".2.."
