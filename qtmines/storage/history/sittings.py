"""Groups games into sittings, in which less than half an hour lies between one and the next."""

from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from itertools import islice
from typing import NamedTuple

from qtmines.play.record import Kind
from qtmines.storage.database import Damaged
from qtmines.storage.history.selection import COUNTING, HERE, MINE, RANKED, Selection
from qtmines.storage.history.store import History

LISTED = 200
USUAL_GAMES = 100
_BREAK_S = 30 * 60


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


class _Game(NamedTuple):
    ended_at: int
    time_ms: int
    solved_bbbv: int
    won: int
    is_ranked: int
    counts: int
    """Whether the game is of the chosen kind, and is neither practice nor a restart."""


def sittings(history: History, selection: Selection) -> list[Sitting]:
    """List the latest sittings that have any of the selected games, with the totals of those."""
    with closing(_latest_games(history, selection)) as games:
        return list(islice((each for each in _grouped(games) if each.totals.games), LISTED))


def this_sitting(history: History, kind: Kind, now: int) -> AgainstUsual | None:
    """Total one kind of game in the sitting under way. None means that it has no such game."""
    with closing(_latest_games(history, Selection(HERE, kind))) as games:
        latest = next(_grouped(games), None)
    if latest is None or not latest.totals.games or now - latest.ended_at >= _BREAK_S:
        return None
    with closing(_latest_games(history, Selection(MINE, kind, range(latest.began_at)))) as games:
        earlier = list(islice((game for game in games if game.counts), USUAL_GAMES))
    return AgainstUsual(latest.totals, _totals(earlier))


def _latest_games(history: History, selection: Selection) -> Generator[_Game, None, None]:
    """Yield the games of a source, newest first. Those of any kind keep a sitting going."""
    with history.connect() as database:
        chosen, chosen_values = Selection(selection.source, selection.kind).sql(database)
        games, values = Selection(selection.source, dates=selection.dates).sql(database)
        rows = database.execute(
            f"SELECT ended_at, time_ms, solved_bbbv, won, {RANKED}, {chosen} AND {COUNTING}"
            f" FROM games WHERE {games} ORDER BY ended_at DESC",
            (*chosen_values, *values),
        )
        with closing(rows):
            for game in map(_Game._make, rows):
                if not (type(game.ended_at) is type(game.time_ms) is type(game.solved_bbbv) is int):
                    raise Damaged(history.path)
                yield game


def _grouped(games: Iterable[_Game]) -> Iterator[Sitting]:
    """Yield the sittings of games that come newest first."""
    group: list[_Game] = []
    began_at = 0
    for game in games:
        if group and began_at - game.ended_at >= _BREAK_S:
            yield Sitting(began_at, group[0].ended_at, _totals(group))
            group = []
        start = game.ended_at - game.time_ms // 1000
        began_at = min(began_at, start) if group else start
        group.append(game)
    if group:
        yield Sitting(began_at, group[0].ended_at, _totals(group))


def _totals(games: list[_Game]) -> Totals:
    counted = [game for game in games if game.counts]
    time_ms, solved = sum(g.time_ms for g in counted), sum(g.solved_bbbv for g in counted)
    return Totals(
        len(counted),
        sum(bool(game.won) for game in counted),
        min((game.time_ms for game in counted if game.is_ranked), default=None),
        1000 * solved / time_ms if time_ms else None,
    )
