"""Short games, as records or added to a history."""

import uuid
from dataclasses import replace
from itertools import islice
from random import Random

from qtmines.analysis.report import report_on
from qtmines.engine.layout import lay_mines
from qtmines.engine.moves import Flag, Hint, Open
from qtmines.engine.rules import Difficulty, Rules
from qtmines.engine.visible import COVERED
from qtmines.play.record import Record, TimedMove
from qtmines.play.session import Session
from tests.boards import layout_from

_LAYOUT = layout_from("*..*")
_ENDINGS = {
    "won": [Open(2, 0)],
    "lost": [Open(0, 0)],
    "abandoned": [],
    "hinted": [Hint(0, 0), Open(2, 0)],
    "flagged": [Flag(0, 0), Open(2, 0)],
}


def add_game(history, how, time_ms, name=""):
    moves = [TimedMove(0, Open(1, 0)), *(TimedMove(time_ms, move) for move in _ENDINGS[how])]
    size = _LAYOUT.size
    record = Record(
        Difficulty(size, 2, name), Rules(size, 2), layout=_LAYOUT, moves=moves, elapsed_ms=time_ms
    )
    history.add(uuid.uuid4().hex, 1_800_000_000, record, report_on(record))


def cleared(record, gap_ms=1000, clicks=None):
    """Play an empty record from its first cell, and then along the rows, at an even speed."""
    now = 0
    session = Session(record, lambda: now)
    size, cells = record.rules.size, session.game.visible.cells
    safe = [cell for cell, is_mine in enumerate(record.layout.mask) if not is_mine]
    covered = (cell for cell in [record.start, *safe] if cells[cell] == COVERED)
    for cell in islice(covered, clicks):
        session.play(Open(*size.xy(cell)))
        now += gap_ms
    return record


def won_game(difficulty, seed=1, gap_ms=1000, clicks=None, **fields):
    """A game on a random board, which `cleared` has played."""
    size, mines = difficulty.size, difficulty.mines
    layout = lay_mines(size, mines, [0], Random(seed))
    record = Record(difficulty, Rules(size, mines), layout=layout, start=0)
    return cleared(replace(record, **fields), gap_ms, clicks)


def scripted(drawing, *moves, **rules):
    layout = layout_from(drawing)
    timed = [TimedMove(ms, move) for ms, move in moves]
    return Record(
        Difficulty(layout.size, layout.mines),
        Rules(layout.size, layout.mines, **rules),
        layout=layout,
        moves=timed,
        elapsed_ms=timed[-1].at_ms,
    )
