"""The names that players give to deductions."""

from enum import StrEnum
from typing import NamedTuple

from qtmines.analysis.frames import Known, Numbers
from qtmines.engine.visible import ZERO, Position
from qtmines.solver.proof import Proof, Rule, Step
from qtmines.solver.survey import Survey, survey

_DIGITS = b"012345678"


class Name(StrEnum):
    """From the easiest to the hardest."""

    SINGLE = "single"
    ONE_ONE = "1-1"
    ONE_TWO = "1-2"
    ONE_TWO_ONE = "1-2-1"
    ONE_TWO_TWO_ONE = "1-2-2-1"
    PAIR = "pair"
    """Two numbers, in any other way."""
    SEVERAL = "several"
    COUNT = "count"


class Pattern(NamedTuple):
    name: Name
    clues: tuple[int, ...] = ()
    """Those of a pattern with figures for a name, in its order."""
    is_reduced: bool = False
    """The numbers read so only after their known mines are subtracted."""


_BY_RULE = {Rule.ONE: Name.SINGLE, Rule.SEVERAL: Name.SEVERAL, Rule.TOTAL: Name.COUNT}


def pattern_of(position: Position, proof: Proof, seen: Survey | None = None) -> Pattern:
    """Of the hardest step, and of the last of those."""
    place, step = max(enumerate(proof.steps), key=lambda each: (each[1].rule.value, each[0]))
    if step.rule in _BY_RULE:
        return Pattern(_BY_RULE[step.rule])
    seen, numbers = seen or survey(position), Numbers(position)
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
        name = Name.ONE_TWO_TWO_ONE
    elif needs[:3] == [1, 2, 1] and walled[1] and _is_wall(numbers, known, line[:3]):
        name, line = Name.ONE_TWO_ONE, line[:3]
    elif needs[:2] in ([1, 1], [1, 2]):
        name, line = Name(f"1-{needs[1]}"), line[:2]
    else:
        return Pattern(Name.PAIR)
    shown = [position.cells[clue] - ZERO for clue in line]
    return Pattern(name, tuple(line), shown != needs[: len(line)])


def _line(position: Position, step: Step) -> list[int]:
    """The step's second number, its first, and up to two more beyond. None, unless side by side."""
    (x, y), (next_x, next_y) = (position.size.xy(clue) for clue in reversed(step.clues))
    dx, dy = next_x - x, next_y - y
    line: list[int] = []
    while abs(dx) + abs(dy) == 1 and len(line) < 4 and position.at(x, y) in _DIGITS:
        line.append(position.size.cell(x, y))
        x, y = x + dx, y + dy
    return line


def _is_wall(numbers: Numbers, known: Known, line: list[int]) -> bool:
    """The cells of the inner numbers lie in one row or column."""
    size = numbers.position.size
    places = [size.xy(cell) for clue in line[1:-1] for cell in numbers.area(known, clue)]
    return any(len(set(axis)) == 1 for axis in zip(*places, strict=True))
