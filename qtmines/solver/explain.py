"""Finds the easiest next move in a position, with its proof."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto

from qtmines.engine import masks
from qtmines.engine.layout import Layout
from qtmines.engine.visible import CLOSED, OPEN, Position
from qtmines.solver.probability import Solution, solve
from qtmines.solver.proof import Proof, Rule
from qtmines.solver.proving import prove
from qtmines.solver.single_numbers import survey


class AdviceKind(Enum):
    SAFE = auto()
    MINE = auto()
    """The easiest step is to flag a mine that has no flag yet."""
    WRONG_FLAG = auto()
    ONLY_MINES = auto()
    """Every covered cell that is left is a mine."""
    GUESS = auto()
    UNKNOWN = auto()
    """No safe cell was found within the solver's budget, but there may be one."""


@dataclass(frozen=True, slots=True)
class Advice:
    kind: AdviceKind
    proof: Proof | None = None


def advise(position: Position, near: int) -> Advice:
    """Prove a safe cell near `near`, or say why there is none. Raises `Contradiction`."""
    seen = survey(position)
    flags = masks.where(position.cells, b"F")
    safe = seen.safe
    # Most of the time single numbers give a move and bear out every flag, with no counting.
    if 1 not in safe or 1 in masks.both(flags, seen.unknown):
        solution = solve(position, seen)
        if not solution.safe:
            return _without_a_safe_cell(position, solution)
        safe = mask_of(position, solution.safe)
    wrong = masks.both(safe, flags)
    kind, goals = (AdviceKind.WRONG_FLAG, wrong) if 1 in wrong else (AdviceKind.SAFE, safe)
    proof = prove(position, seen, goals, near, is_mine=False)
    return Advice(kind, proof)


def easiest_step(position: Position, near: int) -> Advice:
    """Advise as `advise` does, but prove an unflagged mine instead where that is easier."""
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
    return Advice(AdviceKind.MINE, proof)


def _effort(proof: Proof) -> tuple[int, int]:
    told = [step for step in proof.steps if not step.established]
    return max(step.rule.value for step in told), sum(len(step.clues) for step in told)


def _without_a_safe_cell(position: Position, solution: Solution) -> Advice:
    if position.mines == position.size.cells - masks.where(position.cells, OPEN).count(1):
        return Advice(AdviceKind.ONLY_MINES)
    return Advice(AdviceKind.GUESS if solution.exact else AdviceKind.UNKNOWN)


def without_flags(position: Position, mask: bytes) -> bytes:
    """Return the mask without its flagged cells, or unchanged if all of them have flags."""
    unflagged = masks.both(mask, masks.where(position.cells, CLOSED))
    return unflagged if 1 in unflagged else mask


def mask_of(position: Position, cells: Iterable[int]) -> bytes:
    return Layout.of(position.size, cells).mask
