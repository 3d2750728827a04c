import sys
from random import Random

from tests.programs import Running
from tests.shares import amount


def test_a_killed_game_resumes_with_every_move_that_it_had_shown(tmp_path):
    random, shown = Random(50), [f"0 {'.' * 1600}"]
    kills = amount(quick=2, full=50)
    for kill in range(kills + 1):
        with Running(
            sys.executable, "-m", "tests.system.killed_player", tmp_path, str(kill)
        ) as game:
            resumed = game.read_line("the resumed board")
            # The move in hand at the kill may have been saved, though it was not shown yet.
            ahead = int(resumed.split()[0]) - int(shown[-1].split()[0])
            assert resumed == shown[-1] or ahead == 1
            moves = random.randint(1, 12)
            game.send("m" * (moves + random.choice([0, 1, 5])))
            shown = [game.read_line("the board after a move") for _ in range(moves)]
        shown += game.last_lines()
    assert int(resumed.split()[0]) > 4 * kills
