from contextlib import suppress
from datetime import datetime

import pytest

from qtmines.analysis.report import report_on
from qtmines.engine.moves import Chord, Open
from qtmines.formats.opening import open_data, open_text
from qtmines.formats.problem import Problem
from qtmines.play.session import replayed
from tests.formats.reading import AS_PEOPLE_SAVE
from tests.random_play import mutations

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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_rawvf_reads_the_same_however_it_was_saved(encoding):
    record = open_data(RAWVF.replace("\n", " \r\n\r\n").encode(encoding), ".txt")
    assert record.player == "René"
    assert record.elapsed_ms == 1520
    assert replayed(record).state == "won"
    assert record.played_at == datetime(2021, 5, 23, 17, 55, 44).timestamp()


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_rawvf_is_read_with_any_line_end(end):
    header = ["RawVF_Version: Rev5", "Width: 4", "Height: 1", "Mines: 2", "Board:", "*00*"]
    clicks = ["0.000 lc (20 5)", "0.000 lr (20 5)", "1.400 lc (40 5)", "1.500 lr (40 5)"]
    record = open_data(end.join([*header, "Events:", *clicks, ""]).encode(), ".txt")
    assert len(record.moves) == 2
    assert record.elapsed_ms == 1500


@pytest.mark.parametrize("change", AS_PEOPLE_SAVE.values(), ids=AS_PEOPLE_SAVE)
def test_rawvf_reads_the_same_as_people_save_or_paste_it(change):
    assert open_data(change(RAWVF), ".txt") == open_text(RAWVF)


@pytest.mark.parametrize("line", ["", "Mines:", "SquareSize:\nMode:\nBBBV: 0"])
def test_a_field_that_is_not_needed_may_be_missing_or_empty(line):
    assert open_text(RAWVF.replace("Mines: 2", line)) == open_text(RAWVF)


@pytest.mark.parametrize(
    ("mode", "practice", "helped"),
    [
        *((mode, False, False) for mode in ("Classic", "Classic NG", "Eff Boards")),
        ("Upk", True, False),
        ("Cheat (hinted)", True, True),
    ],
)
def test_the_mode_says_whether_a_game_was_practice(mode, practice, helped):
    report = report_on(open_text(RAWVF.replace("Mines: 2", f"Mode: {mode}")))
    assert (report.practice, report.helped) == (practice, helped)


@pytest.mark.parametrize(("setting", "kind"), [("On", Chord), ("Off", Open)])
def test_superclick_makes_a_left_click_on_a_number_a_chord(setting, kind):
    text = RAWVF.replace("Mines: 2", f"SuperClick: {setting}")
    text = text.replace("0.000 start", "0.5 lc (24 8)\n0.5 lr (24 8)")
    assert open_text(text).moves[1] == (500, kind(1, 0))


def test_mutated_files_are_read_or_refused():
    read = 0
    for data in mutations(RAWVF.replace("Mines: 2", "SuperClick: On").encode()):
        with suppress(Problem):
            read += bool(open_data(data, ".rawvf"))
    assert read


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
