import struct
from collections import namedtuple
from contextlib import suppress
from itertools import pairwise
from random import Random

import pytest

from qtmines.analysis.measures import measure
from qtmines.engine.moves import Chord, Flag, Open, Question
from qtmines.formats.foreign import SUFFIXES, read_foreign, recording
from qtmines.formats.problem import Problem
from qtmines.play.record import Origin
from qtmines.play.session import replayed
from tests.boards import layout_from, layout_of, real_games
from tests.needs import need_shared

LAYOUT = layout_from("""
    *..
    ...
    ..*
""")
BBBV = 2
MBF = bytes([3, 3, 0, 2, 0, 0, 2, 2])
MOVE, LEFT_DOWN, LEFT_UP, RIGHT_DOWN, RIGHT_UP = range(1, 6)
PREFLAG, BOTH_DOWN, LEFT_TOGGLE = 8, 9, 10
NAME = "玩家弫:#[".encode("gbk")  # Neither UTF-8 nor Windows-1252, and full of separators.


def click(at_ms, x, y, down=LEFT_DOWN):
    return [(at_ms, down, 16 * x + 8, 16 * y + 8), (at_ms, down + 1, 16 * x + 8, 16 * y + 8)]


WIN = [*click(0, 2, 0), *click(400, 0, 0, RIGHT_DOWN), *click(1500, 0, 2)]
LOSS = [*click(0, 2, 0), *click(1500, 0, 0)]


def avf(events=WIN, bbbv=BBBV, marks=False):
    codes = {MOVE: 1, LEFT_DOWN: 3, LEFT_UP: 5, RIGHT_DOWN: 9, RIGHT_UP: 17}
    data = bytes([52, 1, 2, 3, 4, 6, 2, 2, 0, 2, 1, 1, 3, 3]) + NAME
    data += b"%c9[3|W3H3M2|1.1.2020.0:00:00:000|B%dT2.50]" % (17 if marks else 127, bbbv)
    data += bytes([3, 5, 9, 3, 5])
    for at_ms, code, x, y in events:
        data += bytes([codes.get(code, code), 0, at_ms // 1000 + 1, x, at_ms % 1000 // 10, 0, 0, y])
    return data + b"\1" + bytes(7) + b"cs="


def rmv(events=WIN, bbbv=BBBV, marks=False, mode=0, time_ms=1500, ending=16, version=2, shown=b""):
    left, top = (12, 56) if version == 1 else (0, 0)
    video = b"".join(
        bytes([code]) + at_ms.to_bytes(3) + struct.pack(">xhh", x + left, y + top)
        for at_ms, code, x, y in events[1:]
    )
    video += shown + bytes([ending]) + time_ms.to_bytes(3)
    player, board = b"\0\1%c%s" % (len(NAME), NAME), bytes(4) + MBF
    properties = bytes([marks, 0, mode, 3])
    if version == 1:
        parts = [b"\nNAME:%s#3BV:%d#\n" % (NAME, bbbv), b"Test", player, board, b"", properties]
    else:
        parts = [b"Test", player, board, b"", properties + bytes([bbbv, 0, 16]), bytes(2)]
    body = struct.pack(">6HIH", *map(len, parts), len(video), 2) + b"".join(parts) + video + b"ck"
    head = b"*rmv" + version.to_bytes(2) + (b"" if version == 1 else b"\0\1")
    return head + (len(head) + 4 + len(body)).to_bytes(4) + body


def evf(
    events=WIN, bbbv=BBBV, marks=False, mode=0, time_ms=1500, won=True, version=4, program="Test"
):
    data = struct.pack(">5BHBHH", version, won << 7, (not marks) << 7, 3, 3, 2, 16, mode, bbbv)
    if version == 3:
        data += time_ms.to_bytes(3) + program.encode() + b"\0" + NAME + bytes(7) + b"\x80\x80"
        for at_ms, code, x, y in events:
            data += bytes([code]) + at_ms.to_bytes(3) + struct.pack(">HH", x, y)
        return data + b"\xff"
    data += time_ms.to_bytes(4) + bytes(18) + program.encode() + b"\0" + NAME + bytes(5)
    data += b"\x80\x80" + bytes(2)
    for (then_ms, _, old_x, old_y), (at_ms, code, x, y) in pairwise([(0, 0, 0, 0), *events]):
        data += struct.pack(">BHBBhh", 255, at_ms - then_ms, code, 0, x - old_x, y - old_y)
    return data + bytes(3)


def rmv1(*arguments, **fields):
    return rmv(*arguments, version=1, **fields)


def evf3(*arguments, **fields):
    return evf(*arguments, version=3, **fields)


SUFFIX_OF = {avf: ".avf", rmv1: ".rmv", rmv: ".rmv", evf3: ".evf", evf: ".evf"}
each_replay_format = pytest.mark.parametrize("write", SUFFIX_OF)


Stated = namedtuple("Stated", "result time_ms bbbv solved_bbbv clicks")


def measures(record):
    found = measure(record, replayed(record))
    return Stated(found.result, found.time_ms, found.bbbv, found.solved_bbbv, found.clicks)


def moves(data):
    return [move for _, move in read_foreign(data, "").moves]


def refusal(data, suffix=""):
    with pytest.raises(Problem) as caught:
        read_foreign(data, suffix)
    return str(caught.value)


def real_replays():
    return sorted(need_shared("real-games/replays").iterdir())


def mutated(data, random):
    damaged = bytearray(data)
    for _ in range(random.randint(1, 3)):
        at = random.randrange(min(len(damaged), random.choice([32, 400, len(damaged)])))
        damaged[at : at + random.choice([0, 1, 1, 1, 2])] = random.randbytes(1)
    return bytes(damaged)


def survive(data, suffix):
    with suppress(Problem):
        found = read_foreign(data, suffix)
        if hasattr(found, "moves"):
            assert replayed(found).first_cell == found.start


def test_real_replays_give_their_recorded_measures():
    games = {game["id"]: game for game in real_games()}
    assert len(real_replays()) >= 16
    for path in real_replays():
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
    for path in real_replays():
        data = path.read_bytes()
        needed = data.rindex(b"cs=") + 3 if path.suffix == ".avf" else len(data) - 2
        for length in (needed - 1, *random.sample(range(1, 400), 8), random.randrange(1, needed)):
            assert "cut short" in refusal(data[:length], path.suffix), (path.name, length)


def test_mutated_real_replays_are_read_or_refused():
    random = Random(2)
    for path in real_replays():
        data = path.read_bytes()
        for _ in range(min(60, 100_000 // len(data))):
            survive(mutated(data, random), path.suffix)


@each_replay_format
def test_a_replay_becomes_a_record(write):
    record = read_foreign(write(), SUFFIX_OF[write])
    assert (record.origin, record.layout, record.start) == (Origin.IMPORT, LAYOUT, 2)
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
    for mode in (1, 3, 4, 5):
        assert read_foreign(write(mode=mode), "") == read_foreign(write(), "")
    assert all(read_foreign(write(mode=mode), "").has_shifting_layout for mode in range(6, 11))
    for mode, name in {2: "Cheat", 12: "Flag Recursive", 77: "77"}.items():
        assert f"“{name}”" in refusal(write(mode=mode))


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
    for _ in range(1000):
        survive(mutated(data, random), suffix)
