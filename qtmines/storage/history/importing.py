"""Adds imported games to the history, each once whatever its file's name or format."""

import sqlite3
from dataclasses import dataclass, field, replace

from qtmines.storage.history.claims import is_claimed, set_claim
from qtmines.storage.history.replay_files import Prepared, Refusal, token_of
from qtmines.storage.history.rows import game_row, insert_game, unpack_log
from qtmines.storage.history.store import History


@dataclass
class Imported:
    added: int = 0
    known: int = 0
    refused: list[Refusal] = field(default_factory=list)


def add(
    history: History, batch: list[Prepared | Refusal], tally: Imported, as_mine: bool = False
) -> None:
    """Add the games that are new. With `as_mine`, claim the players of all, new or known."""
    games = [each for each in batch if isinstance(each, Prepared)]
    added = 0
    if games:
        with history.connect(writing=True) as database:
            own = _own_tokens(database, games)
            for game in games:
                known_as = _stored_token(database, game)
                if known_as:
                    _keep_as_practice(database, known_as, game)
                elif game.token not in own:
                    _insert(database, game)
                    added += 1
                if as_mine:
                    _claim(database, known_as or game.token, game.report.player)
    tally.added += added
    tally.known += len(games) - added
    tally.refused += [each for each in batch if isinstance(each, Refusal)]


def _stored_token(database: sqlite3.Connection, game: Prepared) -> str | None:
    """Return the token under which a game has been imported before, if it has."""
    query = "SELECT min(token) FROM games WHERE token IN (?, ?)"
    token: str | None = database.execute(query, (game.token, game.earlier_token)).fetchone()[0]
    return token


def _insert(database: sqlite3.Connection, game: Prepared) -> None:
    report = replace(game.report, claimed=is_claimed(database, game.report.player))
    insert_game(database, game_row(database, game.token, game.ended_at, report), game.log)


def _keep_as_practice(database: sqlite3.Connection, token: str, game: Prepared) -> None:
    """Make a known game practice if this file says so, though it first came in as ranked."""
    if game.report.practice:
        changed = database.execute(
            "UPDATE games SET practice = 1, helped = ? WHERE token = ? AND NOT practice",
            (game.report.helped, token),
        )
        if changed.rowcount:
            database.execute(
                "UPDATE logs SET log = ? WHERE game = (SELECT id FROM games WHERE token = ?)",
                (game.log, token),
            )


def _claim(database: sqlite3.Connection, token: str, player: str | None) -> None:
    """Claim a game, the name in its file, and the name under which the history has it."""
    stored = database.execute("SELECT player FROM games WHERE token = ?", (token,)).fetchall()
    for name in filter(None, {player, *(name for [name] in stored)}):
        if not is_claimed(database, name):
            set_claim(database, name, True)
    database.execute("UPDATE games SET claimed = 1 WHERE token = ?", (token,))


def _own_tokens(database: sqlite3.Connection, games: list[Prepared]) -> set[str]:
    """Return the import ids of the player's own games that took as long as any of `games`."""
    times = [game.report.measures.time_ms for game in games]
    logs = database.execute(
        "SELECT log FROM games JOIN logs ON game = id WHERE token NOT LIKE 'import-%'"
        f" AND time_ms IN ({', '.join('?' * len(times))})",
        times,
    )
    return {token_of(record) for [log] in logs if (record := unpack_log(log))}
