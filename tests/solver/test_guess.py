import pickle
from functools import cache
from itertools import combinations

import pytest

from qtmines.engine.grid import Size
from qtmines.engine.visible import HIDDEN, OPEN, Position
from qtmines.solver import endgame, fallback
from qtmines.solver import guess as guessing
from qtmines.solver.component_count import Budget
from qtmines.solver.fifty_fifty import unavoidable_pairs
from qtmines.solver.guess import Reason, best_guess, win_chance_of
from qtmines.solver.layout_counts import field_of
from qtmines.solver.probability import Contradiction, solve
from tests.shares import amount
from tests.solver.positions import (
    all_layouts,
    lattice,
    position_from,
    small_position,
    stuck_positions,
)


class BruteForce:
    """The definitions, with no pruning."""

    def __init__(self, position):
        self.position = position
        self.layouts = frozenset(map(frozenset, all_layouts(position)))
        self.cells = [
            cell
            for cell, symbol in enumerate(position.cells)
            if symbol not in OPEN and any(cell not in mines for mines in self.layouts)
        ]
        self.near = cache(lambda cell: frozenset(position.size.neighbours(cell)))
        self.wins = cache(self._wins)

    def split(self, layouts, cell):
        parts = {}
        for mines in layouts:
            if cell not in mines:
                parts.setdefault(len(mines & self.near(cell)), set()).add(mines)
        return [frozenset(part) for part in parts.values()]

    def _wins(self, layouts):
        splits = (self.split(layouts, cell) for cell in self.cells)
        return max([1, *(sum(map(self.wins, parts)) for parts in splits if parts != [layouts])])

    def win_chance(self, cell):
        return sum(map(self.wins, self.split(self.layouts, cell))) / len(self.layouts)

    def dead(self):
        return {cell for cell in self.cells if len(self.split(self.layouts, cell)) == 1}

    def unavoidable(self):
        symbols = self.position.cells
        numbers = [cell for cell, symbol in enumerate(symbols) if symbol in set(OPEN) - {HIDDEN}]
        return tuple(
            (a, b)
            for a, b in combinations(self.cells, 2)
            if all((a in mines) != (b in mines) for mines in self.layouts)
            and all(mines ^ {a, b} in self.layouts for mines in self.layouts)
            and all(
                (a in self.near(other)) == (b in self.near(other))
                for other in {*self.cells, *numbers} - {a, b}
            )
        )


@cache
def small_cases():
    cases = [BruteForce(small_position(seed)) for seed in range(amount(quick=200, full=1200))]
    return [case for case in cases if case.cells and len(case.layouts) <= 60]


def test_the_search_agrees_with_brute_force():
    reasons = set()
    for case in small_cases():
        solution = solve(case.position)
        guess = best_guess(case.position)
        chances = {cell: case.win_chance(cell) for cell in case.cells}
        assert guess.win_chance == chances[guess.cell] == max(chances.values())
        assert guess.safest_win_chance == chances[guess.safest]
        assert guess.lowest_risk == min(solution.chances[cell] for cell in case.cells)
        assert (guess.safest == guess.cell) == (guess.risk == guess.lowest_risk)
        assert (guess.cell in solution.safe) == bool(solution.safe)
        assert guess.dead == case.dead()
        assert guess.unavoidable == case.unavoidable()
        for cell in case.cells[:3]:
            assert win_chance_of(case.position, solution, cell) == chances[cell]
        for pair in guess.unavoidable:
            assert chances[pair[0]] == chances[pair[1]] == guess.win_chance
        reasons.add(guess.reason)
    assert reasons == {Reason.SAFE, Reason.UNAVOIDABLE, Reason.ALL_ALIKE, Reason.WINS_MOST}


