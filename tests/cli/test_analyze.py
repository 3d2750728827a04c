from qtmines.engine.moves import Open
from qtmines.formats.game_log import write_log
from tests.boards import real_games
from tests.formats.foreign_files import real_replays
from tests.games import scripted
from tests.paths import REPLAY
from tests.programs import cli, json_lines
from tests.shares import share


def test_analyze_gives_the_recorded_measures_of_real_replays():
    files = share(real_replays(), 3)
    expected = {game["id"]: game["expect"] for game in real_games()}
    for file, found in zip(files, json_lines("analyze", *files), strict=True):
        game = expected[file.stem]
        assert found["clicks"] == game["left"] + game["right"] + game["chord"]
        assert all(found[key] == game[key] for key in ("result", "time_ms", "bbbv", "solved_bbbv"))


def test_analyze_reads_standard_input():
    done = cli("analyze", "-", given=REPLAY.read_bytes())
    assert b"4x4/3 won, 3.500 s" in done.stdout


def test_analyze_tells_people_the_verdict(tmp_path):
    lost = tmp_path / "lost.qtmines"
    lost.write_text(write_log(scripted("*..*", (0, Open(1, 0)), (5, Open(0, 0)))))
    lines = cli("analyze", lost, *share(real_replays(), 2)).stdout.splitlines()
    assert " lost, " in lines[0]
    assert ["verdict: " in line for line in lines] == [" lost, " in line for line in lines]


def test_analyze_gives_a_speed_players_measures():
    game = scripted("*..*", (0, Open(1, 0)), (3000, Open(2, 0)))
    [found] = json_lines("analyze", "-", given=write_log(game))
    wanted = {"zini": 2, "stnb": None, "rqp": 4.5, "path": 1, "opening_loss": False}
    assert found.items() >= wanted.items()
    assert found["flagless"] is True
