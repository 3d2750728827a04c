"""Computes statistics from the history. Restarts and games with help are counted apart."""

import sqlite3
from dataclasses import dataclass, replace
from typing import NamedTuple

from qtmines.analysis.report import Report
from qtmines.storage.database import Damaged
from qtmines.storage.history.rows import VERDICTS, YEAR_3000
from qtmines.storage.history.selection import COUNTING, HELPED, RANKED, Selection
from qtmines.storage.history.store import History, measure_sql
from qtmines.storage.history.summary import count_helped

LATEST = 100
PLOTTED = 500
_SPEED = measure_sql("bbbv_per_s")
_EFFICIENCY = measure_sql("efficiency")
_LATEST_FIRST = "ORDER BY ended_at DESC, id DESC"
_LOSSES: dict[str | None, str] = {
    verdict: chr(ord("a") + place) for place, verdict in enumerate((None, *VERDICTS))
}
_LETTER = (
    "CASE WHEN restart THEN 'R'"
    " WHEN won = 1 THEN CASE flagless WHEN 1 THEN 'F' WHEN 0 THEN 'W' ELSE '?' END"
    " WHEN won != 0 THEN '?' WHEN opening_loss THEN 'O'"
    f" WHEN verdict IS NULL THEN '{_LOSSES[None]}' ELSE CASE verdict "
    + " ".join(f"WHEN '{verdict}' THEN '{_LOSSES[verdict]}'" for verdict in VERDICTS)
    + " ELSE '?' END END"
)
"""SQL that gives a letter for how a game ended, or `?` for a damaged value.

Streaks are counted in one string of these, since fetching the rows of 100,000 games misses the
benchmark's limit for opening the statistics.
"""
_AS_RUNS = str.maketrans({"F": "W", "R": None, "O": " "} | dict.fromkeys(_LOSSES.values(), " "))
# This finds damage in the columns that are averaged. Checking whole rows would double the time.
_WRONG_WIN = " OR ".join(
    f"{column} NOT BETWEEN 0 AND {YEAR_3000}" for column in ("time_ms", "solved_bbbv", "clicks")
)


@dataclass(frozen=True, slots=True)
class Period:
    """The totals and averages of the games in one stretch of time."""

    played: int
    """The number of games behind the win rate, which leaves out practice and restarts."""
    won: int
    won_flagless: int
    restarts: int
    streak: int
    longest_streak: int
    losses: dict[str | None, int]
    """The number of losses for each verdict. Abandoned games are under None."""
    opening_losses: int
    """The number of losses by an opening click, which `losses` leaves out."""
    needless_guesses: float | None
    """The mean number of needless guesses a game, over the `judged` games that have a count."""
    judged: int
    helped: int
    won_with_help: int
    # The fields below cover only ranked wins, and only flagless ones if that filter is on.
    best_ms: int | None
    mean_ms: float | None
    mean_speed: float | None
    best_speed: float | None
    mean_efficiency: float | None

    @property
    def games(self) -> int:
        return self.played + self.helped

    @property
    def wins(self) -> int:
        return self.won + self.won_with_help

    @property
    def win_rate(self) -> float | None:
        return self.won / self.played if self.played else None


class Point(NamedTuple):
    """The figures of one game that the plots show."""

    id: int
    ended_at: int
    won: int
    time_ms: int
    bbbv: int
    bbbv_per_s: float | None
    efficiency: float | None
    needless_guesses: int | None


@dataclass(frozen=True, slots=True)
class Statistics:
    today: Period
    latest: Period
    whole: Period
    games: list[Point]
    """The latest games, for plotting, in order of date."""
    wins: list[Point]
    is_incomplete: bool
    """Whether some games still wait to have their needless guesses counted."""


class Choices(NamedTuple):
    """The kinds of game and the range of dates by which the history can be filtered."""

    kinds: list[Report]
    """The last game of each kind and source, newest first, with those that never count last."""
    dates: range
    has_claims: bool = False
    """Whether any imported game is the player's own."""


