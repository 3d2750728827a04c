import json
import shutil
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from random import Random

import pytest
from hypothesis import given, settings

from qtmines.analysis.report import report_on
from qtmines.engine.grid import Size
from qtmines.engine.layout import Layout
from qtmines.engine.moves import Flag, Hint, Open, Question
from qtmines.formats.opening import Board, open_data, open_path
from qtmines.formats.problem import Problem
from qtmines.formats.report_json import report_json
from qtmines.formats.saving import file_of
from qtmines.play.session import replayed
from tests.analysis.test_review import scripted
from tests.boards import layouts
from tests.formats.test_foreign import evf, mutated
from tests.needs import need_shared
from tests.random_play import random_sessions

RAWVF = """RawVF_Version: Rev5
player: René
Timestamp: 2021-05-23T17:55:44
WIDTH: 4
Height: 1
Mines: 2
Board:
*00*
Events:
-0.10 lc 2 1 (24 8)
0.000 lr 2 1 (24 8)
0.000 start
number1 2 1
1.5 lc (40 8) (l)
1.52 lr (40 8)
"""


def more_replays():
    folder = need_shared("real-games/more-replays")
    lines = need_shared("real-games/replays.jsonl").read_text().splitlines()
    return [(folder / line["file"], line["expect"]) for line in map(json.loads, lines)]


def test_the_real_files_give_their_figures_whatever_their_name():
    assert len(more_replays()) == 10
    for path, expected in more_replays():
        record = open_data(path.read_bytes(), "")
        assert report_json(report_on(record)).items() >= expected.items(), path.name
        assert record.has_shifting_layout == (path.stem == "g09")


def test_every_real_file_gives_its_player_and_a_likely_date():
    paths = [*need_shared("real-games/replays").iterdir(), *(path for path, _ in more_replays())]
    records = {path.stem: open_path(path) for path in paths}
    assert all(r.player is None or r.player.isprintable() for r in records.values())
    assert all(r.played_at is None or 1e9 < r.played_at < 1.8e9 for r in records.values())
    assert all(any(ord(c) > 0x4E00 for c in records[name].player) for name in ("g01", "g10", "g50"))
    assert sum(r.played_at is None for r in records.values()) == 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_rawvf_reads_the_same_however_it_was_saved(encoding):
    record = open_data(RAWVF.replace("\n", " \r\n\r\n").encode(encoding), ".txt")
    assert (record.player, record.elapsed_ms, replayed(record).state) == (
        "René",
        1520,
        "won",
    )
    assert record.played_at == datetime(2021, 5, 23, 17, 55, 44).timestamp()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Board:", "Mode: Cheat", "“cheat”"),
        ("Mines: 2", "Mines: 1", "damaged"),
        ("Height: 1", "", "Height"),
        ("1.52 lr (40 8)", "", "cut short"),
        ("WIDTH: 4", "Width: 9999", "impossible"),
    ],
)
def test_a_fault_of_rawvf_is_named(old, new, cause):
    with pytest.raises(Problem, match=cause):
        open_data(RAWVF.replace(old, new).encode(), "")


