"""Stores where the time of each game went, and reads it back for the latest wins."""

import json
from contextlib import suppress

from qtmines.analysis.patterns import REASONS
from qtmines.analysis.time_split import Part, TimeSplit, mean_split
from qtmines.play.record import Origin, Record
from qtmines.storage.history.claims import is_claimed
from qtmines.storage.history.selection import MINE, RANKED, Selection, Source
from qtmines.storage.history.store import History

RECENT_WINS = 20


def write_split(split: TimeSplit) -> str:
    return json.dumps(split._asdict(), separators=(",", ":"))


def latest_splits(history: History, selection: Selection, most: int) -> list[TimeSplit]:
    """Return the splits of the latest ranked wins that have one, the newest first."""
    with history.connect() as database:
        games, values = selection.sql(database)
        rows = database.execute(
            f"SELECT time_split FROM games WHERE {games} AND {RANKED} AND time_split IS NOT NULL"
            " ORDER BY ended_at DESC, id DESC LIMIT ?",
            (*values, most),
        ).fetchall()
    return [split for [text] in rows if (split := _read_split(text))]


def usual_split(history: History, record: Record) -> TimeSplit | None:
    """Return the mean split of the other recent wins that a game's player has of its kind."""
    source = MINE
    if record.origin is Origin.IMPORT:
        with history.connect() as database:
            source = MINE if is_claimed(database, record.player) else Source(True, record.player)
    splits = latest_splits(history, Selection(source, record.kind), RECENT_WINS + 1)
    this_game = next((s for s in splits if sum(s.parts.values()) == record.elapsed_ms), None)
    others = [each for each in splits if each is not this_game][:RECENT_WINS]
    return mean_split(others) if others else None


def _read_split(text: str) -> TimeSplit | None:
    """Parse a stored split, or return None if it is damaged."""
    with suppress(ValueError, TypeError, KeyError, AttributeError, OverflowError):
        fields = json.loads(text)
        return TimeSplit(
            {part: int(fields["parts"][part]) for part in Part},
            {REASONS[name]: int(ms) for name, ms in fields["patterns"].items()},
        )
    return None