def test_dead_cells_and_pairs_need_no_search(monkeypatch):
    monkeypatch.setattr(endgame, "MAX_LAYOUTS", 0)
    for case in small_cases():
        guess = best_guess(case.position)
        assert guess.win_chance is None
        assert guess.dead == case.dead()
        assert guess.unavoidable == case.unavoidable()
        if guess.reason is Reason.SETTLES_MORE:
            assert guess.cell not in guess.dead
        if guess.reason is Reason.UNAVOIDABLE:
            assert case.win_chance(guess.cell) == max(map(case.win_chance, case.cells))


def test_supposing_a_number_counts_its_layouts():
    for case in small_cases()[:300]:
        field = field_of(case.position, solve(case.position), Budget(10**6))
        assert field.count.layouts == len(case.layouts)
        for cell in case.cells:
            numbers = list(range(len(field.near[cell]) + 1))
            counts = [each.layouts for each in field.outcomes(cell, numbers, Budget(10**6))]
            assert sorted(counts) == sorted(map(len, case.split(case.layouts, cell)))


def test_real_games_get_sound_advice():
    reasons = set()
    for position in (
        position
        for seed in amount(quick=(3, 7), full=range(12))
        for position in stuck_positions(seed)
    ):
        guess = best_guess(position)
        assert guess.lowest_risk <= guess.risk == solve(position).chances[guess.cell] < 1
        assert pickle.loads(pickle.dumps(guess)) == guess
        reasons.add(guess.reason)
    assert {Reason.SAFEST, Reason.SETTLES_MORE} <= reasons
    assert Reason.TANGLED not in reasons


def test_a_pair_with_no_number_beside_it():
    position = position_from("..", 1)
    assert unavoidable_pairs(position, solve(position)) == ((0, 1),)


def test_a_tie_goes_to_a_cell_without_a_flag_then_to_the_nearest():
    assert best_guess(position_from("F. 11", 1), near=0).cell == 1
    assert [best_guess(position_from(".. 11", 1), near).cell for near in (2, 3)] == [0, 1]


def test_an_empty_board_is_begun_in_the_nearest_corner():
    assert best_guess(Position.covered(Size(30, 16), 99), near=470).cell == 479


def test_only_mines_are_left():
    assert best_guess(position_from(".1", 1)).cell is None


def test_a_contradiction_is_raised():
    with pytest.raises(Contradiction):
        best_guess(position_from(".2", 1))


def test_past_the_budgets_the_advice_gets_plainer(monkeypatch):
    position = position_from("1.... ..... .....", 3)
    assert best_guess(position).reason is Reason.WINS_MOST
    monkeypatch.setattr(guessing, "SEARCH_STEPS", 200)
    assert best_guess(position).reason in (Reason.SAFEST, Reason.SETTLES_MORE)
    monkeypatch.setattr(guessing, "LOOK_STEPS", 1)
    guess = best_guess(position)
    assert guess.reason == Reason.TANGLED
    assert guess.cell == guess.safest
    assert guess.win_chance is None


def test_a_huge_board_falls_back_on_the_safest_cell():
    position = Position.covered(Size(200, 200), 8000)
    position.cells[20_100] = ord("1")
    guess = best_guess(position)
    assert guess.reason == Reason.TANGLED
    assert guess.risk == 1 / 8


def test_a_tangled_board_never_gets_a_certain_mine():
    for position, _ in (lattice(31, seed) for seed in range(amount(quick=1, full=2))):
        solution = solve(position)
        guess = best_guess(position, solution=solution)
        assert not solution.exact
        assert guess.reason is (Reason.SAFE if solution.safe else Reason.TANGLED)
        assert guess.cell not in solution.mines


def test_of_very_many_numbers_only_the_near_ones_are_counted(monkeypatch):
    monkeypatch.setattr(fallback, "MAX_NUMBERS", 6)
    rows = ["...", ".2.", "..."] * 20
    rows[1] = rows[46] = ".1."
    position = position_from(" ".join(rows), 38)
    guess = best_guess(position, near=position.size.cell(0, 44))
    assert guess.reason == Reason.TANGLED
    assert guess.risk == 1 / 8
    assert position.size.xy(guess.cell) == (0, 45)
