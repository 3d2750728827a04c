import subprocess
import sys
from pathlib import Path

LATE = ("solver.probability", "analysis.review", "formats.foreign", "training", "storage.salvage")


def test_the_first_board_does_not_wait_for_what_it_does_not_need():
    script = "import sys, qtmines.app, qtmines.ui.assembly; print(*sys.modules)"
    command = [sys.executable, "-c", script]
    loaded = subprocess.check_output(command, cwd=Path(__file__).parents[2], text=True).split()
    assert "qtmines.ui.board.view" in loaded
    assert [name for name in LATE if f"qtmines.{name}" in loaded] == []
