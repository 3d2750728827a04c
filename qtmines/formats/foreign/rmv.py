"""Reads RMV 1 and 2, Viennasweeper's replays, as github.com/ralokt/rmv_spec specifies them."""

import re

from qtmines.engine.game import State
from qtmines.formats.foreign.binary import (
    CUT,
    DAMAGED,
    NOT_THIS_FORMAT,
    UNKNOWN_VERSION,
    Reader,
    read_board,
)
from qtmines.formats.foreign.modes import read_mode
from qtmines.formats.foreign.people import name_from, unix_date
from qtmines.formats.foreign.recording import (
    MOUSE_ACTIONS,
    MOVE,
    Act,
    Action,
    Recording,
    event_turns,
    to_record,
)
from qtmines.formats.problem import Problem
from qtmines.play.record import Record

_SIGNATURE = b"*rmv"
_V1_BBBV = re.compile(rb"#3BV:(\d{1,5})#")
_V1_CELL_PX = 16
_V1_CORNER = 12, 56
"""Where the board begins in the window, from whose corner version 1 counts its pixels."""

_NEW_TIMESTAMP = 0
_SHORT_MOVE = 28
_NUMBER_SHOWN = range(18, 27)
_OTHER_SHOWN = (*range(9, 15), 27)
_ENDINGS = {15: State.LOST, 16: State.WON, 17: State.PLAYING}


def recognises(data: bytes) -> bool:
    return data.startswith(_SIGNATURE)


def read(data: bytes) -> Record:
    if not _SIGNATURE.startswith(data[: len(_SIGNATURE)]):
        raise Problem(NOT_THIS_FORMAT, format="RMV")
    reader = Reader(data, len(_SIGNATURE))
    version = reader.number(2)
    if version == 1:
        length, result, program, player, _, flags, properties, _, checksum = reader.numbers("I6HIH")
        extensions = 0
    elif version == 2:
        sizes = reader.numbers("2xI6HIH")
        length, program, player, _, flags, properties, extensions, _, checksum = sizes
        result = 0
    else:
        raise Problem(UNKNOWN_VERSION, version=version, format="RMV")
    if len(data) < length:
        raise Problem(CUT)
    stated = _V1_BBBV.search(reader.take(result))
    reader.take(program)
    name, played_at = _player_name(reader.take(player)), unix_date(reader.number(4))
    layout = read_board(reader)
    preflags = reader.pairs(reader.number(2)) if flags else []
    if version == 2 and properties < 7:  # The seventh is the size of a cell.
        raise Problem(DAMAGED)
    marks, _, mode, _, *more = reader.take(properties).ljust(4, b"\0")
    reader.take(extensions)

    if version == 1:
        recording = Recording(layout, _V1_CELL_PX, bool(marks), int(stated[1]) if stated else 0)
    else:
        recording = Recording(layout, more[2], bool(marks), more[0] + 256 * more[1])
    recording.player, recording.played_at = name, played_at
    recording.has_shifting_layout, recording.advantage = read_mode(mode)
    px = recording.cell_px
    recording.events += [(0, Action(Act.PREFLAG), x * px, y * px) for x, y in preflags]
    _read_events(reader, recording, _V1_CORNER if version == 1 else (0, 0))
    reader.take(checksum)
    return to_record(recording)


def _player_name(names: bytes) -> str | None:
    """Read the player's name. Byte 2 of `names` is its length, and its text follows."""
    return name_from(names[3 : 3 + names[2]]) if len(names) > 2 else None


def _read_events(reader: Reader, recording: Recording, corner: tuple[int, int]) -> None:
    at_ms = x = y = 0
    for _ in event_turns():
        [code] = reader.numbers("B")
        if code in MOUSE_ACTIONS:
            high_ms, low_ms, x, y = reader.numbers("BHxhh")
            at_ms, x, y = high_ms << 16 | low_ms, x - corner[0], y - corner[1]
            recording.events.append((at_ms, MOUSE_ACTIONS[code], x, y))
        elif code == _SHORT_MOVE:
            delay_ms, steps = reader.take(2)
            at_ms, x, y = at_ms + delay_ms, x + _signed(steps >> 4), y + _signed(steps & 15)
            recording.events.append((at_ms, MOVE, x, y))
        elif code in _NUMBER_SHOWN:
            recording.opened.update(reader.pairs(1))
        elif code in _OTHER_SHOWN:
            reader.take(2)
        elif code == _NEW_TIMESTAMP:
            reader.take(4)
        elif code in _ENDINGS:
            recording.endings, recording.time_ms = (_ENDINGS[code],), reader.number(3)
            return
        else:
            raise Problem(DAMAGED)


def _signed(four_bits: int) -> int:
    return (four_bits & 7) - (four_bits & 8)
