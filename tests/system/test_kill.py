import subprocess
import sys
from pathlib import Path
from random import Random

CHECKOUT = Path(__file__).parents[2]


def test_a_killed_game_resumes_with_every_move_that_it_had_shown(tmp_path):
    random, shown = Random(50), [f"0 {'.' * 1600}"]
    for kill in range(51):
        command = [sys.executable, "-m", "tests.system.killed_player", tmp_path, str(kill)]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, cwd=CHECKOUT, **pipes) as game:
            resumed = game.stdout.readline().strip()
            # The move in hand at the kill may have been saved, though it was not shown yet.
            ahead = int(resumed.split()[0]) - int(shown[-1].split()[0])
            assert resumed == shown[-1] or ahead == 1
            moves = random.randint(1, 12)
            game.stdin.write("m" * (moves + random.choice([0, 1, 5])))
            game.stdin.flush()
            shown = [game.stdout.readline().strip() for _ in range(moves)]
            game.kill()
            shown += [line.strip() for line in game.stdout if line.endswith("\n")]
    assert int(resumed.split()[0]) > 200
