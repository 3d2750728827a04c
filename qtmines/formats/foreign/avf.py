"""Reads AVF, Minesweeper Arbiter's replays. It has no specification, and has random padding."""

import re

from qtmines.engine.layout import Layout
from qtmines.formats.foreign.binary import (
    CUT,
    DAMAGED,
    NOT_THIS_FORMAT,
    Reader,
    checked_layout,
    checked_size,
)
from qtmines.formats.foreign.people import date_from, name_from
from qtmines.formats.foreign.recording import (
    MOVE,
    Act,
    Action,
    Event,
    Recording,
    event_turns,
    to_record,
)
from qtmines.formats.problem import Problem
from qtmines.play.gestures import Button
from qtmines.play.record import Record

_CELL_PX = 16
_LEVEL_AT = 5
_LEVELS = {3: (8, 8, 10), 4: (16, 16, 40), 5: (30, 16, 99)}
_CUSTOM = 6
# A summary looks like [0|24.8.2024.16:38:59:6687|24.16:39:14:2213|B24T15.52], where B gives the
# 3BV. The time after T is wrong in some real files, so it is not used.
_SUMMARY = re.compile(rb"(?P<marks>.).\[[0-3]\|[ -\\^-~]{10,}\]", re.S)
_BBBV = re.compile(rb"\|B(\d{1,5})")
_SUMMARY_WITHIN = 1024
_MARKS_ON = b"\x11"
_MOST_PADDING = 24
_EVENT_BYTES = 8
_CHECKSUM = b"cs="
_NAME = re.compile(rb"Skin: [^\r]{0,200}\r([^\r]{0,800})\r")
_ACTIONS = {
    1: MOVE,
    3: Action(Act.PRESS, Button.LEFT),
    11: Action(Act.SHIFT_PRESS, Button.LEFT),
    5: Action(Act.RELEASE, Button.LEFT),
    21: Action(Act.RELEASE, Button.LEFT),
    9: Action(Act.PRESS, Button.RIGHT),
    17: Action(Act.RELEASE, Button.RIGHT),
    145: Action(Act.RELEASE, Button.RIGHT),
    33: Action(Act.PRESS, Button.MIDDLE),
    65: Action(Act.RELEASE, Button.MIDDLE),
    193: Action(Act.RELEASE, Button.MIDDLE),
}


def recognises(data: bytes) -> bool:
    try:
        _read_head(data)
    except Problem:
        return False
    return True


def read(data: bytes) -> Record:
    layout, summary = _read_head(data)
    recording = Recording(layout, _CELL_PX, summary["marks"] == _MARKS_ON)
    if stated := _BBBV.search(summary[0]):
        recording.bbbv = int(stated[1])
    reader = Reader(data, _first_event(data, summary.end()))
    _read_events(reader, recording.events)
    if data.find(_CHECKSUM, reader.offset) < 0:
        raise Problem(CUT)
    name = _NAME.search(data, reader.offset)
    recording.player = name_from(name[1]) if name else None
    recording.played_at = date_from(summary[0])
    return to_record(recording)


def _read_head(data: bytes) -> tuple[Layout, re.Match[bytes]]:
    reader = Reader(data, _LEVEL_AT)
    level = reader.number()
    if level == _CUSTOM:
        last_x, last_y, mines = reader.numbers("BBH")
        width, height = last_x + 1, last_y + 1
    elif level in _LEVELS:
        width, height, mines = _LEVELS[level]
    else:
        raise Problem(NOT_THIS_FORMAT, format="AVF")
    size = checked_size(width, height, mines)
    layout = checked_layout(size, [(column - 1, row - 1) for row, column in reader.pairs(mines)])
    end = reader.offset + _SUMMARY_WITHIN
    summary = _SUMMARY.search(data, reader.offset, end)
    if summary is None:
        raise Problem(CUT if len(data) < end else DAMAGED)
    return layout, summary


def _first_event(data: bytes, padding: int) -> int:
    """Find where the events begin after the padding: at the longest run of valid event codes."""

    def events_from(offset: int) -> int:
        codes = data[offset::_EVENT_BYTES]
        return len(codes) - len(codes.lstrip(bytes(_ACTIONS)))

    return max(range(padding, padding + _MOST_PADDING + 1), key=events_from)


def _read_events(reader: Reader, events: list[Event]) -> None:
    for _ in event_turns():
        code, x_high, s_low, x_low, hundredths, y_high, s_high, y_low = reader.numbers("BbBBBbBB")
        second = 256 * s_high + s_low  # Counted from 1, so that 0 can end the list.
        if not second:
            return
        if code not in _ACTIONS:
            raise Problem(DAMAGED)
        at_ms = 1000 * (second - 1) + 10 * hundredths
        events.append((at_ms, _ACTIONS[code], 256 * x_high + x_low, 256 * y_high + y_low))
