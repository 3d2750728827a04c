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


def test_review_accounts_for_the_time_and_marks_opening_clicks():
    steps = (0, 1), (300, 5), (2300, 3), (2500, 3), (2700, 7)
    game = scripted("*.*.*.*.*.", *((ms, Open(x, 0)) for ms, x in steps))
    [found] = json_lines("review", "-", given=write_log(game))
    assert found["time"] == {
        "opening": 300,
        "steady": 1300,
        "travel": 228,
        "hesitation": 672,
        "extra": 200,
    }
    assert [each["opening"] for each in found["moments"]][:2] == [True, False]
    assert [(each["kind"], each["length_ms"]) for each in found["delays"]] == [
        ("hesitation", 672),
        ("extra_clicks", 200),
    ]
    assert found["delays"][1]["clicks"] == {"wasted": 1}
