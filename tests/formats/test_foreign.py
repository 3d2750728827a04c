from random import Random

import pytest

from qtmines.engine.moves import Chord, Flag, Open, Question
from qtmines.formats.foreign import SUFFIXES, read_foreign, recording
from qtmines.formats.opening import open_data
from qtmines.play.record import Advantage, Origin
from tests.boards import layout_from
from tests.formats.foreign_files import (
    BOTH_DOWN,
    LAYOUT,
    LEFT_TOGGLE,
    LEFT_UP,
    LOSS,
    MBF,
    PREFLAG,
    RIGHT_DOWN,
    RIGHT_UP,
    WIN,
    avf,
    click,
    evf,
    evf3,
    mutated,
    rmv,
    rmv1,
)
from tests.formats.reading import Stated, measures, refusal, survive
from tests.shares import amount

SUFFIX_OF = {avf: ".avf", rmv1: ".rmv", rmv: ".rmv", evf3: ".evf", evf: ".evf"}
each_replay_format = pytest.mark.parametrize("write", SUFFIX_OF)


def moves(data):
    return [move for _, move in read_foreign(data, "").moves]


@each_replay_format
def test_a_replay_becomes_a_record(write):
    record = read_foreign(write(), SUFFIX_OF[write])
    assert record.origin == Origin.IMPORT
    assert record.layout == LAYOUT
    assert record.start == 2
    assert record.moves == [(0, Open(2, 0)), (400, Flag(0, 0)), (1500, Open(0, 2))]
    assert record.pointer == [(0, 40, 8), (400, 8, 8), (1500, 8, 40)]
    assert measures(record) == Stated("won", 1500, 2, 2, 3)


