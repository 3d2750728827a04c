"""The `generate` command, which makes boards."""

import argparse
import json
import re
import secrets
from collections.abc import Iterator
from random import Random

from qtmines.analysis.bbbv import bbbv
from qtmines.engine import masks
from qtmines.engine.grid import Size
from qtmines.engine.layout import Layout, lay_mines, protected_cells
from qtmines.engine.rules import Logic, Rules
from qtmines.formats import values
from qtmines.formats.game_log import Json
from qtmines.formats.problem import Problem, excerpt
from qtmines.formats.text_board import write_layout
from qtmines.solver import generate as no_guess
from qtmines.solver.generate import MAX_CELLS, Obstacle, Unmet

_MAX_COUNT = 1_000_000
_SEEDS = 2**53
"""The limit for seeds that we choose, so that any JSON reader keeps them exact."""


def generate(flags: argparse.Namespace) -> Iterator[str]:
    """make boards, at random or free of guesses"""
    size = values.parse_size(flags.size)
    rules = Rules(size, values.check_mines(size, values.parse_whole("--mines", flags.mines)))
    first = _parse_start(size, flags.start)
    count = values.parse_between("--count", flags.count, 1, _MAX_COUNT)
    asked = None if flags.logic is None else values.parse_choice("--logic", flags.logic, Logic)
    for seed in _seeds(values.parse_flag("--seed", flags.seed, 0, values.MAX_SEED), count):
        logic = None
        if flags.no_guess or asked:
            made = _without_guess(rules, first, seed, Logic(asked) if asked else None)
            layout, logic = made.layout, made.logic
        else:
            layout = lay_mines(size, rules.mines, protected_cells(rules, first), Random(seed))
        board = layout, first, seed, logic
        yield json.dumps(board_json(*board)) if flags.json else board_text(*board)


def _parse_start(size: Size, text: str | None) -> int:
    if text is None:
        return size.cell(size.width // 2, size.height // 2)
    place = re.fullmatch(r"\s*(-?\d{1,30})\s*,\s*(-?\d{1,30})\s*", text)
    if place is None or not size.contains(int(place[1]), int(place[2])):
        raise Problem(
            "--start must be a cell from 0,0 to {x},{y}, not “{text}”.",
            x=size.width - 1,
            y=size.height - 1,
            text=excerpt(text),
        )
    return size.cell(int(place[1]), int(place[2]))


def _seeds(given: int | None, count: int) -> Iterator[int]:
    """Yield a seed for each board. Later ones are random, so that seeds 1 and 2 share no boards."""
    seed = secrets.randbelow(_SEEDS) if given is None else given
    random = Random(seed)
    for _ in range(count):
        yield seed
        seed = int(random.random() * _SEEDS)


def _without_guess(rules: Rules, first: int, seed: int, logic: Logic | None) -> no_guess.Generated:
    size = rules.size
    try:
        return no_guess.generate(size, rules.mines, first, seed, logic)
    except Unmet as unmet:
        board = f"{size.width}x{size.height}/{rules.mines}"
        cause = {
            Obstacle.TOO_LARGE: f"{board} is too large for no-guess, which has a limit of "
            f"{MAX_CELLS} cells. Try a smaller --size",
            Obstacle.TOO_DENSE: f"{board} is too dense for a no-guess board with an opening. Try "
            + (f"--mines {unmet.fewer_mines}" if unmet.fewer_mines else "another --size"),
            Obstacle.GRADE: f"No {board} board was found that takes {logic} logic. Try "
            + (f"--mines {unmet.fewer_mines}" if unmet.fewer_mines else "another --logic"),
        }[unmet.reason]
        raise Problem("{cause}, or a random board.", cause=cause) from None


def board_json(layout: Layout, first: int, seed: int, logic: Logic | None) -> Json:
    size = layout.size
    mines = [size.xy(cell) for cell in masks.members(layout.mask)]
    board = {"width": size.width, "height": size.height, "mines": mines, "start": size.xy(first)}
    return board | {"bbbv": bbbv(layout)[0], "logic": logic, "seed": seed}


def board_text(layout: Layout, first: int, seed: int, logic: Logic | None) -> str:
    size = layout.size
    x, y = size.xy(first)
    kind = f"no-guess, {logic} logic" if logic else "random"
    return (
        f"# {size.width}x{size.height}/{layout.mines}, {kind}, 3BV {bbbv(layout)[0]}, seed {seed}\n"
        f"# Start at {x},{y} (row {y + 1}, column {x + 1})\n{write_layout(layout)}"
    )
