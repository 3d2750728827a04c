"""A proof as frames to step through, with one idea in each."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from qtmines.analysis.frames import Frame, Idea, Known, Numbers
from qtmines.analysis.patterns import Pattern, pattern_of
from qtmines.analysis.refutation import refute
from qtmines.engine import masks
from qtmines.engine.visible import FLAG, OPEN, Position
from qtmines.solver.proof import Proof, Rule, Step
from qtmines.solver.survey import survey

_MOST_CLUES = 200
_MOST_ELSEWHERE = 1000


@dataclass(frozen=True, slots=True)
class Walkthrough:
    cell: int
    is_mine: bool
    frames: tuple[Frame, ...]
    """The last one settles the cell."""
    pattern: Pattern


def walk_through(position: Position, proof: Proof) -> Walkthrough:
    """It can take a while, so call it in the worker."""
    numbers, seen = Numbers(position), survey(position)
    # The player need not be told again of a mine that they have flagged, and one number shows.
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
    frames = []
    if any(position.cells[cell] != FLAG or not is_mine for cell, is_mine in untold.items()):
        frames.append(Frame(Idea.SETTLED, known, found=untold))
    for step in proof.steps:
        if not step.established and (told := _frames(numbers, known, step)):
            frames += told
            known = {**told[-1].known, **told[-1].found}
    is_mine = proof.cell in proof.steps[-1].mines
    if proof.cell not in frames[-1].found:  # An earlier step has come to it on the way.
        del frames[max(n for n, frame in enumerate(frames) if proof.cell in frame.found) + 1 :]
    frames[-1] = _with_all_elsewhere(numbers, frames[-1], is_mine)
    pattern = pattern_of(position, proof, seen)
    if pattern.is_reduced and not any(_reads_as(numbers, each.known, pattern) for each in frames):
        pattern = Pattern(pattern.name)
    return Walkthrough(proof.cell, is_mine, tuple(frames), pattern)


def _with_all_elsewhere(numbers: Numbers, frame: Frame, is_mine: bool) -> Frame:
    """A count settles every cell outside its numbers, and not just the one that was asked for."""
    if frame.idea not in (Idea.NONE_ELSEWHERE, Idea.ALL_ELSEWHERE):
        return frame
    taken = set(frame.known).union(*frame.areas.values())
    if numbers.closed - len(taken) > _MOST_ELSEWHERE:
        return frame
    cells = enumerate(numbers.position.cells)
    rest = {cell: is_mine for cell, symbol in cells if symbol not in OPEN and cell not in taken}
    return replace(frame, found={**frame.found, **rest})


def _reads_as(numbers: Numbers, known: Mapping[int, bool], pattern: Pattern) -> bool:
    """A name would puzzle the player if it rested on mines that the proof does not show."""
    return "-".join(str(numbers.need(known, clue)) for clue in pattern.clues) == pattern.name


def _frames(numbers: Numbers, known: Known, step: Step) -> list[Frame]:
    wanted = [cell for cell in step.safe + step.mines if cell not in known]
    if not wanted:
        return []
    is_mine = wanted[0] in step.mines
    if len(step.clues) > _MOST_CLUES:
        return refute(numbers, known, (), False, wanted[0], is_mine)
    for clue in step.clues:
        frames = numbers.by_one(known, clue)
        if frames and all(cell in frames[-1].found for cell in wanted):
            return frames
    if step.rule is Rule.TWO and (
        frames := numbers.by_two(known, step.clues[0], step.clues[1], is_mine)
    ):
        return frames
    uses_total = step.rule is Rule.TOTAL
    if uses_total and (frames := numbers.by_total(known, step.clues, wanted[0], is_mine)):
        return frames
    frames = [Frame(Idea.LEFT, known, count=numbers.left(known))] if uses_total else []
    for cell in wanted:
        frames += refute(numbers, known, step.clues, uses_total, cell, cell in step.mines)
        known = known | {cell: cell in step.mines}
    return frames
