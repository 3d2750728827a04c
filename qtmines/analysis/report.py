"""Makes the report on a recorded game: its measures, and the verdict on a loss."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from operator import call
from typing import TYPE_CHECKING

from qtmines.analysis.bbbv import bbbv
from qtmines.analysis.measures import Measures, measure
from qtmines.analysis.opening_clicks import is_opening_loss
from qtmines.analysis.verdict import Verdict, VerdictKind
from qtmines.engine.game import Game, State
from qtmines.engine.moves import Chord, Open
from qtmines.engine.visible import Position
from qtmines.late import late
from qtmines.play.record import Advantage, Daily, Kind, Origin, Record
from qtmines.play.session import replayed
from qtmines.worker import WorkerLost

if TYPE_CHECKING:
    from qtmines.analysis import guess_kind, judge_loss
else:
    guess_kind = late("qtmines.analysis.guess_kind")
    judge_loss = late("qtmines.analysis.judge_loss")

OUT_OF_TIME = "out_of_time"
_RESTART_PARTS = 10
Run = Callable[[Callable[[], Verdict]], Verdict]
"""A function that runs the solver's work, either in this process or in the worker."""


@dataclass(frozen=True, slots=True)
class Loss:
    position: Position
    """The position just before the fatal move, with every number shown."""
    hit: int
    verdict: Verdict


@dataclass(frozen=True, slots=True)
class Report:
    kind: Kind
    name: str
    measures: Measures
    practice: bool
    """Whether it was practice, which sets no best time and changes no win rate or streak."""
    verdict: str | None = None
    loss: Loss | None = field(default=None, compare=False)
    """The reasons for the verdict, which the history does not keep."""
    restart: bool = False
    """Whether the game was given up so early that it changes no win rate or streak."""
    imported: bool = False
    player: str | None = None
    played_at: int | None = None
    grade: str | None = None
    """The logic that a no-guess board needs, if that differs from what the player chose."""
    helped: bool = False
    """Whether the player had help. Such a game is practice, but counts among the games and wins."""
    daily: Daily | None = None
    race_ms: int | None = None
    """The time of the game that was raced, or None if this was no race."""
    opening_loss: bool = False
    """Whether an opening click lost the game. Such a loss has a verdict, but is no mistake."""
    claimed: bool = False
    """Whether the game was imported, and the player has said that it is theirs."""

    @property
    def is_mine(self) -> bool:
        return self.claimed or not self.imported

    @property
    def is_contest(self) -> bool:
        """Whether it was a daily board or a race, which is not among the games even with help."""
        return self.daily is not None or self.race_ms is not None

    @property
    def is_won_at_once(self) -> bool:
        """Whether the first click won the game, before the clock ran."""
        measures = self.measures
        return measures.result == "won" and measures.time_ms == 0 and measures.bbbv == 1

    @property
    def is_ranked(self) -> bool:
        """Whether the game's time counts among the best times of its kind and its player."""
        return self.measures.result == "won" and not (self.practice or self.is_won_at_once)


@dataclass(frozen=True, slots=True)
class Entry:
    """One game as the history lists it."""

    id: int
    ended_at: int
    """When the game ended, in seconds since 1970."""
    abandoned: bool
    report: Report
    needless_guesses: int | None = None
    """The count of needless guesses, or None if they are not counted yet or cannot be judged."""


def is_helped(record: Record, game: Game) -> bool:
    return game.was_helped or record.advantage is Advantage.HELP


def is_practice(record: Record, game: Game) -> bool:
    survived_mine = game.hits > 0 and not record.rules.mines_are_fatal
    return record.was_known or is_helped(record, game) or survived_mine


def unjudged_report(record: Record, game: Game) -> Report:
    """Make a report without a verdict, which needs no solver. `game` is the record, replayed."""
    measures = measure(record, game)
    return Report(
        record.kind,
        record.difficulty.name,
        measures,
        is_practice(record, game),
        restart=_is_restart(record, measures),
        imported=record.origin is Origin.IMPORT,
        player=record.player or None,
        played_at=record.played_at,
        grade=None if record.no_guess == record.kind.no_guess else record.no_guess,
        helped=is_helped(record, game),
        daily=record.daily,
        race_ms=record.rival.time_ms if record.rival else None,
        opening_loss=is_opening_loss(record, game),
    )


def _is_restart(record: Record, measures: Measures) -> bool:
    if measures.result != "unfinished" or record.layout is None:
        return False
    game = Game(record.rules, record.layout)
    for at_ms, move in record.moves:
        game.play(move, at_ms)
        if game.state is not State.READY:
            break
    _, given = bbbv(record.layout, game.visible.cells)
    return (measures.solved_bbbv - given) * _RESTART_PARTS < measures.bbbv


def report_on(record: Record, run: Run = call) -> Report:
    game = replayed(record)
    report = unjudged_report(record, game)
    if game.state is not State.LOST or record.has_shifting_layout:
        return report
    if game.ran_out_of_time:
        return replace(report, verdict=OUT_OF_TIME)
    try:
        loss = _judge_loss(record, run)
    except WorkerLost:
        return replace(report, verdict=VerdictKind.UNKNOWN.value)
    return replace(report, verdict=loss.verdict.kind.value, loss=loss)


def _judge_loss(record: Record, run: Run) -> Loss:
    assert record.layout
    game = Game(replace(record.rules, hide_after_ms=None), record.layout)
    for at_ms, move in record.moves:
        if hits := game.would_hit(move):
            break
        game.play(move, at_ms)
    assert isinstance(move, Open | Chord)
    position, cell = game.visible, game.rules.size.cell(move.x, move.y)
    wrong_flags = guess_kind.wrong_flags_around(position, record.layout, cell)
    return Loss(
        position, hits[0], run(partial(judge_loss.judge, position, move, hits[0], wrong_flags))
    )
