"""Sets up a race against a recorded game, and compares the player's game with it."""

from dataclasses import replace
from enum import Enum, auto
from itertools import combinations
from typing import NamedTuple

from qtmines.analysis.pacing import Pacer
from qtmines.engine.game import Game, State
from qtmines.engine.mods import Mods
from qtmines.play.pace import Pace
from qtmines.play.race import Race
from qtmines.play.record import MOST_RIVAL_MOVES, Record, Rival

_STRETCHES = 50
"""The turning point is looked for among so many equal stretches of the race."""
_LEAST_TURN_MS = 200


class Result(Enum):
    WON = auto()
    LOST = auto()
    TIED = auto()


class Turn(NamedTuple):
    """A part of a race, and the time that the player gained in it. A loss is negative."""

    from_ms: int
    to_ms: int
    gain_ms: int


def race_against(record: Record) -> Race | None:
    """Return a race against a recorded game, or None if no safe cell was opened in it."""
    pacer = Pacer(record)
    pace, game = pacer.follow(record.moves).thinned(), pacer.game
    if not game.opened:
        return None
    assert record.layout and game.first_cell is not None
    has_won = game.state is State.WON
    time_ms = game.time_ms if game.is_over else record.elapsed_ms
    is_short = len(record.moves) <= MOST_RIVAL_MOVES
    moves = tuple(each for each in record.moves if is_short and each.at_ms <= time_ms)
    rival = Rival(record.player or "", time_ms, has_won, pace, moves)
    mods = Mods(record.mods).for_fixed_layout().names
    return Race(record.layout, game.first_cell, record.rules, mods, rival)


def rival_record(race: Record) -> Record | None:
    """Return the rival's game as a replay, or None if the race has only its pace."""
    rival = race.rival
    if rival is None or not rival.moves:
        return None
    return replace(
        race.begun_again(),
        rival=None,
        moves=list(rival.moves),
        elapsed_ms=rival.time_ms,
        player=rival.name or None,
    )


def lead_ms(own: Pace, rival: Rival, at_ms: int) -> int | None:
    """Return the player's lead at a time, or None once they are further than the rival got.

    The lead is how much sooner they solved as much as they have. It shrinks while they stand
    still past the time at which the rival took its next step.
    """
    solved = own.solved_at(at_ms)
    theirs, ours = rival.pace.time_to(solved), own.time_to(solved)
    if theirs is None or ours is None:
        return None
    next_step = rival.pace.time_to(solved + 1)
    if next_step is None and rival.has_won:  # Under Flag All, the last flags are still to come.
        next_step = rival.time_ms
    return theirs - ours if next_step is None else min(theirs - ours, next_step - at_ms)


def result_of(game: Game, own: Pace, rival: Rival) -> Result:
    """Judge a finished race. Two wins go by their time as it is shown, and the rest by progress."""
    has_won = game.state is State.WON
    ours = (has_won, -(game.time_ms // 10) if has_won else own.solved)
    theirs = (rival.has_won, -(rival.time_ms // 10) if rival.has_won else rival.pace.solved)
    return Result.TIED if ours == theirs else Result.WON if ours > theirs else Result.LOST


def turning_point(own: Pace, rival: Rival, time_ms: int, is_gain: bool) -> Turn | None:
    """Return the part of a race in which the player gained, or else lost, time the fastest.

    It is the steepest tenth, widened for as long as the lead changed at least half as fast.
    """
    times = [time_ms * place // _STRETCHES for place in range(_STRETCHES + 1)]
    leads = {at: lead for at in times if (lead := lead_ms(own, rival, at)) is not None}
    sign = 1 if is_gain else -1
    turns = [
        Turn(start, end, leads[end] - leads[start])
        for start, end in combinations(leads, 2)
        if end - start >= time_ms // 10 and sign * (leads[end] - leads[start]) >= _LEAST_TURN_MS
    ]
    steepest = max((abs(gain) / (end - start) for start, end, gain in turns), default=0)
    return max(
        turns,
        key=lambda turn: abs(turn.gain_ms) - steepest / 2 * (turn.to_ms - turn.from_ms),
        default=None,
    )
