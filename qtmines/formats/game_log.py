"""Reads and writes a game's log as JSON, for replay files, saved games and the history."""

import base64
import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import fields as dataclass_fields
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any, TypeVar

from qtmines.engine.daily import has_board
from qtmines.engine.grid import Size
from qtmines.engine.layout import Layout
from qtmines.engine.mods import MODS, ordered
from qtmines.engine.moves import (
    Chord,
    Explain,
    Flag,
    ForgivenChord,
    ForgivenOpen,
    Hint,
    Move,
    Odds,
    Open,
    Question,
    Share,
)
from qtmines.engine.rules import NO_GUESS, FirstClick, Rules
from qtmines.formats.packing import pack, unpack
from qtmines.formats.problem import QT_TRANSLATE_NOOP, Problem
from qtmines.formats.values import YEAR_3000, as_name, check_mines, check_size
from qtmines.play.pace import MOST_STEPS, Pace
from qtmines.play.pointer import PointerPath, PointerStep
from qtmines.play.record import (
    MOST_RIVAL_MOVES,
    Advantage,
    Daily,
    Kind,
    Origin,
    Press,
    Record,
    Rival,
    TimedMove,
)

FORMAT, VERSION, SUFFIX = "qtmines-replay", 2, ".qtmines"
Json = dict[str, Any]
T = TypeVar("T")

_NOT_JSON = QT_TRANSLATE_NOOP("Problem", "This replay is cut short or damaged.")
_FOREIGN = QT_TRANSLATE_NOOP("Problem", "This is not a replay that qtmines knows.")
_NEWER = QT_TRANSLATE_NOOP("Problem", "This replay is from a newer version of qtmines.")
_BAD_FIELD = QT_TRANSLATE_NOOP("Problem", "This replay is damaged: “{field}” is missing or wrong.")

_MOVES: dict[str, type[Move]] = {
    "open": Open,
    "chord": Chord,
    "flag": Flag,
    "question": Question,
    "hint": Hint,
    "share": Share,
    "explain": Explain,
    "odds": Odds,
    "forgiven_open": ForgivenOpen,
    "forgiven_chord": ForgivenChord,
}
_MOVE_NAMES = {kind: name for name, kind in _MOVES.items()}
_LARGEST_NUMBER = 2**31 - 1
_MOST_POINTER_STEPS = 1_000_000
_FIRST_RULES = (
    *("size", "mines", "first_click", "hide_after_ms", "time_limit_ms"),
    *("mines_are_fatal", "needs_flags"),
)
_LATER_RULES = {
    rule.name: rule.default for rule in dataclass_fields(Rules) if rule.name not in _FIRST_RULES
}
"""The defaults of rules added since the first release. A log omits a rule at its default."""


