"""Writes small replays in the formats of other programs, and finds the real ones."""

import json
import struct
from itertools import pairwise

from tests.boards import layout_from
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
    events=WIN,
    bbbv=BBBV,
    marks=False,
    mode=0,
    time_ms=1500,
    won=True,
    version=4,
    program="Test",
    fair=True,
):
    summary = won << 7 | (won and fair) << 5
    data = struct.pack(">5BHBHH", version, summary, (not marks) << 7, 3, 3, 2, 16, mode, bbbv)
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


def evfs(*games, checksum=b"ck"):
    units = (b"game\0" + len(game).to_bytes(4) + game + checksum for game in games)
    return b"\0" + len(checksum).to_bytes(2) + b"".join(units)


def real_replays():
    return sorted(need_shared("real-games/replays").iterdir())


def mutated(data, random):
    damaged = bytearray(data)
    for _ in range(random.randint(1, 3)):
        at = random.randrange(min(len(damaged), random.choice([32, 400, len(damaged)])))
        damaged[at : at + random.choice([0, 1, 1, 1, 2])] = random.randbytes(1)
    return bytes(damaged)


def more_replays():
    folder = need_shared("real-games/more-replays")
    lines = need_shared("real-games/replays.jsonl").read_text().splitlines()
    return [(folder / line["file"], line["expect"]) for line in map(json.loads, lines)]


def expected_of_others(key):
    """Return the files made in the manner of other programs that have this kind of value."""
    folder = need_shared("other-programs")
    lines = map(json.loads, (folder / "expect.jsonl").read_text().splitlines())
    return {folder / line["file"]: line for line in lines if key in line}
