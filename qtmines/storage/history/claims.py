"""Keeps which imported games are the player's own, by the names that they have claimed."""

import sqlite3
from collections.abc import Mapping
from typing import NamedTuple

from qtmines.storage.history.store import History


class ImportedName(NamedTuple):
    """A player's name in the imported games. `text` is None for the games that have none."""

    text: str | None
    games: int
    is_claimed: bool
    """Whether all of them are claimed. Only the games with no name can differ in that."""


def imported_names(history: History) -> list[ImportedName]:
    """List the names in the imported games, the one with the most games first."""
    with history.connect() as database:
        rows = database.execute(
            "SELECT player, count(*), min(claimed) FROM games WHERE imported = 1"
            " GROUP BY player ORDER BY count(*) DESC, player"
        )
        return [ImportedName(text, games, bool(claimed)) for text, games, claimed in rows]


def change_claims(history: History, claims: Mapping[str | None, bool]) -> None:
    """Claim the games of some names, and give up those of others."""
    with history.connect(writing=True) as database:
        for name, is_claimed in claims.items():
            set_claim(database, name, is_claimed)


def set_claim(database: sqlite3.Connection, name: str | None, is_claimed: bool) -> None:
    database.execute(
        "UPDATE games SET claimed = ? WHERE imported = 1 AND player IS ? AND claimed != ?",
        (is_claimed, name, is_claimed),
    )


def is_claimed(database: sqlite3.Connection, name: str | None) -> bool:
    """Return whether a name is the player's. No name never is, since anybody may leave it out."""
    query = "SELECT claimed FROM games WHERE imported = 1 AND player = ? LIMIT 1"
    return database.execute(query, (name,)).fetchall() == [(1,)]
