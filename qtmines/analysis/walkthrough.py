"""Turns the solver's proof into deductions that a player can step through one at a time."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from qtmines.analysis.deductions import Deduction, Idea, Known, NumberReader
from qtmines.analysis.patterns import Pattern, pattern_of
from qtmines.analysis.refutation import refute
from qtmines.engine import masks
from qtmines.engine.visible import FLAG, OPEN, Position
from qtmines.solver.proof import Proof, Rule, Step
from qtmines.solver.single_numbers import survey

_MOST_CLUES = 200
_MOST_ELSEWHERE = 1000


@dataclass(frozen=True, slots=True)
class Walkthrough:
    cell: int
    is_mine: bool
    deductions: tuple[Deduction, ...]
    """The steps to show, in order. The last one settles the cell."""
    pattern: Pattern


def walk_through(position: Position, proof: Proof) -> Walkthrough:
    """Break a proof into small deductions. That can take a while, so call it in the worker."""
    numbers, seen = NumberReader(position), survey(position)
    # A flagged mine that a single number proves needs no explanation.
    given = masks.both(seen.mines, masks.where(position.cells, b"FX"))
    known: Known = dict.fromkeys(masks.members(given), True)
    untold = {
        cell: is_mine
        for step in proof.steps
        if step.established
        for cells, is_mine in ((step.safe, False), (step.mines, True))
        for cell in cells
    }
    known.pop(proof.cell, None)
    known |= untold
    deductions = []
    if any(position.cells[cell] != FLAG or not is_mine for cell, is_mine in untold.items()):
        deductions.append(Deduction(Idea.SETTLED, known, found=untold))
    for step in proof.steps:
        if not step.established and (told := _deductions(numbers, known, step)):
            deductions += told
            known = {**told[-1].known, **told[-1].found}
    is_mine = proof.cell in proof.steps[-1].mines
    while proof.cell not in deductions[-1].found:  # An earlier step has already settled the cell.
        deductions.pop()
    deductions[-1] = _with_all_elsewhere(numbers, deductions[-1], is_mine)
    pattern = pattern_of(position, proof, seen)
    if pattern.is_reduced and not any(
        _reads_as(numbers, each.known, pattern) for each in deductions
    ):
        pattern = Pattern(pattern.name)
    return Walkthrough(proof.cell, is_mine, tuple(deductions), pattern)


def _with_all_elsewhere(numbers: NumberReader, deduction: Deduction, is_mine: bool) -> Deduction:
    """Extend a deduction from the count of mines to every cell that it settles."""
    if deduction.idea not in (Idea.NONE_ELSEWHERE, Idea.ALL_ELSEWHERE):
        return deduction
    taken = set(deduction.known).union(*deduction.areas.values())
    if numbers.closed - len(taken) > _MOST_ELSEWHERE:
        return deduction
    cells = enumerate(numbers.position.cells)
    rest = {cell: is_mine for cell, symbol in cells if symbol not in OPEN and cell not in taken}
    return replace(deduction, found={**deduction.found, **rest})


def _reads_as(numbers: NumberReader, known: Mapping[int, bool], pattern: Pattern) -> bool:
    """Return whether a pattern's numbers, less their known mines, spell the pattern's name."""
    return "-".join(str(numbers.need(known, clue)) for clue in pattern.clues) == pattern.name


def _deductions(numbers: NumberReader, known: Known, step: Step) -> list[Deduction]:
    wanted = [cell for cell in step.safe + step.mines if cell not in known]
    if not wanted:
        return []
    is_mine = wanted[0] in step.mines
    if len(step.clues) > _MOST_CLUES:
        return refute(numbers, known, (), False, wanted[0], is_mine)
    for clue in step.clues:
        deductions = numbers.by_one(known, clue)
        if deductions and all(cell in deductions[-1].found for cell in wanted):
            return deductions
    if step.rule is Rule.TWO and (
        deductions := numbers.by_two(known, step.clues[0], step.clues[1], is_mine)
    ):
        return deductions
    uses_total = step.rule is Rule.TOTAL
    if uses_total and (deductions := numbers.by_total(known, step.clues, wanted[0], is_mine)):
        return deductions
    deductions = [Deduction(Idea.LEFT, known, count=numbers.left(known))] if uses_total else []
    for cell in wanted:
        deductions += refute(numbers, known, step.clues, uses_total, cell, cell in step.mines)
        known = known | {cell: cell in step.mines}
    return deductions
