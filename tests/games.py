"""Short games, as records or added to a history."""

import uuid

from qtmines.analysis.report import report_on
from qtmines.engine.moves import Flag, Hint, Open
from qtmines.engine.rules import Difficulty, Rules
from qtmines.play.record import Record, TimedMove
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
