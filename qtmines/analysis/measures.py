"""The measures that speed players compare games by, each a row of `MEASURES`.

The result, the statistics, the history, the CSV and the command line all read that table.
"""

from collections import Counter
from collections.abc import Callable, Container
from dataclasses import dataclass
from enum import Enum, Flag, auto
from functools import cached_property

from qtmines.analysis.bbbv import bbbv, openings
from qtmines.engine import moves
from qtmines.engine.game import Game, State
from qtmines.play.record import Record


class Unit(Enum):
    COUNT = auto()
    TIME = auto()
    """A time, in whole milliseconds."""
    RATE = auto()
    SHARE = auto()
    """A fraction, where 1 is 100%."""

    @property
    def is_whole(self) -> bool:
        return self in (Unit.COUNT, Unit.TIME)


class Shown(Flag):
    """The places where a measure appears."""

    RESULT = auto()
    LIST = auto()
    """The measure is a sortable column of the statistics' tables."""
    JSON = auto()
    CSV = auto()
    TERMINAL = auto()
    EVERYWHERE = RESULT | LIST | JSON | CSV | TERMINAL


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
    count: Callable[[Played], int]
    shown: Shown = Shown.EVERYWHERE

    def value(self, measures: "Measures") -> float | None:
        return measures.counts[PLACE_IN_COUNTS[self.key]]

    def sql(self, columns: Container[str]) -> str:
        return self.key if self.key in columns else "NULL"


@dataclass(frozen=True, slots=True)
class Ratio:
    """A measure that is `scale * of / per`, from two others. It is None where that is undefined."""

    key: str
    unit: Unit
    of: str
    per: str
    scale: int = 1
    shown: Shown = Shown.EVERYWHERE

    def value(self, measures: "Measures") -> float | None:
        of, per = measures[self.of], measures[self.per]
        if of is None or not per:
            return None
        ratio = self.scale * of / per
        return round(ratio) if self.unit.is_whole else ratio

    def sql(self, columns: Container[str]) -> str:
        """Return the ratio as SQL. SQLite rounds an exact half up, where Python rounds to even."""
        of, per = MEASURES[self.of].sql(columns), MEASURES[self.per].sql(columns)
        ratio = f"({self.scale}.0 * {of} / nullif({per}, 0))"
        return f"round{ratio}" if self.unit.is_whole else ratio


Measure = Counted | Ratio


def _count_of(*kinds: type[moves.Move]) -> Callable[[Played], int]:
    return lambda played: sum(
        count for kind, count in played.moves_by_kind.items() if issubclass(kind, kinds)
    )


_clicks = _count_of(moves.Open, moves.Chord, moves.Flag, moves.Question)
_EXPORTED = Shown.JSON | Shown.CSV
_ROWS: tuple[Measure, ...] = (
    Counted("time_ms", Unit.TIME, lambda played: played.game.time_ms, shown=~Shown.RESULT),
    Counted("bbbv", Unit.COUNT, lambda played: played.bbbv[0]),
    Counted("solved_bbbv", Unit.COUNT, lambda played: played.bbbv[1], shown=_EXPORTED),
    Counted("clicks", Unit.COUNT, _clicks, shown=_EXPORTED | Shown.TERMINAL),
    Counted("left", Unit.COUNT, _count_of(moves.Open), shown=_EXPORTED),
    Counted("right", Unit.COUNT, _count_of(moves.Flag, moves.Question), shown=_EXPORTED),
    Counted("chord", Unit.COUNT, _count_of(moves.Chord), shown=_EXPORTED),
    Counted("wasted", Unit.COUNT, lambda played: played.game.wasted, shown=_EXPORTED),
    Counted("openings", Unit.COUNT, lambda played: openings(played.game.layout), shown=_EXPORTED),
    Counted("forgiven", Unit.COUNT, lambda played: len(played.game.visible.defused), _EXPORTED),
    Ratio("bbbv_per_s", Unit.RATE, of="solved_bbbv", per="time_ms", scale=1000, shown=~Shown.JSON),
    Ratio("efficiency", Unit.SHARE, of="solved_bbbv", per="clicks", shown=~Shown.JSON),
    # The time that the whole board would have taken at this speed.
    Ratio("paced_ms", Unit.TIME, of="bbbv", per="bbbv_per_s", scale=1000, shown=Shown.RESULT),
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
    counts: tuple[int | None, ...]
    """The value of each measure in `COUNTED`, or None for one that the history did not keep."""

    def __getitem__(self, key: str) -> float | None:
        return MEASURES[key].value(self)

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
        return count


def measure(record: Record, game: Game) -> Measures:
    """Count the measures of a record, given the game that its moves led to."""
    played = Played(record, game)
    result = game.state.value if game.state in (State.WON, State.LOST) else "unfinished"
    return Measures(result, tuple(row.count(played) for row in COUNTED))
