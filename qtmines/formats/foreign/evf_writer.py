"""Writes a game as an EVF 4 replay, turning each move into the mouse clicks that make it."""

import struct
from collections.abc import Iterator
from heapq import merge
from operator import itemgetter

from qtmines import __version__
from qtmines.analysis.bbbv import bbbv
from qtmines.analysis.report import is_practice
from qtmines.engine.game import Game, State
from qtmines.engine.mods import ordered
from qtmines.engine.moves import Chord, Consult, Flag, Hint, Move, Open
from qtmines.formats.foreign.binary import check_fits_a_byte
from qtmines.formats.foreign.recording import check_event_count
from qtmines.formats.packing import to_bits
from qtmines.formats.problem import QT_TRANSLATE_NOOP, Problem
from qtmines.play.pointer import POINTER_UNITS
from qtmines.play.question_marks import without_question_marks
from qtmines.play.record import Record
from qtmines.play.session import replayed

_MODS = QT_TRANSLATE_NOOP("Problem", "EVF cannot hold a game with mods: {mods}.")
_HINTS = QT_TRANSLATE_NOOP("Problem", "EVF cannot hold a game in which the coach revealed a mine.")

_WON, _FAIR, _NO_FLAGS, _MARKS_OFF = 0x80, 0x20, 0x10, 0x80
_STANDARD, _KNOWN_BOARD, _NO_GUESS, _SHIFTING = 0, 1, 5, 10
_MOVE, _PAUSE = 1, 255
_CLICKS: dict[type[Move], tuple[int, ...]] = {
    Open: (2, 3),
    Flag: (4, 5),
    Chord: (2, 9, 3, 5),
}
"""The event codes of each move. A chord presses left first, as right would place a flag."""
_Event = tuple[int, int, int, int]
"""A mouse event: its time in ms, its EVF code, and its x and y."""


def write(record: Record) -> bytes:
    """Return the game as an EVF file, which is never marked as an official game.

    Question marks are left out, since Metasweeper and ms-toollib do not play them.
    """
    assert record.layout
    size, game = check_fits_a_byte(record.rules.size, "EVF"), replayed(record)
    if record.mods:
        raise Problem(_MODS, mods=", ".join(ordered(record.mods)))
    if any(isinstance(move, Hint) for _, move in record.moves):
        raise Problem(_HINTS)
    began_us = (record.played_at or 0) * 1_000_000
    ended_us = began_us and began_us + 1000 * game.time_ms
    summary, mines = _summary(record, game), record.layout.mines
    names = (f"qtmines {__version__}", record.player or "", "", "")
    return b"".join(
        [
            struct.pack(">5BH", 4, summary, _MARKS_OFF, size.height, size.width, mines),
            struct.pack(">BHH", POINTER_UNITS, _mode(record, game), bbbv(record.layout)[0]),
            struct.pack(">I2sQQ", game.time_ms, b"XX", began_us, ended_us),
            *(name.encode() + b"\0" for name in names),
            bytes(2),  # No device.
            to_bits(record.layout),
            bytes(2),  # No metrics.
            *_packed(_events(record)),
            bytes(3),  # The end of the events, and no checksum.
        ]
    )


def _summary(record: Record, game: Game) -> int:
    summary = 0 if game.has_flagged else _NO_FLAGS
    if game.state is State.WON:
        summary |= _WON if is_practice(record, game) else _WON | _FAIR
    return summary


def _mode(record: Record, game: Game) -> int:
    # Only a win has the fair bit to lose, so any other practice needs the mode to say so.
    if is_practice(record, game) and game.state is not State.WON:
        return _KNOWN_BOARD
    if record.has_shifting_layout:
        return _SHIFTING
    if record.was_known:
        return _KNOWN_BOARD
    return _NO_GUESS if record.no_guess else _STANDARD


def _events(record: Record) -> Iterator[_Event]:
    size, unit = record.rules.size, POINTER_UNITS

    def place(x: int, y: int) -> tuple[int, int]:
        is_on_board = size.contains(x // unit, y // unit)
        return (x, y) if is_on_board else (size.width * unit, size.height * unit)

    clicks = [
        (at_ms, code, *place(move.x * unit + unit // 2, move.y * unit + unit // 2))
        for at_ms, move in without_question_marks(record)
        if not isinstance(move, Consult)
        for code in _CLICKS[type(move)]
    ]
    path = (
        (at_ms, _MOVE, *place(x, y))
        for at_ms, x, y in record.pointer
        if 0 < at_ms <= record.elapsed_ms
    )
    yield from merge(path, clicks, key=itemgetter(0))
    if clicks and record.elapsed_ms > clicks[-1][0]:
        yield record.elapsed_ms, _MOVE, *clicks[-1][2:]


def _packed(events: Iterator[_Event]) -> Iterator[bytes]:
    last_ms = last_x = last_y = 0
    for count, (at_ms, code, x, y) in enumerate(events, 1):
        while (gap_ms := at_ms - last_ms) > 255:
            last_ms += (pause_ms := min(gap_ms, 65535))
            yield struct.pack(">BH", _PAUSE, pause_ms)
        check_event_count(2 * count)  # The reader counts pauses as events too.
        yield struct.pack(">BBhh", code, gap_ms, x - last_x, y - last_y)
        last_ms, last_x, last_y = at_ms, x, y