def test_cut_and_damaged_files_get_one_line_or_are_read():
    random = Random(2)
    for path, _ in more_replays():
        data = path.read_bytes()
        if path.suffix in (".mvf", ".txt"):
            for length in (1, 30, 80, len(data) // 2):
                with pytest.raises(Problem):
                    open_data(data[:length], path.suffix)
            for _ in range(40):
                with suppress(Problem):
                    replayed(open_data(mutated(data, random), path.suffix))


def test_the_question_mark_bit_is_read_as_its_writer_meant_it():
    right_twice = [(0, 2, 40, 8), (0, 3, 40, 8), *[(5, code, 8, 8) for code in (4, 5, 4, 5)]]
    last = {
        (program, marks): type(
            open_data(evf(right_twice, marks=marks, won=False, program=program), "").moves[-1].move
        )
        for program in ("Test", "Arbiter", "Metasweeper")
        for marks in (True, False)
    }
    assert [key for key, kind in last.items() if kind is Question] == [
        ("Test", True),
        ("Arbiter", False),
    ]


def need_ms_toollib():
    assert pytest.importorskip("ms_toollib").EvfVideo  # Under wine, this skips.


def test_a_game_with_question_marks_that_ms_toollib_has_converted_is_read(tmp_path):
    need_ms_toollib()
    source = need_shared("real-games/more-replays/g50.avf")
    # Its `save_to_evf_file` writes on a thread, which the end of the process may cut off.
    script = (
        "import sys, ms_toollib; v = ms_toollib.AvfVideo(sys.argv[1]); v.parse(); v.analyse();"
        "v.generate_evf_v4_raw_data(); sys.stdout.buffer.write(bytes(v.raw_data))"
    )
    shutil.copyfile(source, tmp_path / "in.avf")
    converted = subprocess.check_output([sys.executable, "-c", script, tmp_path / "in.avf"])
    assert open_data(converted, ".evf").moves == open_path(source).moves


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_rawvf_is_read_with_any_line_end(end):
    header = ["RawVF_Version: Rev5", "Width: 4", "Height: 1", "Mines: 2", "Board:", "*00*"]
    clicks = ["0.000 lc (20 5)", "0.000 lr (20 5)", "1.400 lc (40 5)", "1.500 lr (40 5)"]
    record = open_data(end.join([*header, "Events:", *clicks, ""]).encode(), ".txt")
    assert (len(record.moves), record.elapsed_ms) == (2, 1500)


@settings(max_examples=60)
@given(random_sessions(frozenset()))
def test_a_game_comes_back_from_evf_or_is_refused(steps):
    *_, session = steps
    record = session.record
    if record.start is not None and session.game.first_cell is not None:
        try:
            back = open_data(file_of(record, ".evf"), ".evf")
        except Problem as problem:
            assert str(problem).startswith("EVF cannot hold")
        else:
            assert (replayed(back).visible.cells, back.elapsed_ms) == (
                session.game.visible.cells,
                record.elapsed_ms,
            )


@given(layouts())
def test_a_board_comes_back_from_mbf_and_text(layout):
    for suffix in (".mbf", ".TXT"):
        assert open_data(file_of(Board(layout), suffix), suffix.lower()).layout == layout


def test_what_a_format_cannot_hold_is_refused_by_name():
    game = scripted("*..*", (0, Open(1, 0)), (5, Flag(0, 0)))
    for opened, suffix, cause in (
        (replace(game, mods=frozenset({"timed"})), ".evf", "mods: timed"),
        (scripted("*..*", (0, Open(1, 0)), (5, Hint(0, 0))), ".evf", "hint"),
        (Board(Layout.of(Size(256, 1), [0])), ".mbf", "over 255"),
        (Board(game.layout), ".evf", "no moves"),
        (game, ".avf", "must end in"),
    ):
        with pytest.raises(Problem, match=cause):
            file_of(opened, suffix)


def as_ms_toollib_reads(path):
    """In a process of its own, which it may abort."""
    need_ms_toollib()
    assert not path.read_bytes()[1] & 0x40, "It is marked as official."
    script = (
        "import sys, ms_toollib; v = ms_toollib.EvfVideo(sys.argv[1]); v.parse(); v.analyse();"
        "v.current_time = 1e9; print(v.rtime_ms, v.bbbv, v.bbbv_solved)"
    )
    return subprocess.check_output([sys.executable, "-c", script, path], text=True).split()


@pytest.mark.parametrize("name", ["g10.rmv", "g01.avf", "g29.evf"])
def test_ms_toollib_reads_a_real_game_as_we_write_it(tmp_path, name):
    record = open_path(need_shared(f"real-games/replays/{name}"))
    (tmp_path / "out.evf").write_bytes(file_of(record, ".evf"))
    found, back = report_on(record).measures, open_path(tmp_path / "out.evf")
    assert as_ms_toollib_reads(tmp_path / "out.evf") == [
        str(n) for n in (found.time_ms, found.bbbv, found.solved_bbbv)
    ]
    assert (back.moves, back.player, back.played_at) == (
        record.moves,
        record.player,
        record.played_at,
    )
