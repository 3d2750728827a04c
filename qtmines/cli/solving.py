"""The `solve` command, which finds a position's safe cells, mines and best guess."""

import argparse
import json
from collections.abc import Iterable, Iterator

from qtmines.cli.reading import read
from qtmines.engine.grid import MAX_SIDE, Size
from qtmines.engine.visible import OPEN, Position
from qtmines.formats.opening import whole_position
from qtmines.formats.problem import Problem
from qtmines.formats.text import decode
from qtmines.formats.values import parse_flag
from qtmines.solver import probability
from qtmines.solver.guess import Reason, best_guess
from qtmines.solver.probability import Contradiction, Solution

_WHY = {
    Reason.SAFE: "It is safe.",
    Reason.UNAVOIDABLE: "No number can ever tell it from its twin, so guess now.",
    Reason.SEALED: "It is the best of a sealed set, which nothing outside can settle.",
    Reason.ALL_ALIKE: "No cell can tell anything, so any is as good.",
    Reason.WINS_MOST: "No cell wins more often.",
    Reason.SAFEST: "No cell is safer.",
    Reason.SETTLES_MORE: "It is riskier than the safest, but leaves better chances later.",
    Reason.TANGLED: "It looks the safest. The position is too large or tangled to look ahead.",
}


def solve(flags: argparse.Namespace) -> Iterator[str]:
    """find the certain cells of positions, and the chance of a mine in the others"""
    mines = parse_flag("--mines", flags.mines, 1, MAX_SIDE**2 - 1)

    def solved(data: bytes, _: str) -> tuple[Position, Solution]:
        return _solved(whole_position(decode(data), mines))

    for name in flags.positions:
        position, solution = read(name, solved)
        if flags.json:
            advice = _advice_keys(position, solution) if flags.best else {}
            yield json.dumps(_solution_keys(position, solution) | advice)
        else:
            yield f"{name}:"
            yield from _describe(position, solution)
            if flags.best:
                yield from _advice_lines(position, solution)


def _solved(position: Position) -> tuple[Position, Solution]:
    try:
        return position, probability.solve(position)
    except Contradiction as contradiction:
        if contradiction.cell is None:
            raise Problem(
                "No layout fits both this position and its total of mines, {mines}.",
                mines=position.mines,
            ) from None
        x, y = position.size.xy(contradiction.cell)
        raise Problem(
            "The {number} at {place} contradicts the cells around it.",
            number=chr(position.cells[contradiction.cell]),
            place=f"{x},{y} (row {y + 1}, column {x + 1})",
        ) from None


def _solution_keys(position: Position, solution: Solution) -> dict[str, object]:
    size = position.size
    return {
        "safe": [size.xy(cell) for cell in sorted(solution.safe)],
        "mines": [size.xy(cell) for cell in sorted(solution.mines)],
        "probabilities": [
            [None if position.cells[cell] in OPEN else solution.chances[cell] for cell in row]
            for row in _rows(size)
        ],
        "exact": solution.exact,
    }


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
    yield f"Safe (x,y): {_listed(size, safe)}"
    yield f"Mines (x,y): {_listed(size, mines)}"
    if not solution.exact:
        yield "Inexact: the position is too tangled. More may be certain, and ~ marks an estimate."


def _advice_keys(position: Position, solution: Solution) -> dict[str, object]:
    guess, xy = best_guess(position, solution=solution), position.size.xy
    return {
        "best": None if guess.cell is None else xy(guess.cell),
        "win_chance": guess.win_chance,
        "dead": [xy(cell) for cell in sorted(guess.dead)],
        "unavoidable": [[xy(cell) for cell in pair] for pair in guess.unavoidable],
        "sealed": [[xy(cell) for cell in cells] for cells in guess.sealed],
    }


def _advice_lines(position: Position, solution: Solution) -> Iterator[str]:
    guess, size = best_guess(position, solution=solution), position.size
    if guess.cell is None or guess.safest is None:
        yield "Open (x,y): none. Only mines are left."
        return
    yield f"Open (x,y): {_listed(size, [guess.cell])}. {_WHY[guess.reason]}"
    if guess.safest != guess.cell:
        yield f"Safest (x,y): {_listed(size, [guess.safest])}"
    if guess.win_chance is not None:
        yield f"Chance of winning with perfect play: {100 * guess.win_chance:.3g}%"
    yield f"Dead (x,y): {_listed(size, guess.dead)}"
    pairs = "; ".join(_listed(size, pair) for pair in guess.unavoidable)
    yield f"Unavoidable 50/50s (x,y): {pairs or 'none'}"
    sealed = "; ".join(_listed(size, cells) for cells in guess.sealed)
    yield f"Sealed sets (x,y): {sealed or 'none'}"


def _listed(size: Size, cells: Iterable[int]) -> str:
    return " ".join("{},{}".format(*size.xy(cell)) for cell in sorted(cells)) or "none"


def _rows(size: Size) -> Iterator[range]:
    return (range(start, start + size.width) for start in range(0, size.cells, size.width))
