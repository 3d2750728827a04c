"""The review of a 1000×1000 game with some 300 guesses."""

import time
from collections.abc import Iterator
from itertools import accumulate, cycle
from random import Random

from benchmarks.bench import Bench, Row
from qtmines.analysis.moments import MomentKind
from qtmines.analysis.review import review
from qtmines.engine import masks
from qtmines.engine.grid import Size
from qtmines.engine.moves import Open
from qtmines.engine.rules import Difficulty, Rules
from qtmines.engine.visible import CLOSED
from qtmines.play.record import Record
from qtmines.play.session import Session
from qtmines.solver.probability import solve

_SIZE, _MOVES = Size(1000, 1000), 312
_MUST_S, _AIM_S = 10, 3


def _begin(mines: int) -> Session:
    """Open the first cell of a game in which every fifth move follows a long pause."""
    gaps = cycle((100, 100, 100, 100, 2000))
    record = Record(Difficulty(_SIZE, mines), Rules(_SIZE, mines))
    session = Session(record, accumulate(gaps).__next__, 1)
    session.play(Open(10, 10))
    return session


def _guess(session: Session) -> None:
    """Open cells at random that happen to be safe. A few are proved so by earlier ones."""
    game = session.game
    assert game.layout
    covered, safe = masks.where(game.visible.cells, CLOSED), masks.where(game.layout.mask, b"\0")
    lucky = sorted(set(masks.members(masks.both(covered, safe))) - solve(game.visible).safe)
    for cell in Random(1).sample(lucky, len(lucky)):
        if len(session.record.moves) <= _MOVES and game.visible.cells[cell] in CLOSED:
            session.play(Open(*_SIZE.xy(cell)))


def rows(bench: Bench) -> Iterator[Row]:
    for name, mines in (("with 20% mines", 200_000), ("after a flood, with 7% mines", 70_000)):
        _guess(session := _begin(mines))
        began = time.perf_counter()
        moments = review(session.record).moments
        seconds = time.perf_counter() - began
        guesses = sum(each.kind is not MomentKind.PAUSE for each in moments)
        work = f"Review of 1000×1000 with {guesses} guesses, {name}"
        yield Row(work, seconds, "s", "the limit", _MUST_S, 1, _AIM_S / _MUST_S)
