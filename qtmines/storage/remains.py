"""What is left of each game in a damaged history: its row, its log and its entries in the indexes.

The schema may be gone, so a row's shape has to tell which table or index it is from.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from qtmines.formats.problem import Problem
from qtmines.play.record import Kind, Record
from qtmines.storage.kinds import kind_key, read_kind
from qtmines.storage.pages import Pages
from qtmines.storage.rows import COLUMNS, Row, unpack_log

_FIRST_COLUMNS = 14
"""Those of `games` in version 1. A row lacks the columns that were added after it."""


@dataclass(slots=True)
class Remains:
    row: Row = field(default_factory=dict)
    log: bytes | None = None
    indexed: Row = field(default_factory=dict)
    """The values of its row, as the indexes have them."""
    index_entries: int = 0

    @property
    def is_disputed(self) -> bool:
        return any(self.row.get(column) != value for column, value in self.indexed.items())


def find_remains(pages: Pages) -> tuple[dict[int, Remains], dict[object, Kind]]:
    """The games in their order, and the kinds that can be trusted, each by its id."""
    games: defaultdict[int, Remains] = defaultdict(Remains)
    kinds: dict[object, Kind] = {}
    for entry in pages.index_entries():
        if values := _indexed(entry):
            games[entry[-1]].indexed |= values
            games[entry[-1]].index_entries += 1
    # A row's own id can be the damaged part. Two indexes that agree on another outvote it.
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
            case [None, token, ended_at, *_] if len(row) >= _FIRST_COLUMNS:
                game = ids.get((token, ended_at), number)
                games[game].row = dict(zip(COLUMNS, row, strict=False))
            case [None, str(fields), int(), *added]:
                kind = read_kind(fields)
                if kind and added[:1] in ([], [None], [kind_key(kind)]):
                    kinds[number] = kind
    for number, rivals in logs.items():
        games[number].log = _likeliest(rivals, games[number].row)
    return {number: games[number] for number in sorted(games) if _is_real(games, number)}, kinds


def _likeliest(logs: list[bytes], row: Row) -> bytes:
    """A log whose id is damaged can claim another game. The game's own has its time."""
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


def _indexed(entry: list[Any]) -> Row:
    match entry:
        case [int(ended_at), int()]:
            return {"ended_at": ended_at}
        case [str(token), int()] if not token.startswith("{"):  # That would be a kind.
            return {"token": token}
        case [practice, kind, won, verdict, int()]:
            return {"practice": practice, "kind": kind, "won": won, "verdict": verdict}
        case [_, time_ms, flagless, solved, clicks, int()]:
            return {
                "time_ms": time_ms,
                "flagless": flagless,
                "solved_bbbv": solved,
                "clicks": clicks,
            }
    return {}


def _is_real(games: dict[int, Remains], number: int) -> bool:
    """A damaged id looks like one more game, but has one witness and no neighbour."""
    game = games[number]
    if game.row or game.index_entries + (game.log is not None) > 1:
        return True
    return number == 1 or number - 1 in games or number + 1 in games
