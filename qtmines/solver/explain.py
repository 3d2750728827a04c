"""What to do next, and why."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto

from qtmines.engine import masks
from qtmines.engine.visible import CLOSED, OPEN, Position
from qtmines.solver.probability import Solution, solve
from qtmines.solver.proof import Proof, Rule
from qtmines.solver.proving import prove
from qtmines.solver.survey import survey

_SAME_RISK = 1e-12


class AdviceKind(Enum):
    SAFE = auto()
    MINE = auto()
    """The easiest step is a mine that has no flag."""
    WRONG_FLAG = auto()
    ONLY_MINES = auto()
    """Every covered cell that is left is a mine."""
    GUESS = auto()
    UNKNOWN = auto()
    """No safe cell was found within the budget."""


@dataclass(frozen=True, slots=True)
class Advice:
    kind: AdviceKind
    cell: int | None = None
    """The safe cell, the mine, the wrong flag, or the safest guess."""
    proof: Proof | None = None
    risk: float | None = None
    """Of a guess."""
    exact: bool = True


def advise(position: Position, near: int) -> Advice:
    """The simplest way on, close to the cell `near`. Raises `Contradiction`."""
    seen = survey(position)
    flags = masks.where(position.cells, b"F")
    safe = seen.safe
    # Most of the time single numbers give a move and bear out every flag, with no counting.
    if 1 not in safe or 1 in masks.both(flags, seen.unknown):
        solution = solve(position, seen)
        if not solution.safe:
            return _without_a_safe_cell(position, solution, near)
        safe = mask_of(position, solution.safe)
    wrong = masks.both(safe, flags)
    kind, goals = (AdviceKind.WRONG_FLAG, wrong) if 1 in wrong else (AdviceKind.SAFE, safe)
    proof = prove(position, seen, goals, near, is_mine=False)
    return Advice(kind, proof.cell, proof)


def easiest_step(position: Position, near: int) -> Advice:
    """Like `advise`, but a mine without a flag comes first where that is the easier step."""
    seen, safe = survey(position), advise(position, near)
    if safe.kind in (AdviceKind.WRONG_FLAG, AdviceKind.ONLY_MINES):
        return safe
    unflagged = masks.where(position.cells, CLOSED)
    mines = masks.both(seen.mines, unflagged)
    if 1 not in mines and not (safe.proof and _effort(safe.proof)[0] == Rule.ONE.value):
        mines = masks.both(mask_of(position, solve(position, seen).mines), unflagged)
    if 1 not in mines:
        return safe
    proof = prove(position, seen, mines, near, is_mine=True)
    if safe.proof and _effort(safe.proof) <= _effort(proof):
        return safe
    return Advice(AdviceKind.MINE, proof.cell, proof)


def _effort(proof: Proof) -> tuple[int, int]:
    told = [step for step in proof.steps if not step.established]
    return max(step.rule.value for step in told), sum(len(step.clues) for step in told)


def _without_a_safe_cell(position: Position, solution: Solution, near: int) -> Advice:
    if position.mines == position.size.cells - masks.where(position.cells, OPEN).count(1):
        return Advice(AdviceKind.ONLY_MINES)
    if not solution.exact:
        return Advice(AdviceKind.UNKNOWN, exact=False)
    cell = safest(position, solution, near)
    return Advice(AdviceKind.GUESS, cell, risk=solution.chances[cell])


def safest(position: Position, solution: Solution, near: int) -> int:
    """Of the cells with the lowest risk, the nearest, and one without a flag if possible."""
    limit = min(chance for chance in solution.chances if chance >= 0) + _SAME_RISK
    best = without_flags(position, bytes(chance <= limit for chance in solution.chances))
    cell = masks.nearest(position.size, best, *position.size.xy(near))
    assert cell is not None
    return cell


def without_flags(position: Position, mask: bytes) -> bytes:
    """The cells of the mask that have no flag, or all of them if each has one."""
    unflagged = masks.both(mask, masks.where(position.cells, CLOSED))
    return unflagged if 1 in unflagged else mask


def mask_of(position: Position, cells: Iterable[int]) -> bytes:
    mask = bytearray(position.size.cells)
    for cell in cells:
        mask[cell] = 1
    return bytes(mask)
