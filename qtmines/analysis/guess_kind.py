"""Tells a guess that had to be made from a mistake. Verdicts, reviews and Fair all ask here."""

from collections.abc import Collection, Iterable

from qtmines.analysis.verdict import VerdictKind
from qtmines.engine import masks
from qtmines.engine.layout import Layout
from qtmines.engine.moves import Chord, Move
from qtmines.engine.visible import CLOSED, FLAG, HIDDEN, Position
from qtmines.solver.probability import Solution, solve
from qtmines.solver.sealed import sealed_set_of


def wrong_flags_around(position: Position, layout: Layout, cell: int) -> list[int]:
    around = position.size.neighbours(cell)
    return [each for each in around if position.cells[each] == FLAG and not layout.mask[each]]


def doubtful_flags(
    position: Position, solution: Solution, chord: Move, wrong_flags: Collection[int]
) -> list[int]:
    """Return the flags that misled a chord, or all its uncertain flags if those are not known."""
    around = position.size.neighbours(position.size.cell(chord.x, chord.y))
    flags = [c for c in around if position.cells[c] == FLAG and c not in solution.mines]
    return [flag for flag in flags if flag in wrong_flags] or flags


def are_sealed(position: Position, solution: Solution, cells: Iterable[int]) -> bool:
    """Return whether each of some undecided cells lies in a sealed set."""
    left = set(cells)
    while left and (sealed := sealed_set_of(position, solution, min(left))):
        left -= sealed.cells
    return not left


def kind_of_hit(
    position: Position, solution: Solution, move: Move, hit: int, wrong_flags: Collection[int]
) -> VerdictKind:
    """Judge a move that hit a mine, given the position before it and any wrong flags nearby."""
    guessed, mistake = [hit], VerdictKind.NEEDLESS_GUESS
    if isinstance(move, Chord):
        around = position.size.neighbours(position.size.cell(move.x, move.y))
        opens_a_mine = any(position.cells[c] in CLOSED and c in solution.mines for c in around)
        if opens_a_mine or any(position.cells[c] == FLAG and c in solution.safe for c in around):
            return VerdictKind.WRONG_FLAG
        guessed += doubtful_flags(position, solution, move, wrong_flags)
        mistake = VerdictKind.WRONG_FLAG
    elif hit in solution.mines:
        return VerdictKind.PROVABLE_MINE
    is_stuck = solution.exact and not solution.safe
    if is_stuck or are_sealed(position, solution, guessed):
        return VerdictKind.FORCED_GUESS
    return mistake if solution.safe else VerdictKind.UNKNOWN


def deserves_forgiving(position: Position, layout: Layout, move: Move, hit: int) -> bool:
    """Return whether Fair forgives a move that hits a mine: unless it is shown to be a mistake.

    The numbers that the Hidden mod has taken away count as known.
    """
    position = position.snapshot()
    for cell in masks.members(masks.where(position.cells, bytes([HIDDEN]))):
        position.cells[cell] = layout.numbers[cell]
    wrong_flags = wrong_flags_around(position, layout, position.size.cell(move.x, move.y))
    kind = kind_of_hit(position, solve(position), move, hit, wrong_flags)
    return kind in (VerdictKind.FORCED_GUESS, VerdictKind.UNKNOWN)