def write_log(record: Record) -> str:
    """Return a game as JSON. A very long pointer path is thinned, to keep within the size limit."""
    pointer = record.pointer[:: len(record.pointer) // _MOST_POINTER_STEPS + 1]
    return dump(header(record) | events(record.moves, pointer, record.presses, record.elapsed_ms))


def read_log(text: str) -> Record:
    record = record_from(load(text))
    if record.layout is None:
        raise Problem(_BAD_FIELD, field="layout")
    return record


def dump(data: Json) -> str:
    return json.dumps(data, separators=(",", ":"))


def load(text: str) -> Json:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        raise Problem(_NOT_JSON) from None
    if not isinstance(data, dict):
        raise Problem(_FOREIGN)
    return data


def kind_fields(kind: Kind) -> Json:
    rules = kind.rules
    later = {name: getattr(rules, name) for name in _LATER_RULES}
    return {
        "width": rules.size.width,
        "height": rules.size.height,
        "mines": rules.mines,
        "chosen_mines": kind.chosen_mines,
        "mods": ordered(kind.mods),
        "no_guess": kind.no_guess,
        "first_click": rules.first_click.value,
        "hide_after_ms": rules.hide_after_ms,
        "time_limit_ms": rules.time_limit_ms,
        "mines_are_fatal": rules.mines_are_fatal,
        "needs_flags": rules.needs_flags,
        **{name: value for name, value in later.items() if value != _LATER_RULES[name]},
    }


def header(record: Record) -> Json:
    """Return the fields of a log that describe the game, as opposed to its events."""
    layout, start = record.layout, record.start
    return {
        "format": FORMAT,
        # Only Fair needs version 2. Any other game stays readable for earlier releases.
        "version": VERSION if record.rules.forgives_forced_guesses else 1,
        **kind_fields(record.kind),
        "chosen_mines": record.difficulty.mines,
        "no_guess": record.no_guess,
        "chosen_logic": record.chosen_logic,
        "name": record.difficulty.name,
        "origin": record.origin.value,
        "player": record.player,
        "played_at": record.played_at,
        "has_shifting_layout": record.has_shifting_layout,
        "layout": layout and base64.b64encode(pack(layout)).decode(),
        "start": None if start is None else record.rules.size.xy(start),
        **_occasional_fields(record),
    }


def _occasional_fields(record: Record) -> Json:
    """Return the fields that a log has only where they apply."""
    fields: Json = {}
    if record.advantage:
        fields["advantage"] = record.advantage.value
    if daily := record.daily:
        fields["daily"] = {"date": daily.day.isoformat(), "is_late": daily.is_late}
    if rival := record.rival:
        fields["rival"] = {
            "name": rival.name,
            "time_ms": rival.time_ms,
            "has_won": rival.has_won,
            "pace": rival.pace.steps,
            "moves": _move_rows(rival.moves),
        }
    return fields


def _move_rows(moves: Iterable[TimedMove]) -> list[tuple[int, str, int, int]]:
    return [(at_ms, _MOVE_NAMES[type(move)], move.x, move.y) for at_ms, move in moves]


def events(
    moves: Iterable[TimedMove],
    pointer: Iterable[PointerStep],
    presses: Iterable[Press],
    elapsed_ms: int,
) -> Json:
    return {
        "elapsed_ms": elapsed_ms,
        "moves": _move_rows(moves),
        "pointer": list(pointer),
        "presses": list(presses),
    }


class _Fields:
    """Takes fields out of untrusted JSON, and raises a Problem that names any wrong one."""

    def __init__(self, data: Json) -> None:
        self._data = data

    def take(self, name: str, convert: Callable[[Any], T]) -> T:
        try:
            return convert(self._data[name])
        except (KeyError, TypeError, ValueError, RecursionError):
            raise Problem(_BAD_FIELD, field=name) from None

    def nullable(self, name: str, convert: Callable[[Any], T]) -> T | None:
        return self.take(name, lambda value: None if value is None else convert(value))

    def optional(self, name: str, convert: Callable[[Any], T]) -> T | None:
        """Take a field that may be null or missing, as it is in logs of the first release."""
        return self.nullable(name, convert) if name in self._data else None


def kind_from(data: Json) -> Kind:
    fields = _Fields(data)
    size = check_size(Size(fields.take("width", _whole), fields.take("height", _whole)))
    rules = Rules(
        size,
        check_mines(size, fields.take("mines", _whole)),
        fields.take("first_click", FirstClick),
        fields.nullable("hide_after_ms", _positive),
        fields.nullable("time_limit_ms", _positive),
        fields.take("mines_are_fatal", _boolean),
        fields.take("needs_flags", _boolean),
        **{
            name: fields.take(name, partial(_same_type_as, usual))
            for name, usual in _LATER_RULES.items()
            if name in data
        },
    )
    chosen_mines = check_mines(size, fields.take("chosen_mines", _whole))
    return Kind(
        rules, chosen_mines, fields.take("mods", _mods), fields.nullable("no_guess", _logic)
    )


def record_from(data: Json) -> Record:
    fields = _Fields(data)
    if data.get("format") != FORMAT:
        raise Problem(_FOREIGN)
    if fields.take("version", _positive) > VERSION:
        raise Problem(_NEWER)
    kind = kind_from(data)
    record = Record(
        replace(kind.difficulty, name=fields.take("name", _name)),
        kind.rules,
        kind.mods,
        fields.nullable("layout", partial(_layout, kind.rules)),
        fields.nullable("start", partial(_cell, kind.rules.size)),
        fields.take("origin", Origin),
        no_guess=kind.no_guess,
        player=fields.optional("player", _name),
        played_at=fields.optional("played_at", lambda value: _whole(value, 0, YEAR_3000 - 1)),
        has_shifting_layout=bool(fields.optional("has_shifting_layout", _boolean)),
        chosen_logic=fields.optional("chosen_logic", _logic),
        daily=fields.optional("daily", _daily),
        rival=fields.optional("rival", _rival),
        advantage=fields.optional("advantage", Advantage),
    )
    if record.is_contest and (record.layout is None or record.start is None):
        raise Problem(_BAD_FIELD, field="start" if record.layout else "layout")
    add_events(record, data)
    return record


def add_events(record: Record, data: Json) -> None:
    """Append the events in `data` to the record. If any of them is wrong, none is added."""
    fields = _Fields(data)
    elapsed_ms = fields.take("elapsed_ms", lambda value: _whole(value, low=0))
    since_ms = record.moves[-1].at_ms if record.moves else 0
    moves = fields.take("moves", lambda rows: list(_moves(rows, since_ms, elapsed_ms)))
    since_ms = record.pointer[-1].at_ms if record.pointer else 0
    pointer = fields.take("pointer", lambda rows: PointerPath(_pointer_steps(rows, since_ms)))
    since_ms = record.presses[-1].at_ms if record.presses else 0
    presses = fields.optional("presses", lambda rows: list(_presses(rows, since_ms)))
    record.presses += presses or []
    record.moves += moves
    record.pointer.extend(pointer)
    record.elapsed_ms = elapsed_ms


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError


def _whole(value: Any, low: int = -_LARGEST_NUMBER, high: int = _LARGEST_NUMBER) -> int:
    if type(value) is int and low <= value <= high:
        return value
    raise ValueError


def _positive(value: Any) -> int:
    return _whole(value, low=1, high=2**53)  # A million mines have a time limit of 69 days.


def _boolean(value: Any) -> bool:
    _require(isinstance(value, bool))
    return bool(value)


def _name(value: Any) -> str:
    _require(isinstance(value, str))
    return as_name(value)


def _same_type_as(usual: object, value: Any) -> Any:
    return _boolean(value) if isinstance(usual, bool) else _whole(value)


def _mods(names: Any) -> frozenset[str]:
    _require(isinstance(names, list) and all(name in MODS for name in names))
    return frozenset(names)


def _logic(value: Any) -> str:
    _require(value in NO_GUESS)
    return str(value)


def _layout(rules: Rules, text: Any) -> Layout:
    layout = unpack(rules.size, base64.b64decode(text, validate=True))
    _require(layout.mines == rules.mines)
    return layout


def _cell(size: Size, pair: Any) -> int:
    x, y = map(_whole, pair)
    _require(size.contains(x, y))
    return size.cell(x, y)


def _daily(value: Any) -> Daily:
    day = date.fromisoformat(value["date"])
    _require(has_board(day))
    return Daily(day, _boolean(value["is_late"]))


def _rival(value: Any) -> Rival:
    time_ms = _whole(value["time_ms"], low=0)
    _require(len(value["pace"]) <= MOST_STEPS and len(value["moves"]) <= MOST_RIVAL_MOVES)
    pace = Pace(tuple(_pace_steps(value["pace"], time_ms)))
    moves = tuple(_moves(value["moves"], 0, time_ms))
    return Rival(_name(value["name"]), time_ms, _boolean(value["has_won"]), pace, moves)


def _pace_steps(rows: Any, time_ms: int) -> Iterator[tuple[int, int]]:
    last_ms = so_far = 0
    for at_ms, solved in rows:
        last_ms, so_far = _whole(at_ms, last_ms, time_ms), _whole(solved, so_far + 1)
        yield last_ms, so_far


def _moves(rows: Any, last_ms: int, elapsed_ms: int) -> Iterator[TimedMove]:
    for at_ms, name, x, y in rows:
        last_ms = _whole(at_ms, last_ms, elapsed_ms)
        yield TimedMove(at_ms, _MOVES[name](_whole(x), _whole(y)))


def _presses(rows: Any, last_ms: int) -> Iterator[Press]:
    for at_ms, held in rows:
        last_ms = _whole(at_ms, last_ms)
        yield Press(at_ms, _whole(held, 0, 7))


def _pointer_steps(rows: Any, last_ms: int) -> Iterator[tuple[int, int, int]]:
    for at_ms, x, y in rows:
        last_ms = _whole(at_ms, last_ms)
        yield at_ms, _whole(x), _whole(y)
