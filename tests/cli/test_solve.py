import pytest

from tests.programs import cli, json_lines, refusal
from tests.shares import share


def test_solve_takes_no_flag_as_a_fact():
    position = "mines: 2\n1.1F..\n".encode("utf-16")
    assert json_lines("solve", "-", given=position) == [
        {
            "safe": [[3, 0]],
            "mines": [[1, 0]],
            "probabilities": [[None, 1, None, 0, 0.5, 0.5]],
            "exact": True,
        }
    ]
    assert b"1 * 1 safe 50% 50%" in b" ".join(cli("solve", "-", given=position).stdout.split())


@pytest.mark.parametrize(
    ("position", "cause"),
    share(
        [
            ("mines: 2\n..1\n..4\n", "The 4 at 2,1 (row 2, column 3)"),
            ("mines: 2\n1.\n..\n", "total of mines, 2"),
        ],
        1,
    ),
)
def test_a_contradiction_names_a_cell_or_the_total(position, cause):
    done = cli("solve", "-", given=position)
    assert cause in refusal(done)


def test_mines_gives_the_total_only_where_the_file_has_none():
    for position, chance in (("1...", 0.5), ("mines: 3\n1...", 1)):
        [found] = json_lines("solve", "-", "--mines", "2", given=position)
        assert found["probabilities"] == [[None, 1, chance, chance]]
    assert "--mines" in refusal(cli("solve", "-", given="[[1, 10, 10, 10]]"))


def test_solve_best_adds_the_advice():
    position = b"mines: 1\n..\n11\n"
    (plain,) = json_lines("solve", "-", given=position)
    pair = [[0, 0], [1, 0]]
    assert json_lines("solve", "--best", "-", given=position) == [
        {
            **plain,
            "best": [0, 0],
            "win_chance": 0.5,
            "dead": pair,
            "unavoidable": [pair],
            "sealed": [pair],
        }
    ]
    assert b"Open (x,y): 0,0. No number" in cli("solve", "--best", "-", given=position).stdout
    assert json_lines("solve", "--best", "-", given=b"mines: 1\n.1\n")[0]["best"] is None
