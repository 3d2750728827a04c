import shutil
import sys
from contextlib import suppress
from random import Random

import pytest

from qtmines.analysis.report import report_on
from qtmines.formats.foreign import read_foreign
from qtmines.formats.opening import open_data, open_path
from qtmines.formats.problem import Problem
from qtmines.formats.report_json import report_json
from qtmines.play.session import replayed
from tests.boards import layout_of, real_games
from tests.formats.foreign_files import more_replays, mutated, real_replays
from tests.formats.reading import Stated, measures, refusal, survive
from tests.formats.toollib import need_ms_toollib
from tests.needs import need_shared
from tests.programs import output
from tests.shares import amount, share


def test_real_replays_give_their_recorded_measures():
    games = {game["id"]: game for game in real_games()}
    assert len(real_replays()) >= 16
    for path in share(real_replays(), 4):
        record, game = read_foreign(path.read_bytes(), path.suffix), games[path.stem]
        expect = game["expect"]
        clicks = expect["left"] + expect["right"] + expect["chord"]
        stated = [expect[key] for key in ("result", "time_ms", "bbbv", "solved_bbbv")]
        assert measures(record) == Stated(*stated, clicks), path.name
        assert record.layout == layout_of(game), path.name
        assert len(record.pointer) <= record.elapsed_ms // 40 + 1, path.name
        assert read_foreign(path.read_bytes(), "") == record, path.name


def test_a_cut_real_replay_is_refused_unless_only_its_footer_is_lost():
    random = Random(1)
    for path in share(real_replays(), 4):
        data = path.read_bytes()
        needed = data.rindex(b"cs=") + 3 if path.suffix == ".avf" else len(data) - 2
        for length in (needed - 1, *random.sample(range(1, 400), 8), random.randrange(1, needed)):
            assert "cut short" in refusal(data[:length], path.suffix), (path.name, length)


def test_mutated_real_replays_are_read_or_refused():
    random = Random(2)
    for path in share(real_replays(), 4):
        data = path.read_bytes()
        for _ in range(min(amount(quick=3, full=60), 100_000 // len(data))):
            survive(mutated(data, random), path.suffix)


def test_the_real_files_give_their_figures_whatever_their_name():
    assert len(more_replays()) == 10
    for path, expected in share(more_replays(), 4):
        record = open_data(path.read_bytes(), "")
        assert report_json(report_on(record)).items() >= expected.items(), path.name
        assert record.has_shifting_layout == (path.stem == "g09")


@pytest.mark.full_run_only
def test_every_real_file_gives_its_player_and_a_likely_date():
    paths = [*need_shared("real-games/replays").iterdir(), *(path for path, _ in more_replays())]
    records = {path.stem: open_path(path) for path in paths}
    assert all(r.player is None or r.player.isprintable() for r in records.values())
    assert all(r.played_at is None or 1e9 < r.played_at < 1.8e9 for r in records.values())
    assert all(any(ord(c) > 0x4E00 for c in records[name].player) for name in ("g01", "g10", "g50"))
    assert sum(r.played_at is None for r in records.values()) == 2


def test_cut_and_damaged_files_get_one_line_or_are_read():
    random = Random(2)
    for path, _ in more_replays():
        data = path.read_bytes()
        if path.suffix in (".mvf", ".txt"):
            for length in (1, 30, 80, len(data) // 2):
                with pytest.raises(Problem):
                    open_data(data[:length], path.suffix)
            for _ in range(amount(quick=2, full=40)):
                with suppress(Problem):
                    replayed(open_data(mutated(data, random), path.suffix))


def test_a_clone_game_on_a_known_board_is_practice():
    data = bytearray(need_shared("real-games/more-replays/g43.mvf").read_bytes())
    assert not report_on(open_data(bytes(data), "")).practice
    data[74 + 8] = 3  # The mode follows the date and the level.
    assert report_on(open_data(bytes(data), "")).practice


def test_a_game_with_question_marks_that_ms_toollib_has_converted_is_read(tmp_path):
    need_ms_toollib()
    source = need_shared("real-games/more-replays/g50.avf")
    # Its `save_to_evf_file` writes on a thread, which the end of the process may cut off.
    script = (
        "import sys, ms_toollib; v = ms_toollib.AvfVideo(sys.argv[1]); v.parse(); v.analyse();"
        "v.generate_evf_v4_raw_data(); sys.stdout.buffer.write(bytes(v.raw_data))"
    )
    shutil.copyfile(source, tmp_path / "in.avf")
    converted = output(sys.executable, "-c", script, tmp_path / "in.avf", given=b"")
    assert open_data(converted, ".evf").moves == open_path(source).moves
