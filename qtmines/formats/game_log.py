"""The log of a game as JSON. Replay files, the saved game and the history all hold this."""

import base64
import json
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any, TypeVar

from qtmines.engine.grid import Size
from qtmines.engine.layout import Layout
from qtmines.engine.mods import MODS, ordered
from qtmines.engine.moves import Chord, Explain, Flag, Hint, Move, Odds, Open, Question, Share
from qtmines.engine.rules import NO_GUESS, FirstClick, Rules
from qtmines.formats.packing import pack, unpack
from qtmines.formats.problem import QT_TRANSLATE_NOOP, Problem, excerpt
from qtmines.formats.values import check_mines, check_size
from qtmines.play.record import Kind, Origin, PointerStep, Record, TimedMove

FORMAT, VERSION, SUFFIX = "qtmines-replay", 1, ".qtmines"
Json = dict[str, Any]
T = TypeVar("T")
Step = TypeVar("Step", TimedMove, PointerStep)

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
}
_MOVE_NAMES = {kind: name for name, kind in _MOVES.items()}
_LARGEST = 2**31 - 1


def write_log(record: Record) -> str:
    return dump(header(record) | events(record.moves, record.pointer, record.elapsed_ms))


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
    }


def header(record: Record) -> Json:
    layout, start = record.layout, record.start
    return {
        "format": FORMAT,
        "version": VERSION,
        **kind_fields(record.kind),
        "name": record.difficulty.name,
        "origin": record.origin.value,
        "layout": layout and base64.b64encode(pack(layout)).decode(),
        "start": None if start is None else record.rules.size.xy(start),
    }


def events(moves: Iterable[TimedMove], pointer: Iterable[PointerStep], elapsed_ms: int) -> Json:
    return {
        "elapsed_ms": elapsed_ms,
        "moves": [(at_ms, _MOVE_NAMES[type(move)], move.x, move.y) for at_ms, move in moves],
        "pointer": list(pointer),
    }


class _Fields:
    """Takes fields out of untrusted JSON, and names the one that is wrong."""

    def __init__(self, data: Json) -> None:
        self._data = data

    def take(self, name: str, convert: Callable[[Any], T]) -> T:
        try:
            return convert(self._data[name])
        except (KeyError, TypeError, ValueError):
            raise Problem(_BAD_FIELD, field=name) from None

    def maybe(self, name: str, convert: Callable[[Any], T]) -> T | None:
        return self.take(name, lambda value: None if value is None else convert(value))


def kind_from(data: Json) -> Kind:
    fields = _Fields(data)
    size = check_size(Size(fields.take("width", _whole), fields.take("height", _whole)))
    rules = Rules(
        size,
        check_mines(size, fields.take("mines", _whole)),
        fields.take("first_click", FirstClick),
        fields.maybe("hide_after_ms", _positive),
        fields.maybe("time_limit_ms", _positive),
        fields.take("mines_are_fatal", _truth),
        fields.take("needs_flags", _truth),
    )
    chosen_mines = check_mines(size, fields.take("chosen_mines", _whole))
    return Kind(rules, chosen_mines, fields.take("mods", _mods), fields.maybe("no_guess", _logic))


def record_from(data: Json) -> Record:
    fields = _Fields(data)
    if data.get("format") != FORMAT:
        raise Problem(_FOREIGN)
    if fields.take("version", _positive) > VERSION:
        raise Problem(_NEWER)
    kind = kind_from(data)
    elapsed_ms = fields.take("elapsed_ms", lambda value: _whole(value, low=0))
    return Record(
        replace(kind.difficulty, name=fields.take("name", _name)),
        kind.rules,
        kind.mods,
        fields.maybe("layout", partial(_layout, kind.rules)),
        fields.maybe("start", partial(_cell, kind.rules.size)),
        fields.take("origin", Origin),
        fields.take("moves", lambda rows: _in_order(map(_move, rows), elapsed_ms)),
        fields.take("pointer", lambda rows: _in_order(map(_pointer_step, rows), _LARGEST)),
        elapsed_ms,
        kind.no_guess,
    )


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError


def _whole(value: Any, low: int = -_LARGEST, high: int = _LARGEST) -> int:
    _require(type(value) is int and low <= value <= high)
    return int(value)


def _positive(value: Any) -> int:
    return _whole(value, low=1, high=2**53)  # A million mines have a time limit of 69 days.


def _truth(value: Any) -> bool:
    _require(isinstance(value, bool))
    return bool(value)


def _name(value: Any) -> str:
    _require(isinstance(value, str))
    return excerpt(value)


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


def _move(row: Any) -> TimedMove:
    at_ms, name, x, y = row
    return TimedMove(_whole(at_ms), _MOVES[name](_whole(x), _whole(y)))


def _pointer_step(row: Any) -> PointerStep:
    return PointerStep(*map(_whole, row))


def _in_order(steps: Iterable[Step], last_ms: int) -> list[Step]:
    listed: list[Step] = list(steps)
    times = [0, *(step.at_ms for step in listed), last_ms]
    _require(all(earlier <= later for earlier, later in pairwise(times)))
    return listed
