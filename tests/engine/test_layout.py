from collections import Counter
from math import comb, sqrt

import pytest

from qtmines.engine import masks
from qtmines.engine.game import Game, State
from qtmines.engine.grid import Size
from qtmines.engine.moves import Open
from qtmines.engine.rules import FirstClick, Rules
from tests.shares import amount


def begun(rules, seed, x=0, y=0):
    game = Game(rules, seed=seed)
    game.play(Open(x, y))
    return game


@pytest.mark.parametrize(
    ("first_click", "mines", "free"),
    [
        (FirstClick.OPENING, 3, 8),
        (FirstClick.OPENING, 6, 8),
        (FirstClick.SAFE, 2, 11),
        (FirstClick.UNPROTECTED, 10, 12),
    ],
)
def test_every_allowed_layout_is_equally_likely(first_click, mines, free):
    rules, kinds = Rules(Size(4, 3), mines, first_click), comb(free, mines)
    each = amount(quick=20, full=100)
    counts = Counter(begun(rules, seed).layout.mask for seed in range(each * kinds))
    assert len(counts) == kinds
    assert all(mask.count(1) == mines for mask in counts)
    chi_squared = sum((count - each) ** 2 / each for count in counts.values())
    assert chi_squared < kinds + 4 * sqrt(2 * kinds)


def test_the_default_first_click_is_an_opening():
    rules = Rules(Size(8, 8), 55)
    assert all(begun(rules, seed, 3, 3).visible.at(3, 3) == ord("0") for seed in range(50))


@pytest.mark.parametrize("mines", [56, 62, 63])
def test_a_board_too_full_for_an_opening_still_has_a_safe_first_cell(mines):
    games = [begun(Rules(Size(8, 8), mines), seed, 3, 3) for seed in range(50)]
    assert all(game.state is not State.LOST and game.layout.mines == mines for game in games)


def test_an_unprotected_layout_does_not_depend_on_the_click():
    rules = Rules(Size(9, 9), 10, FirstClick.UNPROTECTED)
    assert begun(rules, 5, 0, 0).layout == begun(rules, 5, 7, 4).layout


def test_a_seed_gives_the_same_board_in_every_version():
    layout = begun(Rules(Size(9, 9), 10), 1, 4, 4).layout
    assert list(masks.members(layout.mask)) == [2, 7, 10, 20, 36, 52, 61, 63, 67, 68]


def test_the_largest_board_floods():
    game = begun(Rules(Size(1000, 1000), 1), 3)
    assert game.state == State.WON
    assert game.opened == 999_999
