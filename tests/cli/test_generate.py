from qtmines.engine import masks
from qtmines.engine.game import Game
from qtmines.engine.grid import Size
from qtmines.engine.moves import Open
from qtmines.engine.rules import Logic, Rules
from qtmines.formats.text_board import read_layout
from qtmines.solver.generate import generate
from tests.programs import cli, json_lines

BEGINNER = ("generate", "--size", "9x9", "--mines", 10)


def places(layout):
    return [list(layout.size.xy(cell)) for cell in masks.members(layout.mask)]


def test_a_random_board_is_the_one_that_the_game_lays_from_that_seed():
    game = Game(Rules(Size(9, 9), 10), seed=7)
    game.play(Open(4, 4))
    [board] = json_lines(*BEGINNER, "--seed", 7)
    assert board["mines"] == places(game.layout)
    assert board["start"] == [4, 4]
    assert board["logic"] is None
    assert read_layout(cli(*BEGINNER, "--seed", 7).stdout) == game.layout


def test_each_no_guess_board_comes_from_the_seed_that_it_names():
    boards = json_lines(*BEGINNER, "--logic", "Hard", "--start", "8,0", "--seed", 7, "--count", 3)
    assert boards[0]["seed"] == 7
    assert len({board["seed"] for board in boards}) == 3
    for board in boards:
        layout = generate(Size(9, 9), 10, 8, board["seed"], Logic.HARD).layout
        assert board["mines"] == places(layout)
        assert board["logic"] == "hard"


def test_generate_counts_the_3bv():
    [board] = json_lines("generate", "--size", "3x1", "--mines", 1, "--start", "0,0", "--no-guess")
    assert board["mines"] == [[2, 0]]
    assert board["bbbv"] == 1
    assert board["logic"] == "easy"
