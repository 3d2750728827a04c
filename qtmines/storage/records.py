"""Best times, and where a win stands among them."""

from dataclasses import replace
from typing import NamedTuple

from qtmines.analysis.report import Report
from qtmines.engine.rules import NO_GUESS
from qtmines.play.record import Kind
from qtmines.storage.history import History
from qtmines.storage.kinds import kind_key


class Standing(NamedTuple):
    rank: int
    """From 1. Of equal times, the earlier ranks higher."""
    wins: int
    other_best_ms: int | None
    """The best time of all the other wins."""


def best_time(history: History, kind: Kind) -> int | None:
    wins, keys = _wins(kind)
    with history.connect() as database:
        best = history.select(database, f"{wins} ORDER BY time_ms LIMIT 1", *keys)
    return best[0].report.measures.time_ms if best else None


def standing(history: History, report: Report) -> Standing | None:
    """Of the game that was filed last. None unless it is a win that counts."""
    if report.practice or report.measures.result != "won":
        return None
    time_ms, (wins, keys) = report.measures.time_ms, _wins(report.kind)
    with history.connect() as database:
        count, rank = database.execute(
            f"SELECT count(*), total(time_ms <= ?) FROM games WHERE {wins}", (time_ms, *keys)
        ).fetchone()
        fastest = history.select(database, f"{wins} ORDER BY time_ms LIMIT 2", *keys)
    others = fastest[1:] if rank == 1 else fastest
    return Standing(int(rank), count, others[0].report.measures.time_ms if others else None)


def _wins(kind: Kind) -> tuple[str, list[str]]:
    """The SQL condition for the wins that a game of this kind is compared with, and its values."""
    grades = NO_GUESS if kind.no_guess == "any" else (kind.no_guess,)
    keys = [kind_key(replace(kind, no_guess=grade)) for grade in grades]
    kinds = f"SELECT id FROM kinds WHERE key IN ({', '.join('?' * len(keys))})"
    return f"kind IN ({kinds}) AND won AND NOT practice", keys
