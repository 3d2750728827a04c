"""Splits an EVFS file, in which Metasweeper keeps a run of games, into its EVF replays."""

from typing import NamedTuple

from qtmines.formats.foreign import evf
from qtmines.formats.foreign.binary import CUT, NOT_THIS_FORMAT, Reader
from qtmines.formats.foreign.people import name_from
from qtmines.formats.problem import QT_TRANSLATE_NOOP, Problem
from qtmines.play.record import Record

SUFFIX = ".evfs"
MAX_GAMES = 20_000

_VERSION = 0
_TOO_MANY = QT_TRANSLATE_NOOP("Problem", "The file has too many games: the limit is {limit}.")
_NO_GAME = QT_TRANSLATE_NOOP("Problem", "There is no game in this file.")


class PackedGame(NamedTuple):
    """One game of a set. Where the file is cut short, a last one stands for the rest."""

    number: int
    name: bytes = b""
    data: bytes = b""

    def read(self) -> Record:
        return evf.read(self.data)

    @property
    def title(self) -> str:
        return f"#{self.number} {name_from(self.name) or ''}".strip()


def split(data: bytes) -> list[PackedGame]:
    """Return a set's games without reading them. Raises a Problem if none looks like a game."""
    reader, games = Reader(data), list[PackedGame]()
    if reader.number() != _VERSION:
        raise Problem(NOT_THIS_FORMAT, format="EVFS")
    checksum_bytes, is_cut = reader.number(2), False
    try:
        while reader.offset < len(data) and len(games) <= MAX_GAMES:
            games.append(PackedGame(len(games) + 1, reader.string(), reader.take(reader.number(4))))
            reader.take(checksum_bytes)
    except Problem:
        is_cut = True
    if not any(evf.recognises(game.data) for game in games):
        raise Problem(CUT if is_cut else _NO_GAME)
    if len(games) > MAX_GAMES:
        raise Problem(_TOO_MANY, limit=MAX_GAMES)
    return [*games, PackedGame(len(games) + 1)] if is_cut else games
