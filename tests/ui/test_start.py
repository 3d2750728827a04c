import sys

from qtmines.app import begin
from qtmines.arguments import Launch
from qtmines.engine.rules import PRESETS
from qtmines.ui.window.start_screen import StartScreen
from tests.programs import output

LATE = (
    "solver.probability",
    "analysis.review",
    "formats.foreign",
    "training",
    "analysis.racing",
    "storage.salvage.repair",
)
FEATURES = """import sys, qtmines.ui.assembly
for name in qtmines.ui.assembly.FEATURES: __import__(f"qtmines.ui.features.{name}")"""


def test_the_first_board_does_not_wait_for_what_it_does_not_need():
    script = f"{FEATURES}\nimport qtmines.app; print(*sys.modules)"
    loaded = output(sys.executable, "-c", script).split()
    assert "qtmines.ui.board.view" in loaded
    assert [name for name in LATE if f"qtmines.{name}" in loaded] == []


def test_every_late_module_is_loaded_ahead_of_its_use():
    script = f"{FEATURES}\nwhile qtmines.late.load_next(): pass\nprint(*sys.modules)"
    loaded = output(sys.executable, "-c", script).split()
    assert [name for name in LATE if not any(f"qtmines.{name}" in each for each in loaded)] == []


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
