"""How long Fair takes to judge a move in the real window, and how long a review takes."""

import time
from collections.abc import Iterator
from random import Random

from PySide6.QtCore import QEventLoop, QObject
from PySide6.QtWidgets import QApplication

from benchmarks.bench import Bench, Row, milliseconds, percentile
from benchmarks.window import FRAME_MS, open_window, settle, wait
from qtmines.analysis.review import review
from qtmines.engine.moves import Open
from qtmines.engine.rules import PRESETS
from qtmines.engine.visible import CLOSED
from qtmines.solver.probability import solve
from qtmines.ui.context import Context
from qtmines.ui.settings import options

_GAMES = 150


def _play(context: Context, seed: int) -> Iterator[tuple[float, float]]:
    """Win an Expert game, guessing at random where nothing is safe.

    For each move that Fair judges, yield the ms until it is played, and until it is painted.
    """
    context.own_game.start(PRESETS["expert"], seed)
    session, random = context.model.session, Random(seed)
    position = session.game.visible
    played_at: list[float] = []
    timing = context.model.dataChanged.connect(lambda: played_at.append(time.perf_counter()))
    while not session.game.is_over:
        solution = solve(position)
        covered = [c for c, symbol in enumerate(position.cells) if symbol in CLOSED]
        guess = random.choice([cell for cell in covered if cell not in solution.mines])
        if not solution.safe:
            wait(20)  # The moves before have been painted by the time that a player guesses.
        for cell in sorted(solution.safe) or [guess]:
            played_at.clear()
            began = time.perf_counter()
            context.model.play(Open(*position.size.xy(cell)))
            if session.waiting:
                while session.waiting:
                    QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
                QApplication.processEvents()
                yield 1000 * (played_at[0] - began), 1000 * (time.perf_counter() - began)
    QObject.disconnect(timing)


def rows(bench: Bench) -> Iterator[Row]:
    context = open_window(bench)
    context.settings[options.MODS] = frozenset({"fair"})
    waits, reviews = list[tuple[float, float]](), list[float]()
    for seed in range(_GAMES):
        waits += _play(context, seed)
        settle(context)
        reviews.append(milliseconds(lambda: review(context.model.session.record)))
    context.window.close()
    answered, painted = map(list, zip(*waits, strict=True))
    work = f"Fair's answer on Expert, 99th percentile of {len(waits)}"
    yield Row(work, percentile(answered, 0.99), "ms", "a frame", FRAME_MS, 1, 0.5)
    yield Row("The same, median", percentile(answered, 0.5), "ms")
    yield Row("The same, until it is painted, 99th percentile", percentile(painted, 0.99), "ms")
    work = f"Review of such a game, the slowest of {_GAMES}"
    yield Row(work, max(reviews), "ms", "the limit", 100, 1, 0.5)
    yield Row("The same, 95th percentile", percentile(reviews, 0.95), "ms")
    yield Row("The same, median", percentile(reviews, 0.5), "ms")
