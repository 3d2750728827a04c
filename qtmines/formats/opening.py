"""Works out whether a file or a pasted text is a board, race, replay or position, and reads it."""

import os
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from qtmines.analysis.racing import race_against
from qtmines.engine.layout import Layout
from qtmines.engine.visible import Position
from qtmines.formats import board_code, challenge, game_log
from qtmines.formats.files import check_length, read_bytes
from qtmines.formats.foreign import evfs, is_foreign, links, rawvf, read_foreign
from qtmines.formats.foreign.positions import read_foreign_text
from qtmines.formats.foreign.positions.board_file import GameUnderWay
from qtmines.formats.problem import QT_TRANSLATE_NOOP, Problem
from qtmines.formats.text import decode
from qtmines.formats.text_board import NO_TOTAL, is_position, read_layout, read_position
from qtmines.formats.values import check_mines
from qtmines.play.race import Race
from qtmines.play.record import Origin, Record

_NOT_A_REPLAY = QT_TRANSLATE_NOOP("Problem", "This is a board with no moves, not a replay.")
_NO_KNOWN_REPLAY = QT_TRANSLATE_NOOP("Problem", "This is not a replay of a known format.")
_SEVERAL_GAMES = QT_TRANSLATE_NOOP(
    "Problem", "This file is a set of games. Import it, and then choose one from the history."
)
_MINES_MOVED = QT_TRANSLATE_NOOP(
    "Problem", "This game cannot be raced, because its mines moved in play."
)
_NOTHING_OPENED = QT_TRANSLATE_NOOP(
    "Problem", "This game cannot be raced, because no safe cell was opened in it."
)
_ONLY_A_LAYOUT = "This is a layout with no open cell, not a position."
_JSON_OBJECT = re.compile(r'\s*\{(?!["\s]*QTM)', re.IGNORECASE)
_COMMENT = re.compile(r"#.*")


class Board(NamedTuple):
    """A layout of mines to be played, with its first cell if that is known."""

    layout: Layout
    start: int | None = None
    origin: Origin = Origin.FILE


class GameSet(NamedTuple):
    """A file of several games, which can only be imported."""

    path: Path
    games: int


Opened = Board | Race | Record | Position | GameUnderWay | GameSet
"""Anything that a file can hold. A position has 0 mines if its text gives no total."""


def is_board_itself(argument: str) -> bool:
    """Say whether a command line's argument is a board code, a challenge or a link, not a path."""
    is_board = board_code.is_code(argument) or challenge.is_challenge(argument)
    # Path.exists would raise for a code that is longer than a file name can be.
    return (is_board or links.is_link(argument)) and not os.path.exists(argument)  # noqa: PTH110


def open_path(path: Path) -> Opened:
    data, suffix = read_bytes(path), path.suffix.lower()
    if games := games_of_set(data, suffix):
        return GameSet(path, sum(bool(game.data) for game in games))
    return open_data(data, suffix)


def games_of_set(data: bytes, suffix: str) -> list[evfs.PackedGame]:
    """Return the games in a file of several, and none for a file of any other kind."""
    # EVFS has no signature, so a file that does not split is a faulty set only by its name.
    try:
        return evfs.split(data)
    except Problem:
        if suffix == evfs.SUFFIX and not is_foreign(data, ""):
            raise
        return []


def open_data(data: bytes, suffix: str) -> Opened:
    check_length(len(data), data)
    if games_of_set(data, suffix):
        raise Problem(_SEVERAL_GAMES)
    if suffix == game_log.SUFFIX:
        return game_log.read_log(decode(data))
    if foreign := read_foreign(data, suffix):
        return Board(foreign) if isinstance(foreign, Layout) else foreign
    return open_text(decode(data))


def open_text(text: str) -> Opened:
    is_json = _JSON_OBJECT.match(text)
    if not (is_json and game_log.FORMAT in text) and challenge.is_challenge(text):
        return challenge.read_challenge(text)
    if is_json:
        return game_log.read_log(text)
    if rawvf.recognises(data := text.encode(errors="replace")):
        return open_data(data, "")
    if foreign := read_foreign_text(text):
        return Board(foreign) if isinstance(foreign, Layout) else foreign
    if not board_code.is_code(_COMMENT.sub("", text)):
        if is_position(text):
            return read_position(text, needs_total=False)
        if not board_code.is_code(text):
            return Board(read_layout(text))
        with suppress(Problem):  # A layout may have a code in a comment.
            return Board(read_layout(text))
    return Board(*board_code.read_code(text), Origin.CODE)


def whole_position(text: str, mines: int | None = None) -> Position:
    """Read a position in any known format. It needs a total of mines: its own, or else `mines`."""
    found = read_foreign_text(text) or read_position(text, needs_total=mines is None)
    if isinstance(found, Layout):
        raise Problem(_ONLY_A_LAYOUT)
    position = found.position if isinstance(found, GameUnderWay) else found
    if position.mines:
        return position
    if mines is None:
        raise Problem(NO_TOTAL)
    return replace(position, mines=check_mines(position.size, mines))


def as_replay(opened: Opened) -> Record:
    if not isinstance(opened, Record):
        raise Problem(_SEVERAL_GAMES if isinstance(opened, GameSet) else _NOT_A_REPLAY)
    return opened


def as_race(opened: Opened) -> Race:
    """Return a challenge as it is, or a race against a replay."""
    if isinstance(opened, Race):
        return opened
    record = as_replay(opened)
    if record.has_shifting_layout:
        raise Problem(_MINES_MOVED)
    if race := race_against(record):
        return race
    raise Problem(_NOTHING_OPENED)


def open_race(path: Path) -> Race:
    return as_race(open_path(path))


def open_replay(data: bytes, suffix: str) -> Record:
    """Read a replay. A file of no known format is refused as such, not as a faulty board."""
    try:
        opened = open_data(data, suffix)
    except Problem:
        is_ours = suffix == game_log.SUFFIX or b"qtmines-replay" in data
        if is_ours or is_foreign(data, suffix):
            raise
        raise Problem(_NO_KNOWN_REPLAY) from None
    return as_replay(opened)
