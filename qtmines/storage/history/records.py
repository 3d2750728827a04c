"""Finds best times, and the rank of a win among the others."""

import sqlite3
from collections import defaultdict
from typing import NamedTuple

from qtmines.analysis.report import Entry, Report
from qtmines.play.record import Kind
from qtmines.storage.history.kinds import read_kind
from qtmines.storage.history.selection import HELPED, HERE, RANKED, Selection, Source
from qtmines.storage.history.store import History


class Standing(NamedTuple):
    rank: int | None
    """The win's place from 1, or None if it had help. Of equal times, the earlier ranks higher."""
    wins: int
    """The number of wins of this kind that have a rank."""
    other_best_ms: int | None
    """The best time of the other wins of this kind, or None if there are none."""
    is_first_win: bool
    """Whether no other game of this difficulty has been won, with any mods or help."""

    @property
    def is_milestone(self) -> bool:
        """Whether the win is the first at its difficulty, or the fastest of its kind."""
        return self.is_first_win or self.rank == 1


def best_time(history: History, kind: Kind) -> int | None:
    """Return the best time in ms for this kind of game, leaving out imported games."""
    # Reading a missing history builds an empty one, which is too slow for every new game.
    if not history.has_file:
        return None
    with history.connect() as database:
        games, values = Selection(HERE, kind).sql(database)
        best = history.select(database, f"{games} AND {RANKED} ORDER BY time_ms LIMIT 1", *values)
    return best[0].report.measures.time_ms if best else None


def standing(history: History, report: Report) -> Standing | None:
    """Compare the win that was just added with the others. Practice without help gives None."""
    is_helped_win = report.helped and report.measures.result == "won" and not report.is_contest
    if not (report.is_ranked or is_helped_win):
        return None
    with history.connect() as database:
        games, values = Selection(Source.of(report), report.kind).sql(database)
        wins = f"{games} AND {RANKED}"
        count, place = database.execute(
            f"SELECT count(*), total(time_ms <= ?) FROM games WHERE {wins}",
            (report.measures.time_ms, *values),
        ).fetchone()
        fastest = history.select(database, f"{wins} ORDER BY time_ms LIMIT 2", *values)
        is_first_win = _is_only_win(database, report)
    rank = None if report.helped else int(place)
    others = fastest[1:] if rank == 1 else fastest
    other_best_ms = others[0].report.measures.time_ms if others else None
    return Standing(rank, count, other_best_ms, is_first_win)


def _is_only_win(database: sqlite3.Connection, report: Report) -> bool:
    kinds = database.execute("SELECT id, fields FROM kinds").fetchall()
    alike = (
        n
        for n, fields in kinds
        if (kind := read_kind(fields)) and kind.difficulty == report.kind.difficulty
    )
    games, values = Selection(Source.of(report)).sql(database)
    wins = database.execute(
        f"SELECT 1 FROM games WHERE {games} AND kind IN ({', '.join(map(str, alike))})"
        f" AND won AND ({HELPED} OR NOT practice) LIMIT 2",
        values,
    )
    return len(wins.fetchall()) == 1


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
