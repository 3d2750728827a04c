import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from qtmines.analysis.report import report_on
from qtmines.engine.moves import Flag
from qtmines.formats.game_log import read_log, write_log
from qtmines.formats.opening import Board, open_data, open_path
from qtmines.formats.problem import Problem
from qtmines.formats.report_json import report_json
from qtmines.play.pointer import PointerPath
from qtmines.play.record import TimedMove
from qtmines.play.replay import Replay
from qtmines.play.session import replayed
from tests.paths import SAMPLES
from tests.random_play import EVERY_MOD_SET, mutations, random_sessions
from tests.shares import in_full_run, share


def state(game):
    return game.visible.rows(), set(game.visible.hinted), game.state, game.mines_left, game.time_ms


@pytest.mark.parametrize(
    "names", share(EVERY_MOD_SET, 8), ids=lambda names: "+".join(sorted(names))
)
@settings(max_examples=6)
@given(st.data())
def test_a_saved_game_loads_and_replays_as_it_was_played(names, data):
    seen = {}
    for session in data.draw(random_sessions(names)):
        seen[len(session.record.moves), session.record.elapsed_ms] = state(session.game)
    if session.record.layout is None:
        return
    loaded = read_log(write_log(session.record))
    assert loaded == session.record
    assert state(replayed(loaded)) == state(session.game)
    replay = Replay(loaded)
    for (played, at_ms), expected in seen.items():
        replay.seek_move(played)
        replay.at_ms = at_ms
        assert state(replay.session_of(replay.so_far()).game) == expected
    replay.seek_move(0)
    watched = replay.session_of(replay.so_far())
    for move in replay.run_to(loaded.elapsed_ms):
        watched.play(move)
    watched.advance()
    assert state(watched.game) == state(session.game)


def test_an_imported_game_on_a_known_board_opens_as_practice():
    record = read_log((SAMPLES / "replay-v1-advantage.qtmines").read_text())
    assert report_on(record).imported
    assert report_on(record).practice


def test_the_first_replay_format_opens():
    record = read_log((SAMPLES / "replay-v1.qtmines").read_text())
    assert replayed(record).visible.rows() == ["F111", "112F", "002F", "0011"]
    assert record.difficulty.name == "Größe"
    assert record.mods == {"hidden", "timed"}
    assert report_json(report_on(record)) == {
        "width": 4,
        "height": 4,
        "mines": 3,
        "result": "won",
        "time_ms": 3500,
        "bbbv": 5,
        "solved_bbbv": 5,
        "clicks": 7,
        "left": 3,
        "right": 3,
        "chord": 1,
        "wasted": 2,
        "openings": 1,
        "forgiven": 0,
        "zini": 5,
        "stnb": None,
        "rqp": pytest.approx(3.5**2 / 5),
        "path": 8.66,
        "flagless": False,
        "opening_loss": False,
        "verdict": None,
        "loss": None,
        "no_guess": None,
        "player": None,
        "played_at": None,
    }


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 3}, "newer version"),
        ({"format": "other"}, "not a replay"),
        ({"width": 5000}, "impossible"),
        ({"mines": 4}, "“layout”"),
        ({"layout": None}, "“layout”"),
        ({"moves": [[5, "open", 0, 0], [4, "open", 1, 1]]}, "“moves”"),
        ({"mods": [["hidden"]]}, "“mods”"),
        ({"start": [9, 9]}, "“start”"),
    ],
)
def test_a_wrong_field_is_named(change, cause):
    log = json.loads((SAMPLES / "replay-v1.qtmines").read_text()) | change
    with pytest.raises(Problem) as refusal:
        read_log(json.dumps(log))
    assert cause in str(refusal.value)


@pytest.mark.parametrize("name", ["replay-v1.qtmines", "code-v1.txt", "layout.txt"])
def test_cut_and_mutated_files_are_read_or_refused(name):
    refused = 0
    for data in mutations((SAMPLES / name).read_bytes()):
        refused += 1
        with suppress(Problem):
            opened = open_data(data, Path(name).suffix)
            layout = opened.layout if isinstance(opened, Board) else replayed(opened).layout
            assert 1 <= layout.mines < layout.size.cells
            refused -= 1
    assert refused > 200


def long_record(moves, steps):
    record = read_log((SAMPLES / "replay-v1.qtmines").read_text())
    record.moves = [TimedMove(ms, Flag(ms % 4, 0)) for ms in range(moves)]
    record.pointer, record.elapsed_ms = PointerPath((ms, ms % 60, -3) for ms in range(steps)), moves
    return record


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    ("moves", "steps"), [(2381, 1), (0, 9000), *in_full_run((9000, 20_000), (9000, 0))]
)
def test_a_long_log_reads_back_unless_it_is_cut(indent, moves, steps):
    record = long_record(moves, steps)
    record.difficulty = replace(record.difficulty, name='"moves":[[1]]')
    text = json.dumps(json.loads(write_log(record)), indent=indent)
    assert read_log(text) == read_log(write_log(record)) == record
    with pytest.raises(Problem):
        read_log(text[: len(text) // 2])


@pytest.mark.parametrize("key", ["moves", "pointer", "presses"])
def test_a_nested_key_in_a_long_log_is_not_taken_for_the_games_own(key):
    record = long_record(3000, 3000)
    log = json.loads(write_log(record))
    nested = {"moves": [[0, "open", 1, 1]], "pointer": [[0, 1, 1]], "presses": [[0, 1]]}
    text = json.dumps({"notes": {key: nested[key]}} | log)
    assert len(text) > 50_000
    assert read_log(text) == record


@pytest.mark.full_run_only
def test_our_own_replay_may_pass_the_limit_of_other_files(tmp_path):
    text = (SAMPLES / "replay-v1.qtmines").read_text()
    (tmp_path / "long.qtmines").write_text(text + " " * 36_000_000)
    assert open_path(tmp_path / "long.qtmines") == read_log(text)
    with (tmp_path / "long.qtmines").open("ab") as file:
        file.truncate(257 * 2**20)
    with pytest.raises(Problem, match="256 MB"):
        open_path(tmp_path / "long.qtmines")


@pytest.mark.parametrize("name", ["می\u200cخواهم", "👩\u200d🔬", "a\u00a0b", "\u200fשלום", "[*]"])  # noqa: RUF001
def test_a_name_comes_back_as_it_was(name):
    record = long_record(1, 1)
    record.difficulty = replace(record.difficulty, name=name)
    assert read_log(write_log(record)).difficulty.name == name
