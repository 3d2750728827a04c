import pytest

from qtmines.engine.moves import Flag, Open
from qtmines.formats.game_log import write_log
from qtmines.formats.opening import open_path
from tests.games import scripted
from tests.programs import cli
from tests.shares import share

GAME = scripted("*..* ....", (0, Open(1, 0)), (700, Flag(0, 0)), (900, Open(3, 0)))


def converted(path):
    assert cli("convert", "-", path, given=write_log(GAME)).returncode == 0
    return open_path(path)


@pytest.mark.parametrize("ending", share([".qtmines", ".evf"], 1))
def test_a_replay_keeps_its_moves(tmp_path, ending):
    assert converted(tmp_path / f"game{ending}").moves == GAME.moves


@pytest.mark.parametrize("ending", share([".mbf", ".txt"], 1))
def test_a_board_keeps_its_mines(tmp_path, ending):
    assert converted(tmp_path / f"board{ending}").layout == GAME.layout
