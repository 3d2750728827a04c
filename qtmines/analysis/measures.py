"""The measures that speed players compare games by, each a row of `MEASURES`.

The result, the statistics, the history, the CSV and the command line all read that table.
"""

from collections import Counter
from collections.abc import Callable, Collection, Container
from dataclasses import dataclass
from enum import Enum, Flag, auto
from functools import cached_property, partial
from math import sqrt
from typing import NamedTuple

from qtmines.analysis.bbbv import bbbv, openings
from qtmines.analysis.zini import zini
from qtmines.engine import moves
from qtmines.engine.game import Game, State
from qtmines.play.record import Record

_STNB_FACTORS = {(8, 8, 10): 36, (16, 16, 40): 162, (30, 16, 99): 435}
"""The factor of STNB for each width, height and count of mines that it is defined for."""


class Unit(Enum):
    COUNT = auto()
    TIME = auto()
    """A time, in whole milliseconds."""
    RATE = auto()
    SHARE = auto()
    """A fraction, where 1 is 100%."""
    LENGTH = auto()
    """A distance, in cells."""
    YES_NO = auto()

    @property
    def is_whole(self) -> bool:
        return self in (Unit.COUNT, Unit.TIME, Unit.YES_NO)


class Shown(Flag):
    """The places where a measure appears."""

    RESULT = auto()
    LIST = auto()
    """The measure is a sortable column of the statistics' tables."""
    JSON = auto()
    CSV = auto()
    TERMINAL = auto()
    LIVE = auto()
    """The player can pick the measure as a live counter."""
    EVERYWHERE = RESULT | LIST | JSON | CSV | TERMINAL | LIVE


@dataclass(frozen=True)
class Played:
    """A record and the game that its moves led to, from which the measures are counted."""

    record: Record
    game: Game

    @cached_property
    def bbbv(self) -> tuple[int, int]:
        """The 3BV of the whole board, and the part of it that was solved."""
        return bbbv(self.game.layout, self.game.visible.cells) if self.game.layout else (0, 0)

    @cached_property
    def moves_by_kind(self) -> Counter[type[moves.Move]]:
        return Counter(type(move) for _, move in self.record.moves)


@dataclass(frozen=True, slots=True)
class Counted:
    """A measure that is counted from the played game. The history keeps it in a column."""

    key: str
    unit: Unit
    count: Callable[[Played], float | None]
    shown: Shown = Shown.EVERYWHERE
    tells_layout: bool = True
    """Whether its value in mid-game says anything about the covered cells."""
    can_be_undefined: bool = False
    """Whether some games have no value for it, as a custom board has no STNB."""

    @property
    def made_from(self) -> set[str]:
        return {self.key}

    def value(self, measures: "Measures") -> float | None:
        count = measures.counts[PLACE_IN_COUNTS[self.key]]
        return bool(count) if self.unit is Unit.YES_NO else count

    def sql(self, columns: Container[str]) -> str:
        return self.key if self.key in columns else "NULL"


class Ratio(NamedTuple):
    """A measure that is `scale * of**power / per`, from two others, or None where undefined."""

    key: str
    unit: Unit
    of: str
    per: str
    scale: float = 1
    power: int = 1
    shown: Shown = Shown.EVERYWHERE

    @property
    def made_from(self) -> set[str]:
        """The keys of the counted measures that it is worked out from."""
        return MEASURES[self.of].made_from | MEASURES[self.per].made_from

    @property
    def tells_layout(self) -> bool:
        return MEASURES[self.of].tells_layout or MEASURES[self.per].tells_layout

    def value(self, measures: "Measures") -> float | None:
        of, per = measures[self.of], measures[self.per]
        if of is None or not per:
            return None
        ratio: float = self.scale * of**self.power / per
        return round(ratio) if self.unit.is_whole else ratio

    def sql(self, columns: Container[str]) -> str:
        """Return the ratio as SQL. SQLite rounds an exact half up, where Python rounds to even."""
        of, per = MEASURES[self.of].sql(columns), MEASURES[self.per].sql(columns)
        ratio = f"({float(self.scale)} * ({' * '.join([of] * self.power)}) / nullif({per}, 0))"
        return f"round{ratio}" if self.unit.is_whole else ratio


Measure = Counted | Ratio


def _count_of(*kinds: type[moves.Move]) -> Callable[[Played], int]:
    return lambda played: sum(
        count for kind, count in played.moves_by_kind.items() if issubclass(kind, kinds)
    )


def _stnb(played: Played) -> float | None:
    rules, seconds, (whole, solved) = played.game.rules, played.game.time_ms / 1000, played.bbbv
    factor = _STNB_FACTORS.get((rules.size.width, rules.size.height, rules.mines))
    if not (factor and seconds):
        return None
    return float(factor * solved / seconds**1.7 * sqrt(solved / whole))