@pytest.mark.parametrize("data", [*(write() for write in SUFFIX_OF), MBF], ids=len)
def test_the_content_counts_for_more_than_the_name(data):
    found = read_foreign(data, "")
    assert found is not None
    assert all(read_foreign(data, suffix) == found for suffix in (*SUFFIXES, ".txt"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    "text", ["", "*..\n...\n", "\t*.\n" * 40, "Доска\n" + "*.\n" * 40], ids=len
)
def test_text_is_left_to_other_readers(text, encoding):
    assert read_foreign(text.encode(encoding), ".txt") is None


@pytest.mark.parametrize("data", [avf(LOSS), rmv(LOSS, ending=15), evf(LOSS, won=False)], ids=len)
def test_a_loss(data):
    assert measures(read_foreign(data, "")) == Stated("lost", 1500, 2, 1, 2)


@pytest.mark.parametrize("data", [rmv(WIN[:4], ending=17), evf(WIN[:4], won=False)], ids=len)
def test_an_unfinished_game_lasts_as_long_as_the_file_says(data):
    assert measures(read_foreign(data, "")) == Stated("unfinished", 1500, 2, 1, 2)


def test_time_begins_with_the_first_opened_cell():
    events = [(0, PREFLAG, 0, 0), *click(700, 2, 0), *click(2200, 0, 2)]
    record = read_foreign(evf(events), ".evf")
    assert record.moves == [(0, Flag(0, 0)), (0, Open(2, 0)), (1500, Open(0, 2))]


@each_replay_format
@pytest.mark.parametrize(("marks", "second"), [(True, Question), (False, Flag)])
def test_question_marks_follow_the_file(write, marks, second):
    assert moves(write(WIN[:4] + WIN[2:], marks=marks))[2] == second(0, 0)


def test_metasweeper_never_has_question_marks():
    assert moves(evf(WIN[:4] + WIN[2:], marks=True, program="元3.2.2"))[2] == Flag(0, 0)


@each_replay_format
def test_a_left_click_on_a_number_does_not_chord(write):
    assert moves(write(WIN[:4] + click(900, 1, 0) + WIN[4:]))[2] == Open(1, 0)


@pytest.mark.parametrize(
    ("write", "codes"),
    [(avf, [11, LEFT_UP]), (evf, [RIGHT_DOWN, BOTH_DOWN, LEFT_TOGGLE, RIGHT_UP]), (rmv, [6, 7])],
)
def test_each_format_has_its_own_ways_to_chord(write, codes):
    chord = [(900, code, 24, 8) for code in codes]
    assert moves(write(WIN[:4] + chord + WIN[4:]))[2:] == [Chord(1, 0), Open(0, 2)]


@pytest.mark.parametrize("write", [rmv, evf3, evf])
def test_modes_with_other_rules_are_refused_by_name(write):
    for mode in (3, 4, 5):
        assert read_foreign(write(mode=mode), "") == read_foreign(write(), "")
    assert all(read_foreign(write(mode=mode), "").has_shifting_layout for mode in range(6, 11))
    for mode, name in {2: "Cheat", 12: "Flag Recursive", 77: "77"}.items():
        assert f"“{name}”" in refusal(write(mode=mode))


@pytest.mark.parametrize(
    ("data", "advantage"),
    [
        *((write(), None) for write in SUFFIX_OF),
        *((write(mode=1), Advantage.KNOWN_BOARD) for write in (rmv1, rmv, evf3, evf)),
        *((write(fair=False), Advantage.HELP) for write in (evf3, evf)),
        (evf(LOSS, won=False), None),
        (evf(LOSS, won=False, mode=1), Advantage.KNOWN_BOARD),
    ],
    ids=lambda value: len(value) if isinstance(value, bytes) else None,
)
def test_a_file_says_whether_its_game_was_practice(data, advantage):
    assert read_foreign(data, "").advantage is advantage


@pytest.mark.parametrize(
    "data", [*(write(bbbv=0) for write in SUFFIX_OF), avf().replace(b"|B2T", b"|T")], ids=len
)
def test_a_file_need_not_state_its_3bv(data):
    assert measures(read_foreign(data, "")) == Stated("won", 1500, 2, 2, 3)


@pytest.mark.parametrize(
    "data",
    [
        *(write(bbbv=3) for write in SUFFIX_OF),
        *(write(WIN[:4]) for write in SUFFIX_OF),
        *(write(time_ms=1600) for write in (rmv, evf)),
        *(write(LOSS) for write in (rmv, evf)),
        evf(won=False),
        evf([], won=False),
        avf(LOSS + click(2000, 0, 2)),
        rmv(LOSS, ending=15, shown=bytes([18, 0, 2])),
    ],
    ids=len,
)
def test_a_game_that_contradicts_its_file_is_refused(data):
    assert "does not play out" in refusal(data)


@pytest.mark.parametrize(
    ("data", "suffix", "cause"),
    [
        (b"", ".avf", "empty"),
        (b"<html></html>", ".AVF", "not in the AVF format"),
        (b"<html></html>", ".rmv", "not in the RMV format"),
        (b"<html></html>", ".evf", "not in the EVF format"),
        (MBF + b"\0", ".mbf", "not in the MBF format"),
        (rmv(version=3), "", "Version 3 of the RMV"),
        (evf(version=2), "", "Version 2 of the EVF"),
        (evf(version=5), "", "Version 5 of the EVF"),
        (evf([(0, 60, 0, 0)]), "", "damaged"),
        (bytes([0, 3, 0, 1, 0, 0]), ".mbf", "0×3 is impossible"),
        (bytes([3, 3, 0, 0]), ".mbf", "must be 1 to 8, not 0"),
        (bytes([3, 3, 0, 1, 3, 0]), ".mbf", "outside"),
        (bytes([3, 3, 0, 2, 1, 1, 1, 1]), ".mbf", "on another mine"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(data, suffix, cause):
    assert cause in refusal(data, suffix)


@each_replay_format
def test_an_endless_replay_is_refused(write, monkeypatch):
    monkeypatch.setattr(recording, "MAX_EVENTS", 3)
    assert "too long" in refusal(write())


def test_a_board_counts_x_before_y():
    assert read_foreign(bytes([3, 2, 0, 1, 2, 0]), ".mbf") == layout_from("..* ...")


@pytest.mark.parametrize(
    ("data", "suffix"), [*((write(), s) for write, s in SUFFIX_OF.items()), (MBF, ".mbf")], ids=len
)
def test_every_cut_is_refused_and_mutations_are_survived(data, suffix):
    for length in range(1, len(data)):
        assert "cut short" in refusal(data[:length], suffix), length
    random = Random(3)
    for _ in range(amount(quick=100, full=1000)):
        survive(mutated(data, random), suffix)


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
