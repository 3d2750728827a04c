"""Finds best times, and the rank of a win among the others."""

import os
from collections import defaultdict
from typing import NamedTuple

from qtmines.analysis.report import Entry, Report
from qtmines.play.record import Kind
from qtmines.storage.history.selection import HERE, RANKED, Selection, Source
from qtmines.storage.history.store import History


class Standing(NamedTuple):
    rank: int
    """The win's place, counted from 1. Of equal times, the earlier ranks higher."""
    wins: int
    other_best_ms: int | None
    """The best time of the other wins of this kind, or None if there are none."""


def best_time(history: History, kind: Kind) -> int | None:
    """Return the best time in ms for this kind of game, leaving out imported games."""
    # Reading a missing history builds an empty one, which is too slow for every new game.
    if not os.path.exists(history.path):  # noqa: PTH110  Path.exists raises in a locked folder.
        return None
    with history.connect() as database:
        games, values = Selection(HERE, kind).sql(database)
        best = history.select(database, f"{games} AND {RANKED} ORDER BY time_ms LIMIT 1", *values)
    return best[0].report.measures.time_ms if best else None


def standing(history: History, report: Report) -> Standing | None:
    """Return the rank of the game that was just added, or None if it is not a ranked win."""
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
    """Return each ranked win's place by its id, among all wins of the same source and kind.

    A source or a kind that `among` names is used in place of the win's own.
    """
    groups: defaultdict[Selection, set[int]] = defaultdict(set)
    for entry in entries:
        if (report := entry.report).is_ranked:
            rivals = Selection(among.source or Source.of(report), among.kind or report.kind)
            groups[rivals].add(entry.id)
    found: dict[int, int] = {}
    with history.connect() as database:
        for rivals, wanted in groups.items():
            games, values = rivals.sql(database)
            order = database.execute(
                f"SELECT id FROM games WHERE {games} AND {RANKED} ORDER BY time_ms, id", values
            )
            found |= {game: rank for rank, [game] in enumerate(order, 1) if game in wanted}
    return found
