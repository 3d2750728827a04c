"""Makes the daily board of a date.

A date keeps its board for ever. The board is the one that the no-guess generator makes from the
date as a seed, so a generator that lays other mines for a seed must leave this module the old one.
`tests/training/test_daily_board.py` holds digests of the boards.
"""

from datetime import date
from typing import NamedTuple

from qtmines.engine.daily import plan_of
from qtmines.engine.layout import Layout
from qtmines.engine.rules import Logic, Rules
from qtmines.play.record import Daily, Origin, Record
from qtmines.solver.generate import generate


class DailyBoard(NamedTuple):
    layout: Layout
    start: int
    seed: int
    logic: Logic


def daily_board(day: date) -> DailyBoard:
    difficulty, logic = plan_of(day)
    size, seed = difficulty.size, int(f"{day:%Y%m%d}")
    middle = size.cell(size.width // 2, size.height // 2)
    made = generate(size, difficulty.mines, middle, seed, logic)
    return DailyBoard(made.layout, middle, seed, made.logic)


def daily_record(day: date) -> Record:
    """Make the empty log of a try at a date's board, which takes no mods."""
    board, difficulty = daily_board(day), plan_of(day).difficulty
    return Record(
        difficulty,
        Rules(difficulty.size, difficulty.mines),
        layout=board.layout,
        start=board.start,
        origin=Origin.SEED,
        no_guess=board.logic.value,
        daily=Daily(day),
    )
