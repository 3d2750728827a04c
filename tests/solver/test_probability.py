import pickle
from math import isnan
from random import Random

import ms_toollib
import pytest

from qtmines.engine.grid import Size
from qtmines.engine.visible import HIT, OPEN, ZERO, Position
from qtmines.solver import counting
from qtmines.solver.probability import Contradiction, solve
from tests.shares import amount, in_full_run
from tests.solver.positions import (
    all_layouts,
    lattice,
    position_from,
    small_position,
    stuck_positions,
)

TANGLED_SIDE = amount(quick=41, full=61)


def true_chances(position, layouts):
    return {
        cell: sum(cell in mines for mines in layouts) / len(layouts)
        for cell, symbol in enumerate(position.cells)
        if symbol not in OPEN and symbol != HIT
    }


def test_chances_equal_brute_force():
    for seed in range(amount(quick=150, full=600)):
        position = small_position(seed)
        expected = true_chances(position, all_layouts(position))
        solution = solve(position)
        found = {cell: p for cell, p in enumerate(solution.chances) if not isnan(p)}
        assert solution.exact
        assert found == pytest.approx(expected, abs=1e-12)
        assert solution.safe == {cell for cell, p in expected.items() if p == 0}
        assert solution.mines == {cell for cell, p in expected.items() if p == 1}


@pytest.mark.parametrize(("limit", "value"), [("COMPONENT_STEPS", 30), ("MAX_SPREAD", -1)])
def test_certainty_is_sound_past_a_limit(monkeypatch, limit, value):
    monkeypatch.setattr(counting, limit, value)
    inexact, positions = 0, amount(quick=90, full=300)
    for seed in range(positions):
        position = small_position(seed)
        expected = true_chances(position, all_layouts(position))
        solution = solve(position)
        inexact += not solution.exact
        assert all(expected[cell] == 0 for cell in solution.safe)
        assert all(expected[cell] == 1 for cell in solution.mines)
    assert inexact > positions // 15


def test_chances_equal_those_of_ms_toollib_on_expert():
    games = amount(quick=3, full=15)
    positions = [position for seed in range(games) for position in stuck_positions(seed)]
    assert len(positions) > 2 * games
    for position in positions:
        board = [[10 if symbol == "." else int(symbol) for symbol in r] for r in position.rows()]
        rows, _ = ms_toollib.cal_probability_onboard(board, position.mines)
        solution = solve(position)
        assert solution.exact
        for ours, theirs in zip(solution.chances, (p for row in rows for p in row), strict=True):
            assert isnan(ours) or abs(ours - theirs) < 1e-9


def test_a_changed_number_is_a_contradiction_exactly_when_no_layout_fits():
    for seed in range(amount(quick=100, full=400)):
        position, random = small_position(seed), Random(seed)
        cell = random.randrange(position.size.cells)
        position.cells[cell] = ZERO + random.randrange(4)
        position.hinted.discard(cell)
        if all_layouts(position):
            solve(position)
        else:
            with pytest.raises(Contradiction):
                solve(position)


@pytest.mark.parametrize(
    ("drawing", "mines", "cells"),
    [
        ("4. ..", 3, {0}),
        ("X0.", 1, {1}),
        ("... 131 ...", 3, {3, 4, 5}),
        ("1.-.1", 1, {None}),
        ("1..", 3, {None}),
    ],
)
def test_a_contradiction_names_a_number_or_the_total(drawing, mines, cells):
    with pytest.raises(Contradiction) as raised:
        solve(position_from(drawing, mines))
    assert pickle.loads(pickle.dumps(raised.value)).cell in cells


def test_a_tangled_position_is_inexact_but_sound():
    position, layout = lattice(TANGLED_SIDE)
    solution = solve(position)
    assert not solution.exact
    assert solution.safe
    assert not any(layout.mask[cell] for cell in solution.safe)
    assert all(layout.mask[cell] for cell in solution.mines)
    assert all(isnan(chance) or 0 <= chance <= 1 for chance in solution.chances)


@pytest.mark.parametrize("factor", [0.1, *in_full_run(3.5)])
def test_a_tangled_position_with_a_total_that_is_far_off_is_a_contradiction(factor):
    position, _ = lattice(TANGLED_SIDE)
    with pytest.raises(Contradiction) as raised:
        solve(Position(position.size, int(position.mines * factor), position.cells))
    assert raised.value.cell is None


def test_the_largest_board_is_exact():
    position = Position.covered(Size(1000, 1000), 200_000)
    position.cells[5005:5007] = b"12"
    solution = solve(position)
    assert solution.exact
    assert sum(p for p in solution.chances if not isnan(p)) == pytest.approx(200_000)
