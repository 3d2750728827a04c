"""Accounts for every millisecond of a game, by what the player was doing in it.

Each gap between two clicks belongs to the click that ends it. docs/rules.md defines the parts.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from math import ceil, dist, log2
from statistics import median
from typing import NamedTuple

from qtmines.analysis.opening_clicks import opening_clicks
from qtmines.analysis.pacing import Pacer
from qtmines.analysis.patterns import REASONS, Reason
from qtmines.engine.moves import CLICKS, Chord, Flag, Question
from qtmines.engine.visible import FLAG
from qtmines.play.pace import Pace
from qtmines.play.record import Record

_NEXT_CELL = 1.5
"""The distance, in cells, within which a click is next to the last and needs no travel."""


class Part(StrEnum):
    OPENING = "opening"
    STEADY = "steady"
    TRAVEL = "travel"
    HESITATION = "hesitation"
    EXTRA = "extra"


class Waste(StrEnum):
    """The reasons for which a click is extra."""

    NO_CHANGE = "wasted"
    """The click changed nothing, or it placed or removed a flag that did not stay."""
    UNUSED_FLAG = "unused_flag"
    NO_3BV = "no_bbbv"
    """The click opened only cells that an opening would have shown."""


@dataclass(slots=True)
class Click:
    """One click of a game, with the time that led up to it."""

    move: int
    """The click's place in the log."""
    at_ms: int
    gap_ms: int
    cell: int
    """The cell that was clicked. A click off the board has the cell of the one before."""
    distance: float
    """How far the cell is from that of the click before, in cells."""
    is_opening: bool
    waste: Waste | None = None
    """Why the click was extra, or None if it was useful or an opening click."""
    parts: dict[Part, int] = field(default_factory=dict)
    """The shares of the gap, which add up to it."""

    @property
    def hesitation_ms(self) -> int:
        return self.parts.get(Part.HESITATION, 0)

    @property
    def extra_ms(self) -> int:
        return self.parts.get(Part.EXTRA, 0)


class TimeSplit(NamedTuple):
    """Where the time of a game went, or that of an average game. All values are in ms."""

    parts: dict[Part, int]
    patterns: dict[Reason, int]
    """The hesitation before the moves that each pattern proved."""


def mean_split(splits: Sequence[TimeSplit]) -> TimeSplit:
    def mean(times: Iterable[int]) -> int:
        return round(sum(times) / len(splits))

    return TimeSplit(
        {part: mean(each.parts[part] for each in splits) for part in Part},
        {name: mean(each.patterns.get(name, 0) for each in splits) for name in REASONS.values()},
    )


def shortest_pause_ms(usual_gap_ms: float) -> int:
    """Return the length from which a gap is a pause: a second, and four usual gaps."""
    return max(1000, ceil(4 * usual_gap_ms))


def timed_clicks(record: Record) -> tuple[list[Click], Pace]:
    """Return a game's clicks, each with its gap split into parts, and the game's pace."""
    if record.layout is None:
        return [], Pace()
    clicks, pace = _judged_clicks(record)
    useful = [click for click in clicks if not (click.is_opening or click.waste)]
    near = [click for click in useful if click.distance <= _NEXT_CELL] or useful
    usual_ms = round(median(click.gap_ms for click in near)) if near else 0
    for click in clicks:
        click.parts = _parts_of(click, usual_ms)
    return clicks, pace


def add_up(clicks: Sequence[Click], time_ms: int) -> dict[Part, int]:
    """Total the parts of a game. Any time after its last click is hesitation."""
    totals = Counter({Part.HESITATION: time_ms - (clicks[-1].at_ms if clicks else 0)})
    for click in clicks:
        totals.update(click.parts)
    return {part: totals[part] for part in Part}


def _parts_of(click: Click, usual_ms: int) -> dict[Part, int]:
    if click.is_opening:
        return {Part.OPENING: click.gap_ms}
    if click.waste:
        # Clicking less would not win back a long think that happens to end in an extra click.
        extra = min(click.gap_ms, shortest_pause_ms(usual_ms))
        return {Part.EXTRA: extra, Part.HESITATION: click.gap_ms - extra}
    steady = min(click.gap_ms, usual_ms)
    way_ms = round(usual_ms / 2 * log2(max(1, click.distance / _NEXT_CELL)))
    travel = min(click.gap_ms - steady, way_ms)
    rest = click.gap_ms - steady - travel
    return {Part.STEADY: steady, Part.TRAVEL: travel, Part.HESITATION: rest}


def _judged_clicks(record: Record) -> tuple[list[Click], Pace]:
    """List the clicks from a game's first cell on, each with whether it was extra, and why."""
    pacer, size, opening = Pacer(record), record.rules.size, set(opening_clicks(record))
    game = pacer.game
    clicks: list[Click] = []
    flags: dict[int, Click] = {}
    for place, (at_ms, move) in enumerate(record.moves):
        if game.is_over:
            break
        outcome, solved = pacer.play(move, at_ms)
        if not (isinstance(outcome.move, CLICKS) and (clicks or place in opening)):
            continue
        last = clicks[-1] if clicks else None
        is_off_board = last and not size.contains(move.x, move.y)
        cell = last.cell if last and is_off_board else size.cell(move.x, move.y)
        gap_ms = game.time_ms - (last.at_ms if last else 0)
        distance = dist(size.xy(cell), size.xy(last.cell)) if last else 0
        click = Click(place, game.time_ms, gap_ms, cell, distance, place in opening)
        clicks.append(click)
        if isinstance(move, Flag | Question) and outcome.changed:
            if game.visible.cells[cell] == FLAG:
                flags[cell] = click
                click.waste = None if record.rules.needs_flags else Waste.UNUSED_FLAG
            else:
                click.waste = Waste.NO_CHANGE
                if (placed := flags.pop(cell, None)) is not None:
                    placed.waste = Waste.NO_CHANGE
        elif not (solved or outcome.hit or outcome.defused or click.is_opening):
            click.waste = Waste.NO_3BV if outcome.changed else Waste.NO_CHANGE
        elif isinstance(move, Chord):
            for relied_on in flags.keys() & size.neighbours(cell):
                flags.pop(relied_on).waste = None
    return clicks, pacer.pace
