"""Finds where a game lost its time: the hesitations, by pattern, and the runs of extra clicks."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from heapq import nlargest
from itertools import accumulate, groupby
from operator import attrgetter
from typing import NamedTuple

from qtmines.analysis.guess_finder import LARGE_BOARD_CELLS
from qtmines.analysis.moments import Moment, MomentKind, time_by_pattern
from qtmines.analysis.patterns import Reason, reason_of
from qtmines.analysis.time_split import Click, Part, TimeSplit, Waste, add_up
from qtmines.engine import masks
from qtmines.engine.game import Game
from qtmines.engine.moves import Flag, Move
from qtmines.engine.visible import Position
from qtmines.play.record import Record
from qtmines.solver.explain import mask_of
from qtmines.solver.probability import solve
from qtmines.solver.proving import prove
from qtmines.solver.single_numbers import survey

COSTLIEST = 5
"""How many hesitations are marked, and at how many runs of extra clicks a review stops."""
_MOST_NAMED = 200
"""How many hesitations get a pattern. On a large board, only those that are marked do."""
_MOST_RUNS = 1000
_LENGTH = attrgetter("length_ms")


class Cost(NamedTuple):
    clicks: int
    ms: int


class Stretch(NamedTuple):
    """A span of a game, and how much of one part of the time fell within it."""

    from_ms: int
    to_ms: int
    ms: int


@dataclass(frozen=True, slots=True)
class Delays:
    split: TimeSplit
    hesitations: tuple[Moment, ...]
    """The costliest hesitations, the worst first."""
    runs: tuple[Moment, ...]
    """The runs of extra clicks, the worst first."""
    waste: dict[Waste, Cost]
    by_cell: dict[int, Counter[Part]]
    """The time that led up to the clicks on each cell, in ms."""
    largest: Part
    """The largest part of the time that can be won back, which is any but the steady one."""
    worst_fifth: Stretch
    """The fifth of the game that has the most of that part."""


class Deduction(NamedTuple):
    """What a player had to see in order to make a move."""

    position: Position
    """The position before the move, in which the player's right flags count as known mines."""
    cell: int
    is_mine: bool


def find_delays(
    record: Record, clicks: Sequence[Click], time_ms: int, guesses: Container[int]
) -> Delays:
    """Find a game's delays. `guesses` has the places of the moves that no pattern proved."""
    hesitations = _hesitations(record, clicks, guesses)
    by_cell: defaultdict[int, Counter[Part]] = defaultdict(Counter)
    for click in clicks:
        by_cell[click.cell].update(click.parts)
    gaps = {waste: [each.extra_ms for each in clicks if each.waste is waste] for waste in Waste}
    parts = add_up(clicks, time_ms)
    largest = max((part for part in Part if part is not Part.STEADY), key=parts.__getitem__)
    return Delays(
        TimeSplit(parts, dict(time_by_pattern(hesitations))),
        tuple(nlargest(COSTLIEST, hesitations, key=_LENGTH)),
        tuple(nlargest(_MOST_RUNS, _runs(clicks), key=_LENGTH)),
        {waste: Cost(len(each), sum(each)) for waste, each in gaps.items()},
        dict(by_cell),
        largest,
        _worst_stretch(clicks, largest, time_ms // 5),
    )


def deduction_behind(game: Game, move: Move) -> Deduction:
    """Return the deduction behind a useful move that has not been played yet."""
    assert game.layout
    position = game.visible
    right_flags = masks.both(masks.where(position.cells, b"F"), game.layout.mask)
    known = replace(position.snapshot(), hinted=set(masks.members(right_flags)))
    [cell, *_] = game.would_hit(move) or game.would_open(move) or [known.size.cell(move.x, move.y)]
    return Deduction(known, cell, isinstance(move, Flag))


def _pattern_of(deduction: Deduction) -> Reason | None:
    """Return what proves a move right, or None if nothing does."""
    position, cell, is_mine = deduction
    seen = survey(position)
    if seen.unknown[cell]:
        solution = solve(position, seen)
        is_proved = cell in (solution.mines if is_mine else solution.safe)
    else:
        is_proved = bool((seen.mines if is_mine else seen.safe)[cell])
    if not is_proved:
        return None
    proof = prove(position, seen, mask_of(position, [cell]), cell, is_mine)
    return reason_of(position, proof, seen)


def _hesitations(record: Record, clicks: Sequence[Click], guesses: Container[int]) -> list[Moment]:
    most = COSTLIEST if record.rules.size.cells > LARGE_BOARD_CELLS else _MOST_NAMED
    slow = (click for click in clicks if click.hesitation_ms)
    costliest = nlargest(most, slow, key=attrgetter("hesitation_ms"))
    game, played, found = Game(record.rules, record.layout), 0, []
    for click in sorted(costliest, key=attrgetter("move")):
        for at_ms, move in record.moves[played : click.move]:
            game.play(move, at_ms)
        played, pattern = click.move, None
        is_unproved = click.move in guesses or click.waste is Waste.NO_CHANGE
        if not (is_unproved or record.has_shifting_layout):
            pattern = _pattern_of(deduction_behind(game, record.moves[click.move].move))
        moment = Moment(MomentKind.HESITATION, click.at_ms, click.cell, click.move)
        found.append(replace(moment, length_ms=click.hesitation_ms, pattern=pattern))
    return found


def _worst_stretch(clicks: Sequence[Click], part: Part, length_ms: int) -> Stretch:
    ends = [click.at_ms for click in clicks]
    totals = [0, *accumulate(click.parts.get(part, 0) for click in clicks)]
    stretches = []
    for end, total in zip(ends, totals[1:], strict=True):
        first = bisect_left(ends, end - length_ms)
        stretches.append(Stretch(ends[first] - clicks[first].gap_ms, end, total - totals[first]))
    return max(stretches, key=attrgetter("ms"), default=Stretch(0, 0, 0))


def _runs(clicks: Sequence[Click]) -> list[Moment]:
    groups = groupby(clicks, key=lambda click: click.waste is not None)
    runs = (tuple(run) for is_extra, run in groups if is_extra)
    return [
        Moment(
            MomentKind.EXTRA_CLICKS,
            run[0].at_ms,
            run[0].cell,
            run[0].move,
            length_ms=sum(click.extra_ms for click in run),
            clicks=run,
        )
        for run in runs
    ]
