"""Recognises the pattern that a proof uses, such as 1-2-1, under the name that players use."""

from enum import StrEnum
from typing import NamedTuple

from qtmines.analysis.deductions import Known, NumberReader
from qtmines.engine.visible import ZERO, Position
from qtmines.solver.proof import Proof, Rule, Step
from qtmines.solver.single_numbers import Survey, survey

_DIGITS = b"012345678"


class PatternName(StrEnum):
    """The patterns that a proof can use, from the easiest to the hardest."""

    SINGLE = "single"
    ONE_ONE = "1-1"
    ONE_TWO = "1-2"
    ONE_TWO_ONE = "1-2-1"
    ONE_TWO_TWO_ONE = "1-2-2-1"
    PAIR = "pair"
    """Two numbers prove a cell in a way that has no name of its own."""
    SEVERAL = "several"
    COUNT = "count"


class Chain(StrEnum):
    """Proofs by one number after another. They take a player far longer than a single one."""

    TWO_STEPS = "two_steps"
    MORE_STEPS = "more_steps"


Reason = PatternName | Chain
"""What a player had to see for a move. Here `SINGLE` means that one number was enough."""
REASONS: dict[str, Reason] = {reason.value: reason for reason in (*PatternName, *Chain)}


def drill_for(reason: Reason) -> PatternName:
    """Return the pattern whose drills train a reason. Those for one number come without flags."""
    return PatternName.SINGLE if isinstance(reason, Chain) else reason


class Pattern(NamedTuple):
    name: PatternName
    clues: tuple[int, ...] = ()
    """The cells of the numbers in a pattern such as 1-2-1, in the order of its name."""
    is_reduced: bool = False
    """Whether the numbers match the name only after their known mines are subtracted."""


_BY_RULE = {
    Rule.ONE: PatternName.SINGLE,
    Rule.SEVERAL: PatternName.SEVERAL,
    Rule.TOTAL: PatternName.COUNT,
}


def pattern_of(position: Position, proof: Proof, seen: Survey | None = None) -> Pattern:
    """Name the pattern of a proof's hardest step, or of the last one if several are as hard."""
    place, step = max(enumerate(proof.steps), key=lambda each: (each[1].rule.value, each[0]))
    if step.rule in _BY_RULE:
        return Pattern(_BY_RULE[step.rule])
    seen, numbers = seen or survey(position), NumberReader(position)
    line = _line(position, step)
    known: Known = {
        cell: bool(seen.mines[cell])
        for clue in {*line, *step.clues}
        for cell in numbers.around(clue)
        if not seen.unknown[cell]
    }
    for earlier in proof.steps[:place]:
        known |= dict.fromkeys(earlier.safe, False) | dict.fromkeys(earlier.mines, True)
    needs = [numbers.need(known, clue) for clue in line]
    # A 2 of the longer patterns faces three cells in a row, and each 1 leaves out one of them.
    walled = [len(numbers.area(known, clue)) == 3 for clue in line]
    if needs == [1, 2, 2, 1] and walled[1] and walled[2] and _is_wall(numbers, known, line):
        name = PatternName.ONE_TWO_TWO_ONE
    elif needs[:3] == [1, 2, 1] and walled[1] and _is_wall(numbers, known, line[:3]):
        name, line = PatternName.ONE_TWO_ONE, line[:3]
    elif needs[:2] in ([1, 1], [1, 2]):
        name, line = PatternName(f"1-{needs[1]}"), line[:2]
    else:
        return Pattern(PatternName.PAIR)
    shown = [position.cells[clue] - ZERO for clue in line]
    return Pattern(name, tuple(line), shown != needs[: len(line)])


def reason_of(position: Position, proof: Proof, seen: Survey) -> Reason:
    """Name a proof by its pattern, or if single numbers make it, by how many steps it has."""
    name, steps = pattern_of(position, proof, seen).name, len(proof.steps)
    if name is not PatternName.SINGLE or steps == 1:
        return name
    return Chain.TWO_STEPS if steps == 2 else Chain.MORE_STEPS


def _line(position: Position, step: Step) -> list[int]:
    """Return up to four open numbers in a straight line, beginning with the two of `step`."""
    (x, y), (next_x, next_y) = (position.size.xy(clue) for clue in reversed(step.clues))
    dx, dy = next_x - x, next_y - y
    line: list[int] = []
    while abs(dx) + abs(dy) == 1 and len(line) < 4 and position.at(x, y) in _DIGITS:
        line.append(position.size.cell(x, y))
        x, y = x + dx, y + dy
    return line


def _is_wall(numbers: NumberReader, known: Known, line: list[int]) -> bool:
    """Return whether the unsettled cells of a line's inner numbers lie in one row or column."""
    size = numbers.position.size
    places = [size.xy(cell) for clue in line[1:-1] for cell in numbers.area(known, clue)]
    return any(len(set(axis)) == 1 for axis in zip(*places, strict=True))
