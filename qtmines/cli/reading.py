"""Reads what a command is given: a file, standard input for `-`, a board code or a link."""

import sys
from collections.abc import Callable, Iterable, Iterator
from io import BytesIO
from pathlib import Path
from typing import TypeVar

from qtmines.formats.files import read_bytes, read_stream
from qtmines.formats.foreign.evfs import PackedGame
from qtmines.formats.opening import games_of_set, is_board_itself
from qtmines.formats.problem import Problem, excerpt
from qtmines.play.record import Record

T = TypeVar("T")


def read(name: str, reader: Callable[[bytes, str], T]) -> T:
    """Pass a file's bytes and suffix to `reader`, and put the file's name in any Problem."""
    if is_board_itself(name):
        return reader(name.encode(errors="replace"), "")
    try:
        data = _standard_input() if name == "-" else read_bytes(Path(name))
        return reader(data, Path(name).suffix.lower())
    except Problem as problem:
        raise problem.about(_subject(name)) from None


def replays(
    names: Iterable[str], reader: Callable[[bytes, str], Record]
) -> Iterator[tuple[str, Record]]:
    """Yield each game in the files with a name for it. `reader` reads a file of one game."""
    for name in names:
        found = read(name, lambda data, suffix: games_of_set(data, suffix) or reader(data, suffix))
        yield from _each_of_set(name, found) if isinstance(found, list) else [(name, found)]


def _each_of_set(name: str, games: list[PackedGame]) -> Iterator[tuple[str, Record]]:
    """Yield the good games of a set, and only then raise a Problem for any that are bad."""
    faults = []
    for game in games:
        try:
            yield f"{name}: {excerpt(game.title, 80)}", game.read()
        except Problem as problem:
            faults.append(f"{excerpt(game.title, 80)}: {problem}")
    if faults:
        others = f" Other games that cannot be read: {len(faults) - 1}." if faults[1:] else ""
        raise Problem("{first}{others}", first=faults[0], others=others).about(_subject(name))


def _subject(name: str) -> str:
    return "standard input" if name == "-" else name


def _standard_input() -> bytes:
    try:
        return read_stream(sys.stdin.buffer if sys.stdin else BytesIO())
    except OSError as error:
        raise Problem("It cannot be read: {reason}.", reason=error.strerror) from None
