"""What is said about a game once it is over, to people and to programs."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from operator import call

from qtmines.engine.game import Game, State
from qtmines.engine.mods import ordered
from qtmines.engine.moves import Chord, Consult, Hint, Open
from qtmines.engine.visible import FLAG, Position
from qtmines.formats.game_log import Json
from qtmines.play.metrics import Measures, measure
from qtmines.play.record import Kind, Origin, Record
from qtmines.play.session import replayed
from qtmines.solver.review import Verdict, VerdictKind, judge
from qtmines.solver.worker import WorkerLost

OUT_OF_TIME = "out_of_time"
Run = Callable[[Callable[[], Verdict]], Verdict]
"""Runs the solver: in this process, or in its own."""


@dataclass(frozen=True, slots=True)
class Loss:
    position: Position
    """Just before the fatal move, with every number shown."""
    hit: int
    verdict: Verdict

    def as_json(self) -> Json:
        verdict, xy = self.verdict, self.position.size.xy
        return {
            "hit": xy(self.hit),
            "cell": None if verdict.cell is None else xy(verdict.cell),
            "clues": [xy(clue) for clue in sorted(verdict.proof.clues)] if verdict.proof else [],
            "risk": verdict.risk,
            "lowest_risk": verdict.lowest_risk,
        }


@dataclass(frozen=True, slots=True)
class Report:
    kind: Kind
    name: str
    measures: Measures
    practice: bool
    """It sets no best time, and changes no win rate or streak."""
    flagless: bool
    verdict: str | None = None
    loss: Loss | None = field(default=None, compare=False)
    """The reasons for the verdict, which the history does not keep."""

    def as_json(self) -> Json:
        size, measures = self.kind.rules.size, self.measures
        return {
            "width": size.width,
            "height": size.height,
            "mines": self.kind.rules.mines,
            "result": measures.result,
            "time_ms": measures.time_ms,
            "bbbv": measures.bbbv,
            "solved_bbbv": measures.solved_bbbv,
            "clicks": measures.clicks,
            "verdict": self.verdict,
            "loss": self.loss and self.loss.as_json(),
            "no_guess": self.kind.no_guess,
        }


@dataclass(frozen=True, slots=True)
class Entry:
    """A game of the history."""

    id: int
    ended_at: int
    """In seconds since 1970."""
    abandoned: bool
    report: Report

    def as_json(self) -> Json:
        return self.report.as_json() | {
            "practice": self.report.practice,
            "abandoned": self.abandoned,
            "ended_at": self.ended_at,
            "name": self.report.name,
            "mods": ordered(self.report.kind.mods),
        }


def report_on(record: Record, run: Run = call) -> Report:
    game = replayed(record)
    was_helped = any(isinstance(move, Hint | Consult) for _, move in record.moves)
    survived_mine = game.hits > 0 and not record.rules.mines_are_fatal
    practice = record.origin is not Origin.RANDOM or was_helped or survived_mine
    measures = measure(record, game)
    report = Report(record.kind, record.difficulty.name, measures, practice, not game.has_flagged)
    if game.state is not State.LOST:
        return report
    if game.ran_out_of_time:
        return replace(report, verdict=OUT_OF_TIME)
    try:
        loss = _review(record, run)
    except WorkerLost:
        return replace(report, verdict=VerdictKind.UNKNOWN.value)
    return replace(report, verdict=loss.verdict.kind.value, loss=loss)


def _review(record: Record, run: Run) -> Loss:
    assert record.layout
    game = Game(replace(record.rules, hide_after_ms=None), record.layout)
    for at_ms, move in record.moves:
        if hits := game.would_hit(move):
            break
        game.play(move, at_ms)
    assert isinstance(move, Open | Chord)
    position, mines = game.visible, record.layout.mask
    around = position.size.neighbours(position.size.cell(move.x, move.y))
    wrong_flags = [cell for cell in around if position.cells[cell] == FLAG and not mines[cell]]
    return Loss(position, hits[0], run(partial(judge, position, move, hits[0], wrong_flags)))
