"""Reads MVF, Minesweeper Clone's replays, which hold samples of the mouse's state, not events."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from math import cos, sin, sqrt
from typing import NamedTuple

from qtmines.formats.foreign.binary import (
    CUT,
    DAMAGED,
    NOT_THIS_FORMAT,
    UNKNOWN_VERSION,
    Reader,
    checked_layout,
    checked_size,
    read_board,
)
from qtmines.formats.foreign.modes import refuse_mode
from qtmines.formats.foreign.people import local_date, name_from
from qtmines.formats.foreign.recording import (
    MOVE,
    Act,
    Action,
    Event,
    Recording,
    check_event_count,
    to_record,
)
from qtmines.formats.problem import Problem
from qtmines.play.gestures import Button
from qtmines.play.record import Advantage, Record

_CELL_PX = 16
_BANNER, _BLANKED_BANNER = b"\x11\x4d", b"\0\0"
_VERSION_AT = 27
_VERSIONS = {b"5": (74, False), b"8": (74, False), b"6": (71, True), b"7": (71, True)}
"""For each version digit, where the data begins and whether it has the 2006 and 2007 layout."""
_UPK, _CHEAT = 3, 4
_TICK_MS = 50
"""How far the stated time may be off. Clone's is up to 30 ms after its last click."""
_OLD_SIZES = ((8, 8), (16, 16), (30, 16))
_NAME_BYTES = 100


class _Sample(NamedTuple):
    at_ms: int
    x: int
    y: int
    left: int
    right: int
    middle: int


def recognises(data: bytes) -> bool:
    if data.startswith(_BANNER) and data[_VERSION_AT : _VERSION_AT + 1].isdigit():
        return True
    with suppress(Problem):
        reader = Reader(data)
        if data.startswith(_BLANKED_BANNER):
            return _read_new(Reader(data, 7), is_2006=False).events != []
        size = read_board(reader).size
        return (size.width, size.height) in _OLD_SIZES and len(data) > reader.offset + 20
    return False


def read(data: bytes) -> Record:
    if data.startswith(_BLANKED_BANNER):
        return to_record(_read_new(Reader(data, 7), is_2006=False))
    if not _BANNER.startswith(data[:2]):
        return to_record(_read_old(data))
    version = Reader(data, _VERSION_AT).take(1)
    if version not in _VERSIONS:
        digit = version.decode() if version.isdigit() else "?"
        raise Problem(UNKNOWN_VERSION, version=digit, format="MVF")
    start, is_2006 = _VERSIONS[version]
    return to_record(_read_new(Reader(data, start), is_2006))


def _read_new(reader: Reader, is_2006: bool) -> Recording:
    month, day, year, *time = reader.numbers("BBH3B")
    _, mode = reader.take(2)
    if mode == _CHEAT:
        refuse_mode("Cheat")
    if is_2006:
        time_ms, bbbv = reader.number(3), 0
    else:
        seconds, hundredths, bbbv, *_ = reader.numbers("HB5H")
        time_ms = 1000 * seconds + 10 * hundredths
    marks, width, height, mines = reader.numbers("3BH")
    size = checked_size(width, height, mines)
    layout = checked_layout(size, [(x - 1, y - 1) for x, y in reader.pairs(mines)])
    recording = Recording(layout, _CELL_PX, bool(marks), bbbv, time_ms, tick_ms=_TICK_MS)
    recording.player = name_from(reader.take(reader.number()))
    recording.played_at = local_date(year, month, day, *time)
    recording.advantage = Advantage.KNOWN_BOARD if mode == _UPK else None
    length = 6 if is_2006 else 5
    unshuffle, count = _unshuffler(reader.number(2), length), check_event_count(reader.number(3))
    samples = reader.take(count * length)
    plain = (unshuffle(samples[at : at + length]) for at in range(0, len(samples), length))
    recording.events += _events(map(_sample_2006 if is_2006 else _sample_097, plain))
    return recording


def _unshuffler(key: int, length: int) -> Callable[[bytes], int]:
    """Return a function that puts a sample's bits back in order. Clone shuffles them by `key`."""
    a, b = sqrt(key), sqrt(key + 1000)
    c, d = sqrt(a + 1000), sqrt(b + 1000)
    values = (cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d))
    digits = "".join(f"{round(abs(value) * 10**8):08}"[:8] for value in values[:length])
    order = sorted(range(8 * length), key=digits.__getitem__)
    plain_bit = {place: 1 << n for n, place in enumerate(order)}
    tables = [
        [sum(plain_bit[at + bit] for bit in range(8) if byte >> bit & 1) for byte in range(256)]
        for at in range(0, 8 * length, 8)
    ]
    return lambda sample: sum(map(list.__getitem__, tables, sample))


def _sample_097(bits: int) -> _Sample:
    at_ms = 1000 * (bits >> 28 & 1023) + 10 * (bits >> 21 & 127)
    return _Sample(at_ms, bits >> 12 & 511, bits >> 3 & 511, bits & 4, bits & 1, bits & 2)


def _sample_2006(bits: int) -> _Sample:
    x, y = (bits >> 14 & 2047) - 32, (bits >> 3 & 2047) - 32
    return _Sample(bits >> 25 & (2**22 - 1), x, y, bits & 4, bits & 1, bits & 2)


def _read_old(data: bytes) -> Recording:
    if tuple(data[:2]) not in _OLD_SIZES:
        raise Problem(NOT_THIS_FORMAT, format="MVF")
    reader = Reader(data)
    layout = read_board(reader)
    marks, _ = reader.take(2)
    checksum = 22 if data[-1] == data[-22:][0] == 0 else 10
    if checksum == 10 and not data[-10:].isdigit():
        raise Problem(CUT)
    name = _NAME_BYTES if checksum == 22 or data[-13:-10] == b"   " else 0
    end = len(data) - checksum - name - 3
    if end < reader.offset:
        raise Problem(CUT)
    trailer = Reader(data, end)
    seconds, hundredths = trailer.numbers("HB")
    time_ms = 1000 * seconds + 10 * hundredths
    recording = Recording(layout, _CELL_PX, bool(marks), time_ms=time_ms, tick_ms=_TICK_MS)
    recording.player = name_from(trailer.take(name))
    count = check_event_count((end - reader.offset) // 8)
    recording.events += _events(_old_samples(reader, count, time_ms))
    if not recording.events:
        raise Problem(DAMAGED)
    return recording


def _old_samples(reader: Reader, count: int, time_ms: int) -> Iterator[_Sample]:
    """Yield this game's mouse samples, and stop at any that are left from an earlier game."""
    last_ms = 0
    for _ in range(count):
        seconds, hundredths, buttons, x, y = reader.numbers("3BHHx")
        at_ms = 1000 * seconds + 10 * hundredths
        if not last_ms <= at_ms <= time_ms:
            return
        last_ms = at_ms
        yield _Sample(at_ms, x, y, buttons & 1, buttons & 4, buttons & 2)


def _events(samples: Iterable[_Sample]) -> Iterator[Event]:
    before = _Sample(0, -1, -1, 0, 0, 0)
    for sample in samples:
        at_ms, x, y = sample[:3]
        if (x, y) != (before.x, before.y):
            yield (at_ms, MOVE, x, y)
        changes = list(
            zip((Button.LEFT, Button.RIGHT, Button.MIDDLE), before[3:], sample[3:], strict=True)
        )
        yield from ((at_ms, Action(Act.PRESS, b), x, y) for b, was, now in changes if now > was)
        yield from ((at_ms, Action(Act.RELEASE, b), x, y) for b, was, now in changes if now < was)
        before = sample
