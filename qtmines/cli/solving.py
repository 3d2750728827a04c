"""The command that solves positions."""

import argparse
import json
from collections.abc import Iterator

from qtmines.cli.advising import advice_keys, advice_lines, listed
from qtmines.cli.reading import read
from qtmines.engine.grid import Size
from qtmines.engine.visible import OPEN, Position
from qtmines.formats.files import decode
from qtmines.formats.opening import whole_position
from qtmines.formats.problem import Problem
from qtmines.solver import probability
from qtmines.solver.probability import Contradiction, Solution


def solve(flags: argparse.Namespace) -> Iterator[str]:
    """find the certain cells of positions, and the chance of a mine in the others"""
    for name in flags.positions:
        position, solution = read(name, lambda data, _: _solved(whole_position(decode(data))))
        if flags.json:
            more = advice_keys(position, solution) if flags.best else {}
            yield _as_json(position, solution, more)
        else:
            yield f"{name}:"
            yield from _describe(position, solution)
            if flags.best:
                yield from advice_lines(position, solution)


def _solved(position: Position) -> tuple[Position, Solution]:
    try:
        return position, probability.solve(position)
    except Contradiction as contradiction:
        if contradiction.cell is None:
            raise Problem(
                "No layout fits both this position and its total of mines, {mines}.",
                mines=position.mines,
            ) from None
        raise Problem(
            "The {number} at {place} contradicts the cells around it.",
            number=chr(position.cells[contradiction.cell]),
            place=_place(position.size, contradiction.cell),
        ) from None


def _as_json(position: Position, solution: Solution, more: dict[str, object]) -> str:
    size = position.size
    return json.dumps(
        {
            "safe": [size.xy(cell) for cell in sorted(solution.safe)],
            "mines": [size.xy(cell) for cell in sorted(solution.mines)],
            "probabilities": [
                [None if position.cells[cell] in OPEN else solution.chances[cell] for cell in row]
                for row in _rows(size)
            ],
            "exact": solution.exact,
            **more,
        }
    )


def _describe(position: Position, solution: Solution) -> Iterator[str]:
    size, safe, mines = position.size, solution.safe, solution.mines

    def shown(cell: int) -> str:
        if position.cells[cell] in OPEN:
            return chr(position.cells[cell])
        if cell in safe or cell in mines:
            return "safe" if cell in safe else "*"
        # Rounding must not make a cell look certain.
        percent = min(max(round(100 * solution.chances[cell]), 1), 99)
        return f"{'' if solution.exact else '~'}{percent}%"

    for row in _rows(size):
        yield " ".join(f"{shown(cell):>4}" for cell in row)
    yield f"Safe (x,y): {listed(size, safe)}"
    yield f"Mines (x,y): {listed(size, mines)}"
    if not solution.exact:
        yield "Inexact: the position is too tangled. More may be certain, and ~ marks an estimate."


def _rows(size: Size) -> Iterator[range]:
    return (range(start, start + size.width) for start in range(0, size.cells, size.width))


def _place(size: Size, cell: int) -> str:
    x, y = size.xy(cell)
    return f"{x},{y} (row {y + 1}, column {x + 1})"
