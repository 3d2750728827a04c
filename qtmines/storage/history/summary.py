"""Sums up the games that were played here in a few figures, across all kinds of game."""

import sqlite3
from contextlib import closing
from itertools import takewhile
from typing import NamedTuple

from qtmines.analysis.report import Report
from qtmines.storage.history.selection import COUNTING, HELPED, HERE, RANKED, Selection
from qtmines.storage.history.store import History


class Summary(NamedTuple):
    games: int
    """The number of games, with help or without. Other practice and restarts are left out."""
    wins: int
    won_with_help: int
    practice: int
    """The number of the other practice games, such as retries, daily boards and races."""
    streak: int
    best: list[Report]
    """The fastest win of each kind of game. The kinds with the most wins come first."""
    days_played: set[range]
    has_imports: bool


def summary(history: History, days: list[range]) -> Summary:
    """Sum up the player's own games. Each of `days` is a range of seconds since 1970."""
    has_imports = has_imported_games(history)
    with history.connect() as database:
        own, values = Selection(HERE).sql(database)
        played, won, practice = database.execute(
            "SELECT total(NOT practice), total(won AND NOT practice), total(practice)"
            f" FROM games WHERE {own} AND NOT restart",
            values,
        ).fetchone()
        helped, won_with_help = count_helped(database, own, values)
        fastest = database.execute(
            f"SELECT id, min(time_ms) FROM games WHERE {own} AND {RANKED}"
            " GROUP BY kind ORDER BY count(*) DESC, kind",
            values,
        ).fetchall()
        best = [history.select(database, "games.id = ?", game)[0].report for game, _ in fastest]
        on_day = "SELECT 1 FROM games WHERE NOT imported AND ended_at >= ? AND ended_at < ? LIMIT 1"
        return Summary(
            games=int(played) + helped,
            wins=int(won) + won_with_help,
            won_with_help=won_with_help,
            practice=int(practice) - helped,
            streak=_streak(database),
            best=best,
            days_played={d for d in days if database.execute(on_day, (d.start, d.stop)).fetchall()},
            has_imports=has_imports,
        )


def has_imported_games(history: History) -> bool:
    with history.connect() as database:
        return bool(database.execute("SELECT 1 FROM games WHERE imported = 1 LIMIT 1").fetchall())


def _streak(database: sqlite3.Connection) -> int:
    newest_first = database.execute(
        f"SELECT won FROM games WHERE NOT imported AND {COUNTING} ORDER BY ended_at DESC, id DESC"
    )
    with closing(newest_first):
        return len(list(takewhile(bool, (won for [won] in newest_first))))


def count_helped(database: sqlite3.Connection, games: str, values: list[object]) -> tuple[int, int]:
    """Return how many of the games that meet a condition had help, and how many of those won."""
    query = f"SELECT count(*), total(won) FROM games WHERE {games} AND {HELPED}"
    helped, won = database.execute(query, values).fetchone()
    return helped, int(won)
