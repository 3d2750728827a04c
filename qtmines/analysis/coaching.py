"""Answers the coach's questions about a position. These functions run in the worker process."""

from dataclasses import dataclass

from qtmines.analysis.grading import advice_within
from qtmines.analysis.guess_kind import wrong_flags_around
from qtmines.analysis.judge_loss import judge
from qtmines.analysis.report import Loss
from qtmines.analysis.walkthrough import Walkthrough, walk_through
from qtmines.engine import masks
from qtmines.engine.layout import Layout
from qtmines.engine.moves import Chord
from qtmines.engine.visible import CLOSED, FLAG, HIDDEN, OPEN, Position
from qtmines.solver.explain import AdviceKind, advise, easiest_step, mask_of
from qtmines.solver.guess import Guess, best_guess
from qtmines.solver.probability import Solution, solve
from qtmines.solver.proving import prove
from qtmines.solver.sealed import sealed_set_of
from qtmines.solver.single_numbers import survey


@dataclass(frozen=True, slots=True)
class Explanation:
    kind: AdviceKind
    walk: Walkthrough | None = None
    guess: Guess | None = None


@dataclass(frozen=True, slots=True)
class Chances:
    solution: Solution
    frontier: bytes
    """The mask of the open numbers and of the cells that touch them."""
    far_cell: int | None
    """One of the covered cells that touch no number. They all have the same chance of a mine."""


def explain(
    position: Position, near: int, told: frozenset[int] | None = frozenset()
) -> Explanation:
    """Explain the easiest next step near a cell, or else advise a guess.

    `told` holds the mines that were explained already. With None, only safe cells are explained.
    """
    with_told = position.snapshot()
    for cell in told or ():
        with_told.cells[cell] = FLAG if position.cells[cell] in CLOSED else position.cells[cell]
    advice = advise(position, near) if told is None else easiest_step(with_told, near)
    if advice.proof:
        return Explanation(advice.kind, walk_through(position, advice.proof))
    if advice.kind is AdviceKind.ONLY_MINES:
        return Explanation(advice.kind)
    return Explanation(advice.kind, guess=best_guess(position, near))


def explain_forced(position: Position, cell: int) -> Explanation:
    """Advise on the forced guess that a move at a cell made: within its sealed set, if any.

    The cell is a number if the move was a chord.
    """
    solution = solve(position)
    tried = position.size.neighbours(cell) if position.cells[cell] in OPEN else [cell]
    for each in tried:
        if sealed := sealed_set_of(position, solution, each):
            return Explanation(AdviceKind.GUESS, guess=advice_within(sealed, solution, each))
    return explain(position, cell, None)


def chances(position: Position) -> Chances:
    size, cells = position.size, position.cells
    frontier = masks.grow(size, masks.where(cells, OPEN.replace(bytes([HIDDEN]), b"")))
    far = masks.both(masks.where(cells, CLOSED), masks.where(frontier, b"\0"))
    return Chances(solve(position), frontier, far.find(1) if 1 in far else None)


def appraise(position: Position) -> tuple[int, Guess]:
    """Return the count of safe cells, and the best cell to open. Raises `Contradiction`."""
    solution = solve(position)
    return len(solution.safe), best_guess(position, 0, solution)


def explain_cell(position: Position, cell: int, is_mine: bool) -> Explanation:
    proof = prove(position, survey(position), mask_of(position, [cell]), cell, is_mine)
    kind = AdviceKind.MINE if is_mine else AdviceKind.SAFE
    return Explanation(kind, walk_through(position, proof))


def explain_chord(
    position: Position, layout: Layout, number: int
) -> tuple[Loss, Walkthrough | None]:
    """Judge a chord that hit a mine, with a proof if the numbers showed a flag to be wrong."""
    cells, around = position.cells, position.size.neighbours(number)
    hit = next(cell for cell in around if layout.mask[cell] and cells[cell] in CLOSED)
    wrong = wrong_flags_around(position, layout, number)
    verdict = judge(position, Chord(*position.size.xy(number)), hit, wrong)
    walk = walk_through(position, verdict.proof) if verdict.proof else None
    return Loss(position, hit, verdict), walk
