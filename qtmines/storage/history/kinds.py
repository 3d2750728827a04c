"""Stores the kinds of game in the history. A kind is a board's size, its mines and its rules."""

import json
import sqlite3
from functools import lru_cache

from qtmines.engine.rules import Rules
from qtmines.formats import game_log
from qtmines.formats.problem import Problem
from qtmines.play.record import Kind

_BOARD = ("width", "height", "mines")


def kind_key(kind: Kind) -> str:
    """Return the text that identifies a kind of game. It omits any rule at its default value."""
    rules = kind.rules
    plain = game_log.kind_fields(Kind(Rules(rules.size, rules.mines), rules.mines, frozenset()))
    fields = {
        name: sorted(value) if name == "mods" else value
        for name, value in game_log.kind_fields(kind).items()
        if name in _BOARD or name not in plain or value != plain[name]
    }
    return json.dumps(fields, sort_keys=True, separators=(",", ":"))


@lru_cache(maxsize=1024)
def read_kind(fields: object) -> Kind | None:
    """Parse a kind as the history stores it, or return None if it is damaged."""
    try:
        return game_log.kind_from(game_log.load(fields)) if isinstance(fields, str) else None
    except Problem:
        return None


def kind_id(database: sqlite3.Connection, kind: Kind) -> int:
    """Return the id of a kind's row, and add the row if the kind is new."""
    key = kind_key(kind)
    found = database.execute("SELECT id FROM kinds WHERE key = ?", (key,)).fetchone()
    if found:
        return int(found[0])
    row = (game_log.dump(game_log.kind_fields(kind)), kind.rules.size.cells, key)
    added = database.execute("INSERT INTO kinds (fields, cells, key) VALUES (?, ?, ?)", row)
    assert added.lastrowid is not None
    return added.lastrowid


def are_kinds_sound(database: sqlite3.Connection) -> bool:
    rows = database.execute("SELECT fields, cells, key FROM kinds").fetchall()
    return all(
        (kind := read_kind(fields)) and (cells, key) == (kind.rules.size.cells, kind_key(kind))
        for fields, cells, key in rows
    )
