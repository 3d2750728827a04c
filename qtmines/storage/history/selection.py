"""Turns a filter on the history's games into a condition in SQL."""

import sqlite3
from dataclasses import dataclass, replace
from enum import Enum
from typing import NamedTuple

from qtmines.analysis.report import Report
from qtmines.engine.rules import NO_GUESS, FirstClick
from qtmines.play.record import Kind
from qtmines.storage.history.kinds import kind_key

# SQLite uses a partial index only for a condition that is worded as in the schema.
RANKED = "won AND NOT practice AND (time_ms > 0 OR solved_bbbv != 1)"
"""The SQL condition for a win that can set a best time. It matches `Report.is_ranked`."""
COUNTING = "NOT practice AND NOT restart"
"""The SQL condition for the games that count towards the win rate and the streak."""
HELPED = "helped AND NOT restart AND daily IS NULL AND race_ms IS NULL"
"""The SQL condition for ordinary games with help, which count only among the games and the wins."""
IS_MINE = "(claimed OR NOT imported)"
"""The SQL condition for the player's own games. It matches `Report.is_mine`."""


class Source(NamedTuple):
    """Selects games by who played them: the local player, one imported player, or a group."""

    imported: bool = False
    player: str | None = None
    is_anyone: bool = False
    with_claimed: bool = False

    @staticmethod
    def of(report: Report) -> "Source":
        return Source(True, report.player) if report.imported else HERE

    def includes(self, report: Report) -> bool:
        if self.with_claimed:
            return report.is_mine
        return report.imported if self.is_anyone else self == Source.of(report)


HERE = Source()
MINE = Source(with_claimed=True)
"""The source for the games that were played here, together with the claimed imports."""
ALL_IMPORTED = Source(imported=True, is_anyone=True)
"""The source for all imported games, since one person may have a name in each program."""


class Result(Enum):
    ANY = "1"
    WON = "won"
    LOST = "NOT won AND NOT restart"
    RESTART = "restart"
    PRACTICE = "practice"
    HELPED = "helped"


@dataclass(frozen=True, slots=True)
class Selection:
    """A filter on the history's games. A field that is None lets every game through."""

    source: Source | None = None
    kind: Kind | None = None
    """The kind of game. One whose logic is "any" matches every no-guess game on that board."""
    dates: range | None = None
    """The range of times at which the games ended, in seconds since 1970."""
    result: Result = Result.ANY
    flagless_wins: bool = False

    def sql(self, database: sqlite3.Connection) -> tuple[str, list[object]]:
        """Return the filter as an SQL condition on `games`, and the values for its placeholders."""
        parts: list[str] = [self.result.value]
        values: list[object] = []
        if self.source == MINE:
            parts.append(IS_MINE)
        elif self.source == ALL_IMPORTED:
            parts.append("imported = 1")
        elif self.source is not None:
            parts.append("imported = ? AND player IS ?")
            values += (self.source.imported, self.source.player)
        if self.kind:
            # With the ids spelled out, SQLite sees when there is only one, and need not sort.
            ids = ", ".join(map(str, self._kind_ids(database, self.kind)))
            # The plus keeps it from an index by kind, which does not say whose a game is.
            parts.append(f"{'+' if self.source == MINE else ''}kind IN ({ids})")
        if self.dates is not None:
            parts.append("ended_at >= ? AND ended_at < ?")
            values += (self.dates.start, self.dates.stop)
        if self.flagless_wins:
            parts.append("won AND flagless")
        return " AND ".join(parts), values

    def _kind_ids(self, database: sqlite3.Connection, kind: Kind) -> list[int]:
        grades = NO_GUESS if kind.no_guess == "any" else (kind.no_guess,)
        # An import does not record its rule for the first click, so that cannot keep it apart.
        first_clicks = tuple(FirstClick) if self.source == MINE else (kind.rules.first_click,)
        keys = [
            kind_key(replace(kind, rules=replace(kind.rules, first_click=rule), no_guess=grade))
            for grade in grades
            for rule in first_clicks
        ]
        rows = database.execute(
            f"SELECT id FROM kinds WHERE key IN ({','.join('?' * len(keys))})", keys
        )
        return [int(number) for [number] in rows]
