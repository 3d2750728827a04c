import pytest

from qtmines.engine.moves import Open
from qtmines.formats.game_log import write_log
from tests.games import scripted
from tests.programs import cli, json_lines


def test_review_lists_the_moments_of_a_game():
    game = scripted("*.*.*.*...", (0, Open(1, 0)), (2000, Open(3, 0)), (2100, Open(2, 0)))
    [found] = json_lines("review", "-", given=write_log(game))
    assert [(each["ms"], each["kind"], each["cell"]) for each in found["moments"]] == [
        (2000, "forced_guess", [3, 0]),
        (2100, "provable_mine", [2, 0]),
    ]
    assert found["luck"] == pytest.approx(5 / 7)
    assert found["not_judged"] == []
    assert "forced guess at row 1 column 4" in cli("review", "-", given=write_log(game)).stdout
