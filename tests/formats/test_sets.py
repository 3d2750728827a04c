import sys
from contextlib import suppress
from random import Random

import pytest

from qtmines.formats.foreign.evfs import MAX_GAMES
from qtmines.formats.opening import GameSet, games_of_set, open_data, open_path, open_race
from qtmines.formats.problem import Problem
from tests.formats.foreign_files import LOSS, evf, evf3, evfs, mutated
from tests.formats.toollib import need_ms_toollib
from tests.needs import need_shared
from tests.programs import output
from tests.shares import amount

GAMES = [evf(), evf3(), evf(LOSS, won=False)]
RECORDS = [open_data(game, "") for game in GAMES]


def outcomes(data, suffix=".evfs"):
    """Return each game of a set, or why it cannot be read."""

    def outcome(game):
        try:
            return game.read()
        except Problem as problem:
            return str(problem)

    return [outcome(game) for game in games_of_set(data, suffix)]


@pytest.mark.parametrize("suffix", [".evfs", ".evf", ".mvf", ""])
@pytest.mark.parametrize("checksum", [b"", bytes(32)], ids=len)
def test_a_set_is_known_by_its_content(tmp_path, suffix, checksum):
    (path := tmp_path / f"set{suffix}").write_bytes(evfs(*GAMES, checksum=checksum))
    assert outcomes(path.read_bytes(), suffix) == RECORDS
    assert open_path(path) == GameSet(path, 3)


def test_one_game_is_no_set_whatever_its_name():
    assert open_data(evf(), ".evfs") == RECORDS[0]


def test_a_set_is_neither_raced_nor_converted(tmp_path):
    (path := tmp_path / "set.evfs").write_bytes(evfs(*GAMES))
    for use in (lambda: open_race(path), lambda: open_data(path.read_bytes(), "")):
        with pytest.raises(Problem, match="set of games"):
            use()


def test_a_cut_set_gives_its_whole_games_and_says_that_it_is_cut():
    data, ends = evfs(*GAMES), [len(evfs(*GAMES[:count])) for count in (1, 2, 3)]
    for length in set(range(1, len(data))) - {3, *ends}:
        if whole := sum(end - 2 <= length for end in ends):
            assert outcomes(data[:length]) == [*RECORDS[:whole], "The file is cut short."]
        else:
            with pytest.raises(Problem, match="cut short"):
                outcomes(data[:length])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"<html></html>", "not in the EVFS format"),
        (evfs(), "no game"),
        (evfs(b"junk", b""), "no game"),
        (bytes(1_000_003), "no game"),
        (evfs(evf())[:8] + b"\xff" * 500, "cut short"),
        (evfs(evf(), *[b""] * MAX_GAMES), "too many games"),
    ],
    ids=len,
)
def test_a_bad_set_is_refused_with_its_cause(data, cause):
    with pytest.raises(Problem, match=cause):
        outcomes(data)


def test_mutated_sets_are_read_or_refused():
    random, read = Random(4), 0
    for _ in range(amount(quick=100, full=2000)):
        with suppress(Problem):
            read += RECORDS[1] in outcomes(mutated(evfs(*GAMES), random))
    assert read


def test_a_set_that_ms_toollib_has_written_is_read(tmp_path):
    need_ms_toollib()
    game = need_shared("real-games/replays/g06.evf")
    script = (
        "import sys, ms_toollib; games = ms_toollib.Evfs(); data = open(sys.argv[1], 'rb').read();"
        "[games.push(data, name, bytes(32)) for name in 'ab']; games.generate_evfs_v0_raw_data();"
        "games.save_evfs_file(sys.argv[2])"
    )
    output(sys.executable, "-c", script, game, tmp_path / "set")
    assert outcomes((tmp_path / "set.evfs").read_bytes()) == [open_path(game)] * 2
