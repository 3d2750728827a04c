"""Sums over the history. Practice games count in none of them."""

from dataclasses import dataclass

from qtmines.analysis.report import Entry, Report
from qtmines.play.record import Kind
from qtmines.storage.database import Damaged
from qtmines.storage.history import History, measure_sql
from qtmines.storage.kinds import kind_key
from qtmines.storage.rows import VERDICTS, YEAR_3000

BEST_TIMES = 10
PLOTTED_WINS = 200
# SQLite uses an index only for a condition that is worded as in the schema, or has an "=".
_KIND = "kind = (SELECT id FROM kinds WHERE key = ?)"
_SPEED = measure_sql("bbbv_per_s")
_EFFICIENCY = measure_sql("efficiency")
# A sum would take a wrong value for some number. To check whole rows would double the time.
_WRONG_OUTCOME = "won NOT IN (0, 1) OR flagless NOT IN (0, 1)"
_WRONG_WIN = " OR ".join(
    f"{column} NOT BETWEEN 0 AND {YEAR_3000}" for column in ("time_ms", "solved_bbbv", "clicks")
)


@dataclass(frozen=True, slots=True)
class Statistics:
    played: int
    won: int
    won_flagless: int
    streak: int
    longest_streak: int
    losses: dict[str | None, int]
    """By verdict. An abandoned game has none."""
    # The rest is of wins alone, and obeys the filter.
    mean_speed: float | None
    best_speed: float | None
    mean_efficiency: float | None
    best: list[Entry]
    recent: list[Entry]


def kinds_played(history: History) -> list[Report]:
    """The latest game of each kind, the most recent first."""
    latest = "SELECT max(id) FROM games WHERE practice = 0 GROUP BY kind"
    with history.connect() as database:
        entries = history.select(database, f"games.id IN ({latest}) ORDER BY games.id DESC")
    return [entry.report for entry in entries]


def statistics(history: History, kind: Kind, flagless_only: bool) -> Statistics:
    key = kind_key(kind)
    wins = f"{_KIND} AND won AND NOT practice" + (" AND flagless" if flagless_only else "")
    with history.connect() as database:
        # The table is in this order already, and an index would have to be sorted.
        results, flagless, wrong = database.execute(
            "SELECT coalesce(group_concat(won, ''), ''), total(won AND flagless),"
            f" total({_WRONG_OUTCOME})"
            " FROM (SELECT won, flagless FROM games NOT INDEXED"
            f" WHERE {_KIND} AND NOT practice ORDER BY id)",
            (key,),
        ).fetchone()
        losses = database.execute(
            "SELECT verdict, count(*) FROM games"
            f" WHERE practice = 0 AND {_KIND} AND won = 0 GROUP BY verdict",
            (key,),
        ).fetchall()
        mean_speed, best_speed, mean_efficiency, wrong_wins = database.execute(
            f"SELECT avg({_SPEED}), max({_SPEED}), avg({_EFFICIENCY}), total({_WRONG_WIN})"
            f" FROM games WHERE {wins}",
            (key,),
        ).fetchone()
        if wrong or wrong_wins or any(verdict not in (None, *VERDICTS) for verdict, _ in losses):
            raise Damaged(history.path)
        best = history.select(
            database, f"{wins} ORDER BY time_ms, games.id LIMIT ?", key, BEST_TIMES
        )
        recent = history.select(
            database, f"{wins} ORDER BY games.id DESC LIMIT ?", key, PLOTTED_WINS
        )
    streaks = [len(run) for run in results.split("0")]
    return Statistics(
        played=len(results),
        won=sum(streaks),
        won_flagless=int(flagless),
        streak=streaks[-1],
        longest_streak=max(streaks),
        losses=dict(losses),
        mean_speed=mean_speed,
        best_speed=best_speed,
        mean_efficiency=mean_efficiency,
        best=best,
        recent=recent[::-1],
    )
