"""Judges the move that lost a game: was it a mistake, or a guess that had to be made?"""

from collections.abc import Collection

from qtmines.analysis.verdict import Verdict, VerdictKind
from qtmines.engine.layout import Layout
from qtmines.engine.moves import Chord, Open
from qtmines.engine.visible import FLAG, Position
from qtmines.solver.explain import mask_of, without_flags
from qtmines.solver.guess import best_guess, unavoidable_pairs, win_chance_of
from qtmines.solver.probability import Solution, solve
from qtmines.solver.proving import prove
from qtmines.solver.single_numbers import survey


def wrong_flags_around(position: Position, layout: Layout, cell: int) -> list[int]:
    around = position.size.neighbours(cell)
    return [each for each in around if position.cells[each] == FLAG and not layout.mask[each]]


def judge(
    position: Position, move: Open | Chord, hit: int, wrong_flags: Collection[int] = ()
) -> Verdict:
    """Judge a move that hit a mine, given the position before it and any wrong flags nearby."""
    seen = survey(position)
    solution = solve(position, seen)
    risk = solution.chances[hit] if solution.exact else None

    if isinstance(move, Chord):
        # A chord needs its count of flags, so it hits a mine only if one of them is wrong.
        around = position.size.neighbours(position.size.cell(move.x, move.y))
        flags = [c for c in around if position.cells[c] == FLAG and c not in solution.mines]
        if provable := solution.safe.intersection(flags):
            proof = prove(position, seen, mask_of(position, provable), hit, is_mine=False)
            return Verdict(VerdictKind.WRONG_FLAG, proof.cell, proof, risk)
        wrong = [flag for flag in flags if flag in wrong_flags or len(flags) == 1]
        halves = {cell for pair in unavoidable_pairs(position, solution) for cell in pair}
        needless = [flag for flag in wrong or flags if flag not in halves]
        is_stuck = solution.exact and not solution.safe and hit not in solution.mines
        if is_stuck or (hit in halves and not needless):
            return _forced(position, solution, hit, hit in halves)
        return Verdict(VerdictKind.WRONG_FLAG, (needless or wrong)[0] if wrong else None, risk=risk)

    if hit in solution.mines:
        proof = prove(position, seen, mask_of(position, [hit]), hit, is_mine=True)
        return Verdict(VerdictKind.PROVABLE_MINE, hit, proof, 1.0)
    if any(hit in pair for pair in unavoidable_pairs(position, solution)):
        return _forced(position, solution, hit, is_unavoidable=True)
    if solution.safe:
        goals = without_flags(position, mask_of(position, solution.safe))
        proof = prove(position, seen, goals, hit, is_mine=False)
        return Verdict(VerdictKind.NEEDLESS_GUESS, proof.cell, proof, risk, 0.0)
    if not solution.exact:
        return Verdict(VerdictKind.UNKNOWN)
    return _forced(position, solution, hit, is_unavoidable=False)


def _forced(position: Position, solution: Solution, hit: int, is_unavoidable: bool) -> Verdict:
    guess = best_guess(position, hit, solution)
    if is_unavoidable:
        win_chance = guess.win_chance  # The 50/50 had to be faced, so no move was better.
    else:
        win_chance = None if guess.win_chance is None else win_chance_of(position, solution, hit)
    return Verdict(
        VerdictKind.FORCED_GUESS,
        guess.safest,
        risk=solution.chances[hit] if solution.exact or is_unavoidable else None,
        lowest_risk=guess.lowest_risk if solution.exact or solution.safe else None,
        guess=guess,
        win_chance=win_chance,
        is_unavoidable=is_unavoidable,
    )