def choices(history: History) -> Choices:
    with history.connect() as database:
        kinds = "imported, player, kind"
        helped = database.execute(f"SELECT DISTINCT {kinds} FROM games WHERE {HELPED}").fetchall()
        rows = database.execute(
            f"SELECT max(id), min(practice), {kinds} FROM games GROUP BY {kinds}"
        )
        never_counts = {
            last: is_all_practice and tuple(kind) not in helped
            for last, is_all_practice, *kind in rows
        }
        entries = history.select(database, f"games.id IN ({', '.join(map(str, never_counts))})")
        ends = [
            entry.ended_at
            for order in ("ASC", "DESC")
            for entry in history.select(database, f"1 ORDER BY ended_at {order} LIMIT 1")
        ]
        claims = database.execute("SELECT 1 FROM games WHERE imported = 1 AND claimed LIMIT 1")
        has_claims = bool(claims.fetchall())
    entries.sort(key=lambda entry: (never_counts[entry.id], -entry.ended_at, -entry.id))
    dates = range(ends[0], ends[1] + 1) if ends else range(0)
    return Choices([each.report for each in entries], dates, has_claims)


def statistics(history: History, selection: Selection, today: int) -> Statistics:
    """Compute the statistics of the selected games. `today` is the Unix time of last midnight."""
    flags = " AND flagless" if selection.flagless_wins else ""
    with history.connect() as database:
        games, values = replace(selection, flagless_wins=False).sql(database)
        wins = f"{games} AND {RANKED}{flags}"
        sums = _Sums(history, database, flags)
        whole = sums.period(games, values)
        points = sums.points(f"{games} AND {COUNTING}", values)
        latest = whole
        if whole.games > LATEST:
            ended_at, first = database.execute(
                f"SELECT ended_at, id FROM games WHERE {games} AND ({COUNTING} OR {HELPED})"
                f" {_LATEST_FIRST} LIMIT 1 OFFSET {LATEST - 1}",
                values,
            ).fetchone()
            since = f"{games} AND ended_at >= ? AND (ended_at > ? OR id >= ?)"
            latest = sums.period(since, [*values, ended_at, ended_at, first])
        day = sums.period(f"{games} AND ended_at >= ?", [*values, today])
        won = sums.points(wins, values)
        unstudied = f"{games} AND {COUNTING} AND needless_guesses IS NULL AND NOT studied LIMIT 1"
        waiting = whole.judged < whole.played and history.select(database, unstudied, *values)
    return Statistics(day, latest, whole, points, won, bool(waiting))


@dataclass(frozen=True, slots=True)
class _Sums:
    history: History
    database: sqlite3.Connection
    flags: str

    def period(self, games: str, values: list[object]) -> Period:
        letters, needless, judged = self.database.execute(
            "SELECT coalesce(group_concat(letter, ''), ''), avg(needless), count(needless)"
            f" FROM (SELECT {_LETTER} AS letter,"
            " CASE WHEN NOT restart THEN needless_guesses END AS needless"
            f" FROM games WHERE {games} AND NOT practice ORDER BY ended_at, id)",
            values,
        ).fetchone()
        wrong, *of_wins = self.database.execute(
            f"SELECT total({_WRONG_WIN}), min(time_ms), avg(time_ms), avg({_SPEED}), max({_SPEED}),"
            f" avg({_EFFICIENCY}) FROM games WHERE {games} AND {RANKED}{self.flags}",
            values,
        ).fetchone()
        with_help = count_helped(self.database, games, values)
        if wrong or "?" in letters:
            raise Damaged(self.history.path)
        runs = letters.translate(_AS_RUNS)
        streaks = list(map(len, runs.split(" ")))
        losses = {verdict: n for verdict, letter in _LOSSES.items() if (n := letters.count(letter))}
        counts = len(runs), sum(streaks), letters.count("F"), letters.count("R")
        record = streaks[-1], max(streaks), losses, letters.count("O")
        return Period(*counts, *record, needless, judged, *with_help, *of_wins)

    def points(self, games: str, values: list[object]) -> list[Point]:
        rows = self.database.execute(
            f"SELECT id, ended_at, won, time_ms, bbbv, {_SPEED}, {_EFFICIENCY}, needless_guesses"
            f" FROM games WHERE {games} {_LATEST_FIRST} LIMIT {PLOTTED}",
            values,
        ).fetchall()
        if any(isinstance(value, str | bytes) for row in rows for value in row):
            raise Damaged(self.history.path)
        return [Point(*row) for row in reversed(rows)]
