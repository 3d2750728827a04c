"""Groups games into sittings, in which less than half an hour lies between one and the next."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from qtmines.play.record import Kind
from qtmines.storage.database import Damaged
from qtmines.storage.history.selection import COUNTING, HERE, MINE, RANKED, Selection
from qtmines.storage.history.store import History

LISTED = 200
USUAL_GAMES = 100
_BREAK_S = 30 * 60
_TOTALS = (
    f"count(*), count(CASE WHEN won THEN 1 END), min(CASE WHEN {RANKED} THEN time_ms END),"
    " 1000 * total(solved_bbbv) / nullif(total(time_ms), 0)"
)


class Totals(NamedTuple):
    """The figures of some games. Practice and restarts are left out."""

    games: int
    wins: int
    best_ms: int | None
    speed: float | None
    """All the 3BV that they solved over all their seconds, so that a lost game counts in part."""


class Sitting(NamedTuple):
    began_at: int
    ended_at: int
    totals: Totals


class AgainstUsual(NamedTuple):
    """The sitting under way, beside the player's latest games before it."""

    now: Totals
    usual: Totals


def sittings(history: History, selection: Selection) -> list[Sitting]:
    """List the latest sittings that have any of the selected games, with the totals of those."""
    with history.connect() as database:
        found = (
            Sitting(began_at, ends[-1], _totals(database, replace(selection, dates=ends)))
            for began_at, ends in _spans(history, database, selection)
        )
        return list(islice((each for each in found if each.totals.games), LISTED))


def this_sitting(history: History, kind: Kind, now: int) -> AgainstUsual | None:
    """Total one kind of game in the sitting under way. None means that it has no such game."""
    with history.connect() as database:
        _, ends = next(_spans(history, database, Selection(HERE)), (0, range(0)))
        totals = _totals(database, Selection(HERE, kind, ends))
        if not totals.games or now - ends[-1] >= _BREAK_S:
            return None
        earlier = Selection(MINE, kind, range(ends.start))
        return AgainstUsual(totals, _totals(database, earlier, latest=USUAL_GAMES))


def _spans(
    history: History, database: sqlite3.Connection, selection: Selection
) -> Iterator[tuple[int, range]]:
    """Yield each sitting's start, and the range of its games' ends, from the latest back.

    Games of any kind keep a sitting going, and so does practice.
    """
    games, values = Selection(selection.source, dates=selection.dates).sql(database)
    rows = database.execute(
        f"SELECT ended_at, ended_at - time_ms / 1000 FROM games WHERE {games}"
        " ORDER BY ended_at DESC",
        values,
    )
    began_at = first_end = last_end = 0
    with closing(rows):
        for end, start in rows:
            if not (isinstance(end, int) and isinstance(start, int)):
                raise Damaged(history.path)
            if last_end and began_at - end >= _BREAK_S:
                yield began_at, range(first_end, last_end + 1)
                last_end = 0
            began_at = min(began_at, start) if last_end else start
            first_end, last_end = end, last_end or end
    if last_end:
        yield began_at, range(first_end, last_end + 1)


def _totals(database: sqlite3.Connection, selection: Selection, latest: int = 0) -> Totals:
    games, values = replace(selection, flagless_wins=False).sql(database)
    limit = f"ORDER BY ended_at DESC LIMIT {latest}" if latest else ""
    chosen = f"SELECT won, practice, time_ms, solved_bbbv FROM games WHERE {games} AND {COUNTING}"
    return Totals(*database.execute(f"SELECT {_TOTALS} FROM ({chosen} {limit})", values).fetchone())
