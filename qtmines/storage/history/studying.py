"""Fills in the figures that a game's row lacks, such as needless guesses, from its log."""

import sqlite3
from dataclasses import replace
from typing import NamedTuple

from qtmines.analysis.moments import MomentKind
from qtmines.analysis.report import Entry, unjudged_report
from qtmines.analysis.review import review
from qtmines.play.session import replayed
from qtmines.storage.history.rows import COLUMNS, Row, figures_of
from qtmines.storage.history.store import History
from qtmines.storage.history.time_splits import write_split
from qtmines.storage.salvage.remains import readable_log

_BATCH = 20
_REVISED = ("restart", "opening_loss")
"""The columns that an older game has only a default or an estimate for."""
QUICK_CELLS = 1000
QUICK_CLICKS = 1000


class Unstudied(NamedTuple):
    id: int
    token: str
    log: bytes | None
    is_long: bool
    """Whether the game is large enough that studying it may take more than a moment."""


def unstudied(history: History, before: int | None = None) -> list[Unstudied]:
    """Return a few games that still lack figures, newest first, with ids below `before`."""
    with history.connect() as database:
        rows = database.execute(
            "SELECT games.id, token, log, cells > ? OR clicks > ?"
            " FROM games CROSS JOIN kinds ON kinds.id = kind LEFT JOIN logs ON game = games.id"
            " WHERE NOT studied AND games.id < ? ORDER BY games.id DESC LIMIT ?",
            (QUICK_CELLS, QUICK_CLICKS, before or 2**63 - 1, _BATCH),
        ).fetchall()
    return [Unstudied(*row) for row in rows]


class Findings(NamedTuple):
    figures: Row
    excused_moves: tuple[int, ...] = ()
    """The places in the log of the guesses that were no mistakes: forced, or opening clicks."""


def study(log: bytes | None) -> Findings:
    """Work out a game's missing figures and its verdict from its log, if that can be read."""
    record = readable_log(log)
    if record is None:
        return Findings({})
    game = replayed(record)
    figures = figures_of(unjudged_report(record, game))
    found = {key: value for key, value in figures.items() if key in _REVISED or not COLUMNS[key]}
    reviewed = review(record)
    found["time_split"] = write_split(reviewed.delays.split)
    if record.has_shifting_layout:
        return Findings(found)
    found["needless_guesses"] = len(reviewed.of_kind(MomentKind.NEEDLESS_GUESS))
    if reviewed.fatal_move and game.hit_a_fatal_mine:
        found["verdict"] = reviewed.fatal_move.kind.value
    forced = reviewed.of_kind(MomentKind.FORCED_GUESS)
    opening = (moment for moment in reviewed.moments if moment.is_opening)
    return Findings(found, tuple(moment.move for moment in (*forced, *opening)))


def keep(history: History, studied: list[tuple[Unstudied, Findings]]) -> None:
    """Store the figures of studied games, unless a game has left the history meanwhile."""
    with history.connect(writing=True) as database:
        for game, (found, _) in studied:
            changes = "".join(f", {column} = ?" for column in found)
            database.execute(
                f"UPDATE games SET studied = 1{changes} WHERE id = ? AND token = ?",
                (*found.values(), game.id, game.token),
            )


def completed(database: sqlite3.Connection, entries: list[Entry]) -> list[Entry]:
    """Return the entries with missing counts worked out from their logs, without writing them."""
    return [
        _complete(database, entry) if entry.report.measures.lacks_counts else entry
        for entry in entries
    ]


def _complete(database: sqlite3.Connection, entry: Entry) -> Entry:
    row = database.execute("SELECT log FROM logs WHERE game = ?", (entry.id,)).fetchone()
    record = readable_log(row[0]) if row else None
    if record is None:
        return entry
    old, new = entry.report, unjudged_report(record, replayed(record))
    pairs = zip(old.measures.counts, new.measures.counts, strict=True)
    counts = tuple(found if kept is None else kept for kept, found in pairs)
    report = replace(
        old,
        measures=replace(old.measures, counts=counts),
        restart=new.restart,
        played_at=new.played_at,
        opening_loss=new.opening_loss,
    )
    return replace(entry, report=report)
