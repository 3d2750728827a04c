"""From the log of a game to its report: its measures, and the verdict on a loss."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from operator import call

from qtmines.engine.game import Game, State
from qtmines.engine.moves import Chord, Open
from qtmines.engine.visible import FLAG
from qtmines.formats.report import Loss, Report
from qtmines.play.metrics import is_practice, measure
from qtmines.play.record import Record
from qtmines.play.session import replayed
from qtmines.solver.review import Verdict, VerdictKind, judge
from qtmines.solver.worker import WorkerLost

OUT_OF_TIME = "out_of_time"
Run = Callable[[Callable[[], Verdict]], Verdict]
"""Runs the solver: in this process, or in its own."""


def report_on(record: Record, run: Run = call) -> Report:
    game = replayed(record)
    measures, practice = measure(record, game), is_practice(record, game)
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
