"""Judges the move that lost a game, with the proof or the advice that bears the verdict out."""

from collections.abc import Collection
from dataclasses import replace

from qtmines.analysis.grading import advice_within
from qtmines.analysis.guess_kind import are_sealed, doubtful_flags, kind_of_hit
from qtmines.analysis.verdict import Verdict, VerdictKind
from qtmines.engine.moves import Chord, Open
from qtmines.engine.visible import FLAG, Position
from qtmines.solver.explain import mask_of, without_flags
from qtmines.solver.guess import best_guess, win_chance_of
from qtmines.solver.probability import Solution, solve
from qtmines.solver.proving import prove
from qtmines.solver.sealed import sealed_set_of
from qtmines.solver.single_numbers import survey


def judge(
    position: Position, move: Open | Chord, hit: int, wrong_flags: Collection[int] = ()
) -> Verdict:
    """Judge a move that hit a mine, given the position before it and any wrong flags nearby."""
    seen = survey(position)
    solution = solve(position, seen)
    risk = solution.chances[hit] if solution.exact else None
    match kind := kind_of_hit(position, solution, move, hit, wrong_flags):
        case VerdictKind.FORCED_GUESS:
            return _forced(position, solution, hit)
        case VerdictKind.PROVABLE_MINE:
            proof = prove(position, seen, mask_of(position, [hit]), hit, is_mine=True)
            return Verdict(kind, hit, proof, 1.0)
        case VerdictKind.NEEDLESS_GUESS:
            goals = without_flags(position, mask_of(position, solution.safe))
            proof = prove(position, seen, goals, hit, is_mine=False)
            return Verdict(kind, proof.cell, proof, risk, 0.0)
        case VerdictKind.WRONG_FLAG:
            around = position.size.neighbours(position.size.cell(move.x, move.y))
            if provable := [c for c in around if position.cells[c] == FLAG and c in solution.safe]:
                proof = prove(position, seen, mask_of(position, provable), hit, is_mine=False)
                return Verdict(kind, proof.cell, proof, risk)
            return Verdict(kind, _flag_to_blame(position, solution, move, wrong_flags), risk=risk)
    return Verdict(kind)


def _flag_to_blame(
    position: Position, solution: Solution, chord: Open | Chord, wrong_flags: Collection[int]
) -> int | None:
    """Pick a wrong flag, if possible one that need not have been guessed. None if not known."""
    flags = doubtful_flags(position, solution, chord, wrong_flags)
    if len(flags) != 1 and not wrong_flags:
        return None
    return min(flags, key=lambda flag: are_sealed(position, solution, [flag]))


def _forced(position: Position, solution: Solution, hit: int) -> Verdict:
    guess, sealed = best_guess(position, hit, solution), sealed_set_of(position, solution, hit)
    is_pair = sealed is not None and len(sealed.cells) == 2
    verdict = Verdict(
        VerdictKind.FORCED_GUESS,
        guess.safest,
        risk=solution.chances[hit] if solution.exact or is_pair else None,
        lowest_risk=guess.lowest_risk if solution.exact or solution.safe else None,
    )
    if sealed:
        advice = advice_within(sealed, solution, hit)
        return replace(
            verdict, guess=advice, sealed=sealed.cells, had_a_better_cell=advice.cell != hit
        )
    win_chance = None if guess.win_chance is None else win_chance_of(position, solution, hit)
    return replace(verdict, guess=guess, win_chance=win_chance)
