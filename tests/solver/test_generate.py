import pickle
import zlib
from random import Random

import pytest

from qtmines.engine.grid import Size
from qtmines.engine.layout import lay_mines
from qtmines.engine.rules import PRESETS, Logic
from qtmines.solver.bitboard import Bitboard, pick
from qtmines.solver.generate import MAX_CELLS, Obstacle, Unmet, generate
from qtmines.solver.solvability import Trial
from tests.shares import amount, in_full_run, share
from tests.solver.checker import Checker

EXPERT = Size(30, 16)
DEMANDING = [
    (Size(6, 6), 10),
    (Size(9, 18), 72),
    *in_full_run((EXPERT, 170), (Size(100, 100), 2000)),
]


def check(size, mines, first, seed, logic=None):
    made = generate(size, mines, first, seed, logic)
    assert made.layout.size == size
    assert made.layout.mines == mines
    assert made.layout.numbers[first] == ord("0")
    assert Checker(made.layout, first).grade() is made.logic is (logic or made.logic)
    return made


def refusal(*request):
    with pytest.raises(Unmet) as raised:
        generate(*request)
    return pickle.loads(pickle.dumps(raised.value))


@pytest.mark.parametrize("logic", [None, *Logic])
@pytest.mark.parametrize(
    ("size", "mines"), [(preset.size, preset.mines) for preset in PRESETS.values()] + DEMANDING
)
def test_boards_need_the_logic_that_they_claim_and_no_guess(size, mines, logic):
    starts = [0, size.width // 2, size.cell(size.width // 2, size.height // 2), size.cells - 1]
    for seed, first in share(enumerate(starts * 2 if size.cells < 1000 else starts[2:3]), 1):
        check(size, mines, first, seed, logic)


@pytest.mark.parametrize("logic", Logic)
def test_the_smallest_demanding_board_is_served_from_every_cell(logic):
    for first in share(range(36), 6):
        check(Size(6, 6), 10, first, first, logic)


def test_a_trial_judges_any_layout_as_the_checker_does_so_that_rejection_is_fair():
    random = Random(1)
    for _ in range(amount(quick=150, full=1500)):
        size = Size(random.randint(1, 8), random.randint(5, 8))
        first = random.randrange(size.cells)
        opening = [first, *size.neighbours(first)]
        layout = lay_mines(size, random.randint(1, size.cells // 4), opening, random)
        board = Bitboard(size)
        trial = Trial(board, board.from_mask(layout.mask), first)
        trial.advance(Logic.HARD)
        assert Checker(layout, first).grade() is (trial.logic if trial.is_clear else None)
        assert not (trial.is_clear and trial.has_coin_toss())


def test_any_logic_gives_every_grade():
    assert {generate(Size(9, 9), 14, 40, seed).logic for seed in range(60)} == set(Logic)


def test_asking_for_hard_takes_more_than_a_counter_at_zero():
    assert generate(Size(9, 1), 1, 0, 3).logic is Logic.HARD
    assert refusal(Size(9, 1), 1, 0, 3, Logic.HARD).reason is Obstacle.GRADE


def test_picking_a_cell_favours_none():
    random = Random(1)
    picks = [pick(1 | 2 | 1 << 700, random) for _ in range(3000)]
    assert all(900 < picks.count(cell) < 1100 for cell in (1, 2, 1 << 700))


@pytest.mark.parametrize(
    ("size", "mines", "logic", "checksum"),
    [
        (Size(9, 9), 10, Logic.MEDIUM, 909784861),
        (EXPERT, 99, None, 1537358962),
        (EXPERT, 99, Logic.EASY, 1748900707),
        (EXPERT, 99, Logic.HARD, 1537358962),
        (EXPERT, 170, None, 352972193),
        (Size(9, 18), 72, Logic.HARD, 2010468319),
        (Size(100, 100), 2000, None, 1678382825),
    ],
)
def test_a_seed_gives_the_board_that_it_always_has(size, mines, logic, checksum):
    assert zlib.crc32(generate(size, mines, 0, 2024, logic).layout.mask) == checksum


@pytest.mark.parametrize(
    ("size", "mines", "first"),
    [
        (Size(1, 3), 1, 0),
        (Size(1000, 1), 1, 500),
        (Size(1, 1000), 200, 0),
        (Size(2, 500), 150, 501),
        (Size(9, 9), 77, 0),
        (EXPERT, 400, 100),
    ],
)
def test_extremes(size, mines, first):
    check(size, mines, first, 1)


def test_too_large_a_board_is_refused_before_any_work():
    assert generate(Size(200, MAX_CELLS // 200), 8000, 0, 1).layout.mines == 8000
    unmet = refusal(Size(1000, 1000), 10, 0, 1, None, pytest.fail)
    assert unmet.reason == Obstacle.TOO_LARGE
    assert unmet.fewer_mines is None


@pytest.mark.parametrize(("size", "first"), [(Size(1, 2), 0), (Size(2, 2), 3), (Size(3, 3), 4)])
def test_fewer_mines_are_not_offered_where_the_opening_is_the_whole_board(size, first):
    unmet = refusal(size, 1, first, 1)
    assert unmet.reason == Obstacle.TOO_DENSE
    assert unmet.fewer_mines is None


@pytest.mark.parametrize("logic", [None, Logic.HARD])
def test_a_board_with_no_room_for_an_opening_offers_a_count_that_works(logic):
    unmet = refusal(EXPERT, EXPERT.cells - 1, 0, 1, logic)
    assert unmet.reason is Obstacle.TOO_DENSE
    for seed in share(range(2, 6), 1):
        check(EXPERT, unmet.fewer_mines, 50 * seed, seed, logic)


@pytest.mark.full_run_only
def test_a_grade_that_cannot_be_met_is_refused_with_progress_on_the_way():
    heard = []
    unmet = refusal(Size(9, 9), 77, 0, 1, Logic.MEDIUM, heard.append)
    assert unmet.reason is Obstacle.GRADE
    assert heard == sorted(set(heard))
    assert 0 < heard[0] < heard[-1] == 1
    check(Size(9, 9), unmet.fewer_mines, 0, 2, Logic.MEDIUM)
