"""The log of a game as JSON. Replay files, the saved game and the history all hold this."""

import base64
from collections.abc import Callable, Iterable, Iterator
from dataclasses import fields as dataclass_fields
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any, TypeVar

from qtmines.engine.grid import Size
from qtmines.engine.layout import Layout
from qtmines.engine.mods import MODS, ordered
from qtmines.engine.moves import Chord, Explain, Flag, Hint, Move, Odds, Open, Question, Share
from qtmines.engine.rules import NO_GUESS, FirstClick, Rules
from qtmines.formats import long_json
from qtmines.formats.packing import pack, unpack
from qtmines.formats.problem import QT_TRANSLATE_NOOP, Problem
from qtmines.formats.values import as_name, check_mines, check_size
from qtmines.play.pointer import PointerPath, PointerStep
from qtmines.play.record import Kind, Origin, Press, Record, TimedMove

FORMAT, VERSION, SUFFIX = "qtmines-replay", 1, ".qtmines"
LISTS = ("moves", "pointer", "presses")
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
}
_MOVE_NAMES = {kind: name for name, kind in _MOVES.items()}
_LARGEST = 2**31 - 1
_STEPS_AT_ONCE = 2000
_YEAR_3000 = 32_503_680_000 - 1
_LONGEST_NAME = 200
_MOST_POINTER_STEPS = 1_000_000
_FIRST_RULES = (
    *("size", "mines", "first_click", "hide_after_ms", "time_limit_ms"),
    *("mines_are_fatal", "needs_flags"),
)
_LATER_RULES = {
    rule.name: rule.default for rule in dataclass_fields(Rules) if rule.name not in _FIRST_RULES
}
"""Switches and whole numbers, written only where they differ from these defaults."""


def write_log(record: Record) -> str:
    """Past `_MOST_POINTER_STEPS`, the pointer's path is thinned, so that the file can be read."""
    pointer = record.pointer[:: len(record.pointer) // _MOST_POINTER_STEPS + 1]
    fields = header(record) | {"elapsed_ms": record.elapsed_ms}
    return long_json.write(
        fields, {"moves": _move_rows(record.moves), "pointer": pointer, "presses": record.presses}
    )


def read_log(text: str) -> Record:
    record = record_from(load(text))
    if record.layout is None:
        raise Problem(_BAD_FIELD, field="layout")
    return record


def dump(data: Json) -> str:
    return long_json.dumps(data)


def load(text: str) -> Json:
    try:
        data = long_json.read(text, LISTS)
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
        **{
            name: value
            for name, usual in _LATER_RULES.items()
            if (value := getattr(rules, name)) != usual
        },
    }


def header(record: Record) -> Json:
    layout, start = record.layout, record.start
    return {
        "format": FORMAT,
        "version": VERSION,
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
    }


def events(
    moves: Iterable[TimedMove],
    pointer: Iterable[PointerStep],
    presses: Iterable[Press],
    elapsed_ms: int,
) -> Json:
    return {
        "elapsed_ms": elapsed_ms,
        "moves": list(_move_rows(moves)),
        "pointer": list(pointer),
        "presses": list(presses),
    }


def _move_rows(moves: Iterable[TimedMove]) -> Iterator[tuple[int, str, int, int]]:
    return ((at_ms, _MOVE_NAMES[type(move)], move.x, move.y) for at_ms, move in moves)


class _Fields:
    """Takes fields out of untrusted JSON, and names the one that is wrong."""

    def __init__(self, data: Json) -> None:
        self._data = data

    def take(self, name: str, convert: Callable[[Any], T]) -> T:
        try:
            return convert(self._data[name])
        except (KeyError, TypeError, ValueError, RecursionError):
            raise Problem(_BAD_FIELD, field=name) from None

    def maybe(self, name: str, convert: Callable[[Any], T]) -> T | None:
        return self.take(name, lambda value: None if value is None else convert(value))

    def optional(self, name: str, convert: Callable[[Any], T]) -> T | None:
        """The first release did not write it."""
        return self.maybe(name, convert) if name in self._data else None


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
        **{
            name: fields.take(name, partial(_like, usual))
            for name, usual in _LATER_RULES.items()
            if name in data
        },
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
    record = Record(
        replace(kind.difficulty, name=fields.take("name", _name)),
        kind.rules,
        kind.mods,
        fields.maybe("layout", partial(_layout, kind.rules)),
        fields.maybe("start", partial(_cell, kind.rules.size)),
        fields.take("origin", Origin),
        no_guess=kind.no_guess,
        player=fields.optional("player", _name),
        played_at=fields.optional("played_at", lambda value: _whole(value, 0, _YEAR_3000)),
        has_shifting_layout=bool(fields.optional("has_shifting_layout", _truth)),
        chosen_logic=fields.optional("chosen_logic", _logic),
    )
    add_events(record, data)
    return record


def add_events(record: Record, data: Json) -> None:
    """Append what `events` wrote. If any of it is wrong, none of it is added."""
    fields = _Fields(data)
    elapsed_ms = fields.take("elapsed_ms", lambda value: _whole(value, low=0))
    since_ms = record.moves[-1].at_ms if record.moves else 0
    moves = fields.take("moves", lambda rows: list(_moves(rows, since_ms, elapsed_ms)))
    since_ms = record.pointer[-1].at_ms if record.pointer else 0
    pointer = fields.take("pointer", lambda rows: _pointer_path(iter(rows), since_ms))
    since_ms = record.presses[-1].at_ms if record.presses else 0
    presses = fields.optional("presses", lambda rows: list(_presses(rows, since_ms)))
    record.presses += presses or []
    record.moves += moves
    record.pointer.extend(pointer)
    record.elapsed_ms = elapsed_ms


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
    return as_name(value, _LONGEST_NAME)


def _like(usual: object, value: Any) -> Any:
    return _truth(value) if isinstance(usual, bool) else _whole(value)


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


def _moves(rows: Any, last_ms: int, elapsed_ms: int) -> Iterator[TimedMove]:
    for at_ms, name, x, y in rows:
        last_ms = _whole(at_ms, last_ms, elapsed_ms)
        yield TimedMove(at_ms, _MOVES[name](_whole(x), _whole(y)))


def _presses(rows: Any, last_ms: int) -> Iterator[Press]:
    for at_ms, held in rows:
        last_ms = _whole(at_ms, last_ms)
        yield Press(at_ms, _whole(held, 0, 7))


def _pointer_path(rows: Iterator[Any], last_ms: int) -> PointerPath:
    """Checked many at a time, since a long game has millions."""
    path = PointerPath()
    while steps := list(islice(rows, _STEPS_AT_ONCE)):
        times, xs, ys = zip(*steps, strict=True)
        numbers = times + xs + ys
        _require(set(map(type, numbers)) == {int} and min(numbers) >= -_LARGEST)
        _require(max(numbers) <= _LARGEST and [last_ms, *times] == sorted((last_ms, *times)))
        path.extend(PointerPath(steps))
        last_ms = times[-1]
    return path
