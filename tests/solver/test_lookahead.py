from functools import partial
from itertools import islice

import pytest

from qtmines.engine.grid import Size
from qtmines.engine.rules import Rules
from qtmines.solver import endgame, lookahead
from qtmines.solver.component_count import Budget
from qtmines.solver.forming import bonuses
from qtmines.solver.guess import Reason, best_guess, win_chance_of
from qtmines.solver.layout_counts import field_of
from qtmines.solver.probability import solve
from qtmines.solver.prospect import prospects
from tests.shares import amount
from tests.solver.positions import all_layouts, position_from, small_position, stuck_positions


def counted(position):
    solution = solve(position)
    return solution, field_of(position, solution, Budget(10**6))


def bonus_by_cell(drawing, mines):
    position = position_from(drawing, mines)
    solution, field = counted(position)
    found = bonuses(position, solution, field, list(field.near))
    return {position.size.xy(cell): bonus for cell, bonus in found.items()}


def test_a_pair_that_may_become_a_50_50_favours_itself_and_its_flanks():
    # Only the pair at each end can be hemmed in by the one mine that is to spare.
    bonus = bonus_by_cell("." * 7, 2)
    assert min(bonus[0, 0], bonus[1, 0], bonus[2, 0]) > 1 > bonus[3, 0]
    assert bonus[0, 0] == pytest.approx(bonus[6, 0])


def test_a_square_in_a_corner_needs_one_flank():
    bonus = bonus_by_cell(" ".join(["......"] * 6), 3)
    assert bonus[0, 0] > bonus[1, 1] > 1
    assert set(bonus_by_cell(" ".join(["......"] * 6), 2).values()) == {1}


def test_a_pair_that_an_open_number_tells_apart_is_no_50_50():
    assert set(bonus_by_cell("..1.", 2).values()) == {1}


def test_a_narrow_board_gives_mirrored_cells_the_same_bonus():
    bonus = bonus_by_cell(" ".join([".."] * 6), 4)
    assert bonus[0, 0] == pytest.approx(bonus[1, 0])


def test_looking_a_second_move_ahead_finds_the_best_cell(monkeypatch):
    position = position_from("..... ...3. ..321 ..200 ..100", 7)
    best = best_guess(position).win_chance
    with monkeypatch.context() as patch:
        patch.setattr(endgame, "MAX_LAYOUTS", 0)
        by_two_moves = best_guess(position).cell
        patch.setattr(lookahead, "FINALISTS", 1)
        by_one_move = best_guess(position).cell
    chance_of = partial(win_chance_of, position, solve(position))
    assert best == chance_of(by_two_moves) > chance_of(by_one_move)


def test_a_safer_cell_that_is_safe_whenever_the_winner_is_comes_first(monkeypatch):
    monkeypatch.setattr(endgame, "MAX_LAYOUTS", 0)
    position = position_from("..... ..3.. .4211 ..100 ..100", 10)
    winner, safer = position.size.cell(3, 1), position.size.cell(1, 4)
    assert all(winner in mines for mines in all_layouts(position) if safer in mines)
    assert best_guess(position).cell == safer


def test_a_field_counts_two_moves_ahead_as_brute_force_does():
    checked = 0
    for position in map(small_position, range(amount(quick=60, full=400))):
        layouts, (solution, field) = all_layouts(position), counted(position)
        neighbours = position.size.neighbours
        for first in islice((cell for cell in field.near if field.near[cell]), 2):
            numbers = list(range(len(field.near[first]) + 1))
            safe = [mines for mines in layouts if first not in mines]
            shown = sorted({len(mines.intersection(neighbours(first))) for mines in safe})
            rated = prospects(field, first, solution.chances[first], numbers, [], Budget(10**6))
            for number, prospect in zip(shown, rated, strict=True):
                left = [m for m in safe if len(m.intersection(neighbours(first))) == number]
                assert prospect.chance == pytest.approx(len(left) / len(layouts))
                assert all(prospect.safe.isdisjoint(mines) for mines in left)
                if (second := prospect.next_cell) is not None:
                    after = field.after(first, prospect.outcome)
                    counts = after.outcomes(second, list(range(9)), Budget(10**6))
                    assert sum(c.layouts for c in counts) == sum(second not in m for m in left)
                    checked += 1
    assert checked > 20


@pytest.mark.parametrize("rules", [Rules(Size(8, 8), 50), Rules(Size(20, 4), 30)])
def test_the_look_ahead_copes_with_odd_boards(rules, monkeypatch):
    monkeypatch.setattr(endgame, "MAX_LAYOUTS", 0)
    reasons = set()
    for seed in range(amount(quick=3, full=40)):
        for position in stuck_positions(seed, rules):
            guess = best_guess(position)
            assert guess.risk < 1
            reasons.add(guess.reason)
    assert Reason.SAFEST in reasons
    assert Reason.TANGLED not in reasons
