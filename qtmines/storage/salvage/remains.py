"""Collects what is left of each game in a damaged history: its row, log and index entries.

The schema may be gone, so a row's shape has to tell which table or index it is from.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from qtmines.formats.problem import Problem
from qtmines.play.record import Kind, Record
from qtmines.storage.history.kinds import kind_key, read_kind
from qtmines.storage.history.rows import COLUMNS, Row, unpack_log
from qtmines.storage.salvage.pages import Pages

_VERSION_1_COLUMNS = 14
"""How many columns `games` had in version 1, and so the fewest that a game's row can have."""


@dataclass(slots=True)
class Remains:
    row: Row = field(default_factory=dict)
    log: bytes | None = None
    indexed: Row = field(default_factory=dict)
    """The values of the game's row, as they were found in the indexes."""
    index_entries: int = 0

    @property
    def is_disputed(self) -> bool:
        return any(self.row.get(column) != value for column, value in self.indexed.items())


def find_remains(pages: Pages) -> tuple[dict[int, Remains], dict[object, Kind]]:
    """Return what is left of each game, and the undamaged kinds of game, both by their ids."""
    games: defaultdict[int, Remains] = defaultdict(Remains)
    kinds: dict[object, Kind] = {}
    for entry in pages.index_entries():
        if values := _index_values(entry):
            games[entry[-1]].indexed |= values
            games[entry[-1]].index_entries += 1
    # A row's own id may be damaged, so an id on which the indexes agree is preferred.
    ids = {
        (game.indexed.get("token"), game.indexed.get("ended_at")): number
        for number, game in games.items()
        if game.index_entries > 2
    }
    logs: defaultdict[int, list[bytes]] = defaultdict(list)
    for number, row in pages.rows():
        match row:
            case [None, bytes(log)]:
                logs[number].append(log)
            case [None, token, ended_at, *_] if len(row) >= _VERSION_1_COLUMNS:
                game = ids.get((token, ended_at), number)
                games[game].row = dict(zip(COLUMNS, row, strict=False))
            case [None, str(fields), int(), *added]:
                kind = read_kind(fields)
                if kind and added[:1] in ([], [None], [kind_key(kind)]):
                    kinds[number] = kind
    for number, rivals in logs.items():
        games[number].log = _likeliest_log(rivals, games[number].row)
    return {number: games[number] for number in sorted(games) if _is_real(games, number)}, kinds


def _likeliest_log(logs: list[bytes], row: Row) -> bytes:
    """Of several logs that claim to be one game's, choose the one that has the game's time."""
    if len(logs) > 1:
        for log in logs:
            record = readable_log(log)
            if record and record.elapsed_ms == row.get("time_ms"):
                return log
    return logs[0]


def readable_log(log: bytes | None) -> Record | None:
    try:
        return unpack_log(log)
    except Problem:
        return None


def _index_values(entry: list[Any]) -> Row:
    match entry:
        case [int(ended_at), int()]:
            return {"ended_at": ended_at}
        case [str(token), int()] if not token.startswith("{"):  # A kind's key starts so.
            return {"token": token}
        case [practice, kind, won, verdict, int()]:
            return {"practice": practice, "kind": kind, "won": won, "verdict": verdict}
        case [_, ms, flagless, solved, clicks, int()]:
            return {"time_ms": ms, "flagless": flagless, "solved_bbbv": solved, "clicks": clicks}
    return {}


def _is_real(games: dict[int, Remains], number: int) -> bool:
    """Say whether a game existed. An id with one trace and no neighbouring id is just damage."""
    game = games[number]
    if game.row or game.index_entries + (game.log is not None) > 1:
        return True
    return number == 1 or number - 1 in games or number + 1 in games
