"""Finds best times and other records, and the rank of a win among the others."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from qtmines.analysis.report import Entry, Report
from qtmines.play.record import Kind
from qtmines.storage.history.kinds import read_kind
from qtmines.storage.history.selection import HELPED, HERE, RANKED, Selection, Source
from qtmines.storage.history.store import History, measure_sql

BEST = 10


class Category(Enum):
    """The ways in which a win can be the best."""

    TIME = auto()
    FLAGLESS = auto()
    SPEED = auto()
    EFFICIENCY = auto()
    AT_BBBV = auto()
    """The time is the best on a board of this 3BV."""


_MERITS = {Category.SPEED: "bbbv_per_s", Category.EFFICIENCY: "efficiency"}
"""The measure that decides each category in which more is better. Time decides the others."""


class Standing(NamedTuple):
    rank: int | None
    """The win's place from 1, or None if it had help. Of equal times, the earlier ranks higher."""
    wins: int
    """The number of wins of this kind that have a rank."""
    other_best_ms: int | None
    """The best time of the other wins of this kind, or None if there are none."""
    is_first_win: bool
    """Whether no other game of this difficulty has been won, with any mods or help."""
    records: tuple[Category, ...] = ()
    """The records that the win has broken, other than the best time and what that implies."""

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
        records = tuple(_broken_records(database, report, rank)) if rank and count > 1 else ()
    others = fastest[1:] if rank == 1 else fastest
    other_best_ms = others[0].report.measures.time_ms if others else None
    return Standing(rank, count, other_best_ms, is_first_win, records)


def _broken_records(database: sqlite3.Connection, report: Report, rank: int) -> Iterator[Category]:
    """Yield the categories in which no other win is as good as this one."""
    games, values = Selection(Source.of(report), report.kind).sql(database)
    measures = report.measures

    def is_alone(condition: str, *more: object) -> bool:
        query = f"SELECT 1 FROM games WHERE {games} AND {RANKED} AND {condition} LIMIT 2"
        return len(database.execute(query, (*values, *more)).fetchall()) == 1

    if (
        rank > 1
        and measures["flagless"]
        and is_alone("flagless AND time_ms <= ?", measures.time_ms)
    ):
        yield Category.FLAGLESS
    for category, key in _MERITS.items():
        if is_alone(f"{measure_sql(key)} >= ?", measures[key]):
            yield category
    # The first win at a 3BV has nothing to beat.
    is_fastest = is_alone("solved_bbbv = ? AND time_ms <= ?", measures.bbbv, measures.time_ms)
    if rank > 1 and is_fastest and not is_alone("solved_bbbv = ?", measures.bbbv):
        yield Category.AT_BBBV


def best_games(
    history: History, selection: Selection, category: Category
) -> tuple[list[Entry], dict[int, int]]:
    """Return the best wins in a category, and each one's rank by time, by its id."""
    if category is Category.FLAGLESS:
        selection = replace(selection, flagless_wins=True)
    merit = f"{measure_sql(_MERITS[category])} DESC, " if category in _MERITS else ""
    order = f"ORDER BY {merit}time_ms, games.id"
    with history.connect() as database:
        games, values = selection.sql(database)
        wins = f"FROM games WHERE {games} AND {RANKED}"
        ids = f"SELECT id {wins} {order} LIMIT {BEST}"
        if category is Category.AT_BBBV:
            ids = f"SELECT id FROM (SELECT id, min(time_ms) {wins} GROUP BY solved_bbbv)"
            order = "ORDER BY bbbv"
        best = history.select(database, f"games.id IN ({ids}) {order}", *values)
    return best, ranks(history, best, selection)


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