def _zini(played: Played) -> int | None:
    return zini(played.game.layout) if played.game.layout else None


def _path(played: Played) -> float:
    return round(played.record.traced_pointer().cells_travelled, 2)


_EXPORTED = Shown.JSON | Shown.CSV
_CLICK_COUNT = _EXPORTED | Shown.LIVE
_Harmless = partial(Counted, tells_layout=False)
_ROWS: tuple[Measure, ...] = (
    _Harmless("time_ms", Unit.TIME, lambda played: played.game.time_ms, ~Shown.RESULT),
    Counted("bbbv", Unit.COUNT, lambda played: played.bbbv[0]),
    Counted("solved_bbbv", Unit.COUNT, lambda played: played.bbbv[1], _EXPORTED),
    _Harmless("clicks", Unit.COUNT, _count_of(*moves.CLICKS), ~Shown.LIST),
    _Harmless("left", Unit.COUNT, _count_of(moves.Open), _CLICK_COUNT),
    _Harmless("right", Unit.COUNT, _count_of(moves.Flag, moves.Question), _CLICK_COUNT),
    _Harmless("chord", Unit.COUNT, _count_of(moves.Chord), _CLICK_COUNT),
    _Harmless("wasted", Unit.COUNT, lambda played: played.game.wasted, _CLICK_COUNT),
    Counted("openings", Unit.COUNT, lambda played: openings(played.game.layout), _EXPORTED),
    Counted("forgiven", Unit.COUNT, lambda played: len(played.game.visible.defused), _EXPORTED),
    Ratio("clicks_per_s", Unit.RATE, of="clicks", per="time_ms", scale=1000, shown=Shown.LIVE),
    Ratio("bbbv_per_s", Unit.RATE, of="solved_bbbv", per="time_ms", scale=1000, shown=~Shown.JSON),
    Ratio("efficiency", Unit.SHARE, of="solved_bbbv", per="clicks", shown=~Shown.JSON),
    Counted("zini", Unit.COUNT, _zini, can_be_undefined=True),
    Ratio("clicks_per_zini", Unit.RATE, of="clicks", per="zini", shown=Shown.RESULT),
    Counted("stnb", Unit.RATE, _stnb, can_be_undefined=True),
    Ratio("rqp", Unit.RATE, of="time_ms", per="solved_bbbv", scale=1e-6, power=2),
    _Harmless("path", Unit.LENGTH, _path),
    _Harmless("flagless", Unit.YES_NO, lambda played: not played.game.has_flagged, ~Shown.LIVE),
    # The time that the whole board would have taken at this speed.
    Ratio("paced_ms", Unit.TIME, "bbbv", "bbbv_per_s", scale=1000, shown=Shown.RESULT | Shown.LIVE),
)
MEASURES: dict[str, Measure] = {row.key: row for row in _ROWS}
COUNTED = tuple(row for row in _ROWS if isinstance(row, Counted))
PLACE_IN_COUNTS = {row.key: place for place, row in enumerate(COUNTED)}


def shown_in(place: Shown) -> list[Measure]:
    return [row for row in MEASURES.values() if place in row.shown]


@dataclass(frozen=True, slots=True)
class Measures:
    """The values of one game's measures, which are looked up by key."""

    result: str
    """How the game ended: `won`, `lost` or `unfinished`."""
    counts: tuple[float | None, ...]
    """The value of each measure in `COUNTED`, or None where it is undefined or was not kept."""

    def __getitem__(self, key: str) -> float | None:
        return MEASURES[key].value(self)

    @property
    def lacks_counts(self) -> bool:
        """Whether a count that every game has is missing, as in a game that was kept before it."""
        pairs = zip(COUNTED, self.counts, strict=True)
        return any(count is None and not row.can_be_undefined for row, count in pairs)

    @property
    def time_ms(self) -> int:
        return self._always_kept("time_ms")

    @property
    def bbbv(self) -> int:
        return self._always_kept("bbbv")

    @property
    def solved_bbbv(self) -> int:
        return self._always_kept("solved_bbbv")

    @property
    def clicks(self) -> int:
        return self._always_kept("clicks")

    def _always_kept(self, key: str) -> int:
        count = self.counts[PLACE_IN_COUNTS[key]]
        assert count is not None
        return int(count)


def measure(record: Record, game: Game, keys: Collection[str] = MEASURES) -> Measures:
    """Count the measures of a record, or only some, given the game that its moves led to."""
    played = Played(record, game)
    needed = {each for key in keys for each in MEASURES[key].made_from}
    if "bbbv" in needed:
        needed.add("solved_bbbv")  # An uncleared board's 3BV is shown as "solved/total".
    result = game.state.value if game.state in (State.WON, State.LOST) else "unfinished"
    counts = (row.count(played) if row.key in needed else None for row in COUNTED)
    return Measures(result, tuple(counts))
