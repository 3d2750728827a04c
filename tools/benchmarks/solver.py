"""No-guess boards against Tatham's Mines, and probabilities against ms-toollib."""

import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from statistics import mean

import ms_toollib

from benchmarks.bench import Bench, Row, milliseconds
from qtmines.engine import masks
from qtmines.engine.game import Game
from qtmines.engine.moves import Open
from qtmines.engine.rules import PRESETS, Rules
from qtmines.engine.visible import CLOSED, Position
from qtmines.solver.probability import solve

_COVERED_IN_TOOLLIB = 10


def _per_board(count: int, *command: str) -> float:
    run = partial(subprocess.run, command, stdout=subprocess.DEVNULL, check=True)
    return milliseconds(run) / count


def _stuck_positions(seed: int) -> Iterator[Position]:
    """Play by logic. Wherever it runs out, yield the position and guess right."""
    size = PRESETS["expert"].size
    game = Game(Rules(size, PRESETS["expert"].mines), seed=seed)
    game.play(Open(15, 8))
    assert game.layout
    while not game.is_over:
        safe = sorted(solve(game.visible).safe)
        if not safe:
            yield game.visible.snapshot()
            covered = masks.where(game.visible.cells, CLOSED)
            safe = [masks.both(covered, masks.where(game.layout.mask, b"\0")).index(1)]
        for cell in safe:
            game.play(Open(*size.xy(cell)))


def rows(bench: Bench) -> Iterator[Row]:
    for size, mines, count in (("30x16", 99, 1000), ("30x16", 170, 100), ("100x100", 2000, 40)):
        board = ("--size", size, "--mines", str(mines), "--count", str(count))
        generate = (sys.executable, "-m", "qtmines.cli", "generate", "--no-guess", "--seed", "1")
        ours = _per_board(count, *generate, *board)
        theirs = _per_board(count, "sgt-mines", "--generate", str(count), f"{size}n{mines}#1")
        work = f"A no-guess board, {size.replace('x', '×')}/{mines}"
        yield Row(work, ours, "ms", "Tatham's Mines", theirs, 4, 1)

    times = []
    for position in (position for seed in range(100) for position in _stuck_positions(seed)):
        board_rows = [
            [_COVERED_IN_TOOLLIB if symbol == "." else int(symbol) for symbol in row]
            for row in position.rows()
        ]
        toollib = partial(ms_toollib.cal_probability_onboard, board_rows, position.mines)
        times.append((milliseconds(partial(solve, position)), milliseconds(toollib)))
    ours, theirs = map(mean, zip(*times, strict=True))
    work = f"Probabilities, mean of {len(times)} stuck Expert positions"
    yield Row(work, ours, "ms", "ms-toollib", theirs, 2, 1)
