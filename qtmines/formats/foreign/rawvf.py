"""Reads RAWVF, a text format for replays that several programs and converters write."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from qtmines.engine import masks
from qtmines.engine.game import State
from qtmines.engine.grid import Size
from qtmines.engine.layout import Layout
from qtmines.formats.foreign.binary import CUT, DAMAGED, NOT_THIS_FORMAT
from qtmines.formats.foreign.modes import refuse_mode
from qtmines.formats.foreign.people import date_from, name_from
from qtmines.formats.foreign.recording import (
    MOVE,
    Act,
    Action,
    Event,
    Recording,
    check_event_count,
    to_record,
)
from qtmines.formats.problem import Problem, excerpt
from qtmines.formats.text import decode
from qtmines.formats.values import check_mines, check_size, parse_whole
from qtmines.play.gestures import Button
from qtmines.play.record import Advantage, Record
from qtmines.play.session import replayed

# A title may come before the first line, and a chat or a mail may put `>` before every line.
_START = re.compile(
    rb"(?:^(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?|\r)[ \t>`]*RawVF_Version *:", re.I | re.MULTILINE
)
_START_WITHIN = 2000
_LINE = re.compile(rb"[^\s>].*")
_MOUSE = re.compile(
    rb"^[ \t>]{0,9}(-?)(\d{1,7})[.,](\d{1,3}) +([lrm][cr]|mv|sc|mt)\b[ \d-]{0,30}"
    rb"(?:\( *(-?\d{1,6}) +(-?\d{1,6}) *\))?",
    re.MULTILINE,
)
_BUTTONS = {b"l": Button.LEFT, b"r": Button.RIGHT, b"m": Button.MIDDLE}
_ACTIONS = {
    b"mv": MOVE,
    b"sc": Action(Act.SHIFT_PRESS),
    b"mt": Action(Act.SWITCH_MARKS),
    **{letter + b"c": Action(Act.PRESS, button) for letter, button in _BUTTONS.items()},
    **{letter + b"r": Action(Act.RELEASE, button) for letter, button in _BUTTONS.items()},
}
_MOST_FIELDS = 500
_MODES = {
    **dict.fromkeys(("", "classic", "classic ng", "eff boards", "density", "normal", "standard")),
    "upk": Advantage.KNOWN_BOARD,
    "cheat (hinted)": Advantage.HELP,
}
"""The modes that follow our rules, each with what makes it practice, if anything does."""


def recognises(data: bytes) -> bool:
    return _START.search(data[:_START_WITHIN].replace(b"\0", b"")) is not None


def read(data: bytes) -> Record:
    if recognises(data) and not _START.search(data, endpos=_START_WITHIN):
        data = decode(data).encode()  # An editor has saved it as UTF-16.
    start = _START.search(data, endpos=_START_WITHIN)
    if start is None:
        raise Problem(NOT_THIS_FORMAT, format="RAWVF")
    data = data.replace(b"\r", b"\n")
    lines = _LINE.finditer(data, start.end() - 1)
    fields, first_row = _read_header(lines)
    words = {key: value.decode(errors="replace").lower() for key, value in fields.items() if value}
    mode = "marathon" if words.get("level") == "marathon" else words.get("mode", "")
    if mode not in _MODES:
        refuse_mode(excerpt(mode))
    width, height = (parse_whole(key, words.get(key.lower(), "")) for key in ("Width", "Height"))
    size = check_size(Size(width, height))
    rows = [first_row, *islice(lines, height - 1)]
    if len(rows) < height or rows[-1].end() == len(data):
        raise Problem(CUT)
    recording = Recording(
        _layout(size, [row[0].strip() for row in rows], words.get("mines")),
        cell_px=max(parse_whole("SquareSize", words.get("squaresize", "16")), 0),
        question_marks=words.get("marks", words.get("questionmarks")) == "on",
        endings=(State.WON, State.LOST, State.PLAYING),
        events=list(_events(data, rows[-1].end())),
        player=name_from(fields.get("player", b"")),
        played_at=date_from(fields.get("timestamp", b"")),
        advantage=_MODES[mode],
        left_click_chords=words.get("superclick") == "on",
    )
    with suppress(KeyError, ValueError):
        recording.bbbv = int(words["bbbv"])
    record = to_record(recording)
    if not replayed(record).is_over:  # The format has no mark for its end.
        raise Problem(CUT)
    return record


def _layout(size: Size, rows: list[bytes], stated_mines: str | None) -> Layout:
    if any(len(row) != size.width for row in rows):
        raise Problem(DAMAGED)
    layout = Layout(size, masks.where(b"".join(rows), b"*"))
    if stated_mines and parse_whole("Mines", stated_mines) != layout.mines:
        raise Problem(DAMAGED)
    check_mines(size, layout.mines)
    return layout


def _read_header(lines: Iterator[re.Match[bytes]]) -> tuple[dict[str, bytes], re.Match[bytes]]:
    """Return the header's fields, and the first line with no colon, which begins the board."""
    fields: dict[str, bytes] = {}
    for line in islice(lines, _MOST_FIELDS):
        key, colon, value = line[0].partition(b":")
        if not colon:
            return fields, line
        fields[key.decode(errors="replace").strip().lower()] = value.strip()
    raise Problem(CUT if len(fields) < _MOST_FIELDS else DAMAGED)


def _events(data: bytes, start: int) -> Iterator[Event]:
    """Yield the mouse events. Other lines only describe their effects, and are skipped."""
    for count, found in enumerate(_MOUSE.finditer(data, start)):
        check_event_count(count)
        sign, seconds, fraction, code, x, y = found.groups()
        at_ms = 1000 * int(seconds) + int(fraction.ljust(3, b"0"))
        if x is not None or code == b"mt":
            yield (-at_ms if sign else at_ms, _ACTIONS[code], int(x or 0), int(y or 0))
