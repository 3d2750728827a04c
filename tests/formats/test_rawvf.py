from datetime import datetime

import pytest

from qtmines.formats.opening import open_data
from qtmines.formats.problem import Problem
from qtmines.play.session import replayed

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
