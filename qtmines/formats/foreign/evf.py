"""Reads EVF 3 and 4, Metasweeper's replays, as github.com/eee555/ms-toollib specifies them."""

import re

from qtmines.engine.game import State
from qtmines.formats.foreign.binary import (
    DAMAGED,
    NOT_THIS_FORMAT,
    UNKNOWN_VERSION,
    Reader,
    checked_size,
)
from qtmines.formats.foreign.modes import read_mode
from qtmines.formats.foreign.people import date_from, name_from, unix_date
from qtmines.formats.foreign.recording import (
    MOUSE_ACTIONS,
    Act,
    Action,
    Recording,
    event_turns,
    to_record,
)
from qtmines.formats.packing import from_bits
from qtmines.formats.problem import Problem
from qtmines.play.gestures import Button
from qtmines.play.record import Advantage, Record

_LAST_LIKELY_VERSION = 8
"""The highest first byte that is taken for an EVF version. 9 is a tab, and may begin a text."""
_SMALLEST_CELL_PX = 5
_COMPLETED, _FAIR, _TRANSCODED, _SUMMARY_UNUSED = 0x80, 0x20, 0x08, 0x07
_MARKS_OFF, _SETTINGS_UNUSED = 0x80, 0x1F
_CONVERTED_FROM = re.compile(rb"Arbiter|Clone|^0\.9\d beta")
_METASWEEPER = ("元".encode(), b"Meta")

_ACTIONS = MOUSE_ACTIONS | {
    8: Action(Act.PREFLAG),
    9: Action(Act.PRESS_BOTH),
    10: Action(Act.TOGGLE, Button.LEFT),
    11: Action(Act.TOGGLE, Button.RIGHT),
    12: Action(Act.TOGGLE, Button.MIDDLE),
}
_END = 0
_V3_END_UNSIGNED, _V3_CHECKSUM_BYTES = 255, 32
_ENDINGS = {82: State.WON, 83: State.LOST}
_OTHER_STATES = (81, 99)
_CELL_SHOWN = range(100, 122)
_NUMBER_METRIC, _TEXT_METRIC, _PAUSE = 200, 201, 255


def recognises(data: bytes) -> bool:
    try:
        version, summary, settings, height, width, mines, cell_px = Reader(data).numbers("5BHB")
    except Problem:
        return False
    return (
        version <= _LAST_LIKELY_VERSION
        and not summary & _SUMMARY_UNUSED
        and not settings & _SETTINGS_UNUSED
        and 0 < mines < width * height
        and cell_px >= _SMALLEST_CELL_PX
    )


def read(data: bytes) -> Record:
    reader = Reader(data)
    version = reader.number()
    if version not in (3, 4):
        # Before version 3 the header has another shape, so only its first byte can be judged.
        if version < 3 or recognises(data):
            raise Problem(UNKNOWN_VERSION, version=version, format="EVF")
        raise Problem(NOT_THIS_FORMAT, format="EVF")
    summary, settings, height, width, mines, cell_px, mode, bbbv = reader.numbers("4BHBHH")
    size = checked_size(width, height, mines)
    has_shifting_layout, advantage = read_mode(mode)
    time_ms = reader.number(3 if version == 3 else 4)
    program, player, played_at = _names_v3(reader) if version == 3 else _names_v4(reader, summary)
    marks = _has_marks(settings, program, is_converted=bool(summary & _TRANSCODED))
    endings: tuple[State, ...]
    endings = (State.WON,) if summary & _COMPLETED else (State.LOST, State.PLAYING)
    if marks and summary & _TRANSCODED:  # The converter ignores marks, so it may misjudge.
        endings = (State.WON, State.LOST, State.PLAYING)
    layout = from_bits(size, reader.take((size.cells + 7) // 8))
    if layout.mines != mines:
        raise Problem(DAMAGED)
    recording = Recording(layout, cell_px, marks, bbbv, time_ms, endings)
    recording.player, recording.played_at = name_from(player), played_at
    recording.has_shifting_layout, recording.advantage = has_shifting_layout, advantage
    if summary & _COMPLETED and not summary & _FAIR:
        recording.advantage = advantage or Advantage.HELP
    read_events = _read_events_v3 if version == 3 else _read_events_v4
    read_events(reader, recording)
    return to_record(recording)


def _has_marks(settings: int, program: bytes, is_converted: bool) -> bool:
    """Say whether question marks were on, which depends on the program that wrote the file.

    Metasweeper has none, yet leaves the "off" bit unset. Its converter, ms-toollib, inverts that
    bit. In version 3, a converted file is known only by naming Arbiter or Clone as its program.
    """
    if is_converted or _CONVERTED_FROM.search(program):
        return bool(settings & _MARKS_OFF)
    return not settings & _MARKS_OFF and not program.startswith(_METASWEEPER)


def _names_v3(reader: Reader) -> tuple[bytes, bytes, int | None]:
    """Read the program's name, the player's name and the date from a version 3 header."""
    program, player, _, _, began, *_ = (reader.string() for _ in range(8))
    return program, player, date_from(began)


def _names_v4(reader: Reader, summary: int) -> tuple[bytes, bytes, int | None]:
    _, began_us, _ = reader.numbers("HQQ")  # The country, and when the game began and ended.
    program, *_, player, _, _ = (reader.string() for _ in range(6 if summary & _TRANSCODED else 4))
    reader.take(reader.number(2))  # The device.
    return program, player, unix_date(began_us // 1_000_000)


def _read_events_v3(reader: Reader, recording: Recording) -> None:
    for _ in event_turns():
        [code] = reader.numbers("B")
        if code in (_END, _V3_END_UNSIGNED):
            reader.take(_V3_CHECKSUM_BYTES if code == _END else 0)
            return
        if code not in _ACTIONS:
            raise Problem(DAMAGED)
        high_ms, low_ms, x, y = reader.numbers("BHHH")
        recording.events.append((high_ms << 16 | low_ms, _ACTIONS[code], x, y))


def _read_events_v4(reader: Reader, recording: Recording) -> None:
    for _ in range(reader.number(2)):
        reader.string()  # The name of a metric.
    at_ms = x = y = 0
    for _ in event_turns():
        [code] = reader.numbers("B")
        if code in _ACTIONS:
            delay_ms, right, down = reader.numbers("Bhh")
            at_ms, x, y = at_ms + delay_ms, x + right, y + down
            recording.events.append((at_ms, _ACTIONS[code], x, y))
            continue
        if code == _END:
            reader.take(reader.number(2))  # The checksum.
            return
        at_ms += reader.number(2 if code == _PAUSE else 1)
        if code in _CELL_SHOWN:
            reader.take(2)
        elif code in _ENDINGS:
            recording.endings = (_ENDINGS[code],)
        elif code == _NUMBER_METRIC:
            reader.take(2 + 8)
        elif code == _TEXT_METRIC:
            reader.take(2)
            reader.string()
        elif code not in (_PAUSE, *_OTHER_STATES):
            raise Problem(DAMAGED)
