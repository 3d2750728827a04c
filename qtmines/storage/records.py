"""Best times, and where a win stands among them."""

import json
import os
from bisect import bisect_left
from collections import defaultdict
from typing import NamedTuple

from qtmines.analysis.report import Entry, Report
from qtmines.play.record import Kind
from qtmines.storage.history import History
from qtmines.storage.selection import HERE, RANKED, Selection, Source

_ID_BITS = 31
"""A time and an id as one number sort and travel many times faster than a pair."""


class Standing(NamedTuple):
    rank: int
    """From 1. Of equal times, the earlier ranks higher."""
    wins: int
    other_best_ms: int | None
    """The best time of all the other wins."""


def best_time(history: History, kind: Kind) -> int | None:
    """Return the best time of the games played here."""
    # To read a history that is not there would build an empty one, for each card and each game.
    if not os.path.exists(history.path):  # noqa: PTH110  Path.exists raises in a locked folder.
        return None
    with history.connect() as database:
        games, values = Selection(HERE, kind).sql(database)
        best = history.select(database, f"{games} AND {RANKED} ORDER BY time_ms LIMIT 1", *values)
    return best[0].report.measures.time_ms if best else None


def standing(history: History, report: Report) -> Standing | None:
    """Of the game that was filed last. None unless it is a win that counts."""
    if not report.is_ranked:
        return None
    with history.connect() as database:
        games, values = Selection(Source.of(report), report.kind).sql(database)
        wins = f"{games} AND {RANKED}"
        count, rank = database.execute(
            f"SELECT count(*), total(time_ms <= ?) FROM games WHERE {wins}",
            (report.measures.time_ms, *values),
        ).fetchone()
        fastest = history.select(database, f"{wins} ORDER BY time_ms LIMIT 2", *values)
    others = fastest[1:] if rank == 1 else fastest
    return Standing(int(rank), count, others[0].report.measures.time_ms if others else None)


def ranks(history: History, entries: list[Entry], among: Selection) -> dict[int, int]:
    """By id, each win's place among all wins of the selection's source and kind, or of its own."""
    groups: defaultdict[Selection, list[tuple[int, int]]] = defaultdict(list)
    for entry in entries:
        if (report := entry.report).is_ranked:
            rivals = Selection(among.source or Source.of(report), among.kind or report.kind)
            groups[rivals].append((report.measures.time_ms, entry.id))
    found: dict[int, int] = {}
    with history.connect() as database:
        for rivals, wins in groups.items():
            games, values = rivals.sql(database)
            places = database.execute(
                f"SELECT json_group_array(time_ms << {_ID_BITS} | id) FROM games"
                f" WHERE {games} AND {RANKED}",
                values,
            ).fetchone()
            order = sorted(json.loads(places[0]))
            found |= {game: bisect_left(order, ms << _ID_BITS | game) + 1 for ms, game in wins}
    return found
