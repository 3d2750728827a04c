"""Reads and writes challenges: a won game's name, time and pace, in front of its board code.

A release that knows no challenges finds the board code in one, and plays that.
"""

import re
import struct
import zlib
from itertools import accumulate, pairwise

from qtmines.analysis.bbbv import bbbv
from qtmines.engine.layout import Layout
from qtmines.engine.mods import MAX_HIDE_AFTER_S, Mods
from qtmines.engine.rules import Rules
from qtmines.formats import board_code
from qtmines.formats.problem import QT_TRANSLATE_NOOP, Problem
from qtmines.formats.values import LONGEST_CHALLENGER, as_name
from qtmines.play.pace import Pace
from qtmines.play.race import Race
from qtmines.play.record import Rival

VERSION = 1
MODS = ("hidden", "timed", "no-fail", "flag-all", "fair")
"""The mods that a challenge can carry, from the lowest bit up."""

_NEWER = QT_TRANSLATE_NOOP("Problem", "This challenge is from a newer version of qtmines.")
_DAMAGED = QT_TRANSLATE_NOOP(
    "Problem", "This challenge is mistyped or cut short. Copy the whole of it again."
)

_MARK = "QTMRACE"
"""It begins a challenge, and stands again before the board code, to show a lost beginning."""
_HEAD = re.compile(rf"{_MARK}(\d)([A-Z2-7]{{1,1000}}){_MARK}")
_HEADER = struct.Struct(">BBIIB")
"""The mods, their two times in seconds, the game's time in ms, and the count of splits."""
_MOST_SPLITS = 48
_LONGEST_GAP = 254
"""The longest gap between splits is scaled to this. Rounding may add one, which fills a byte."""
_MOST_TRIES = 10
_LARGEST_NUMBER = 2**31 - 1


def write_challenge(race: Race) -> str:
    """Return a race against a won game as one line. A long name is shortened."""
    rules, rival = race.rules, race.rival
    gaps = _gaps_of(rival)
    body = _HEADER.pack(
        sum(1 << bit for bit, name in enumerate(MODS) if name in race.mods),
        min((rules.hide_after_ms or 0) // 1000, MAX_HIDE_AFTER_S),
        min((rules.time_limit_ms or 0) // 1000, _LARGEST_NUMBER),
        rival.time_ms,
        len(gaps) - 1,
    )
    body += gaps + as_name(rival.name).strip()[:LONGEST_CHALLENGER].encode()
    letters = board_code.to_letters(body + _checksum(body, race.layout, race.start))
    return f"{_MARK}{VERSION}-{letters}-{_MARK}-{board_code.write_code(race.layout, race.start)}"


def is_challenge(text: str) -> bool:
    """Say whether the text holds a challenge anywhere, even a damaged one."""
    text = text[: board_code.MAX_LENGTH]
    return _MARK in text.upper() or bool(_HEAD.search(board_code.without_noise(text)))


def read_challenge(text: str) -> Race:
    """Return the first sound challenge in the text, ignoring any words around it."""
    text = board_code.without_noise(text[: board_code.MAX_LENGTH])
    heads = list(_HEAD.finditer(text))[:_MOST_TRIES]
    for head in heads:
        if int(head[1]) == VERSION:
            try:
                return _race_from(head[2], text[head.end() :])
            except (Problem, ValueError, struct.error):
                continue
    raise Problem(_NEWER if any(int(head[1]) > VERSION for head in heads) else _DAMAGED)


def _race_from(letters: str, rest: str) -> Race:
    layout, start = board_code.read_code(rest)
    data = board_code.from_letters(letters)[: 5 * len(letters) // 8]
    body, checksum = data[:-4], data[-4:]
    is_as_written = board_code.to_letters(data) == letters
    if start is None or not is_as_written or checksum != _checksum(body, layout, start):
        raise ValueError
    bits, hide_after_s, time_limit_s, time_ms, splits = _HEADER.unpack_from(body)
    gaps, name = body[_HEADER.size :][: splits + 1], body[_HEADER.size + splits + 1 :].decode()
    if not splits or len(gaps) <= splits or bits >> len(MODS) or time_ms > _LARGEST_NUMBER:
        raise ValueError
    names = frozenset(name for bit, name in enumerate(MODS) if bits >> bit & 1)
    rules = Mods(names, max(hide_after_s, 1), time_limit_s).apply(Rules(layout.size, layout.mines))
    pace = _pace_from(gaps, time_ms, bbbv(layout)[0])
    rival = Rival(as_name(name)[:LONGEST_CHALLENGER], time_ms, True, pace)
    return Race(layout, start, rules, names, rival)


def _checksum(body: bytes, layout: Layout, start: int) -> bytes:
    """Return a checksum that also covers the board, so that no other board can be put in."""
    return zlib.crc32(body + start.to_bytes(4) + layout.mask).to_bytes(4)


def _split_marks(whole: int, splits: int) -> list[int]:
    """Return how much 3BV is solved at each split: even shares of the whole, rounded up."""
    return [-(-whole * split // splits) for split in range(1, splits + 1)]


def _gaps_of(rival: Rival) -> bytes:
    """Return the times from split to split and then to the win, scaled to a byte each."""
    whole = rival.pace.solved
    marks = _split_marks(whole, min(whole, _MOST_SPLITS))
    times = [0, *(rival.pace.time_to(mark) or 0 for mark in marks), rival.time_ms]
    longest = max(after - before for before, after in pairwise(times)) or 1
    scaled = [round(at_ms * _LONGEST_GAP / longest) for at_ms in times]
    return bytes(after - before for before, after in pairwise(scaled))


def _pace_from(gaps: bytes, time_ms: int, whole: int) -> Pace:
    """Rebuild a pace from its gaps, with an even speed from each split to the next."""
    times = [time_ms * so_far // (sum(gaps) or 1) for so_far in accumulate(gaps[:-1], initial=0)]
    splits = zip(times, [0, *_split_marks(whole, len(gaps) - 1)], strict=True)
    steps = (
        (from_ms + (to_ms - from_ms) * (solved - before) // (after - before), solved)
        for (from_ms, before), (to_ms, after) in pairwise(splits)
        for solved in range(before + 1, after + 1)
    )
    return Pace(tuple(steps)).thinned()
