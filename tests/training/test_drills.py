from itertools import permutations
from random import Random

import pytest

from qtmines.analysis.patterns import PatternName
from qtmines.engine.grid import Size
from qtmines.engine.visible import OPEN, ZERO
from qtmines.formats.opening import open_path
from qtmines.training.dealing import USUAL_PATTERNS, generated, in_expert, own_drills
from qtmines.training.rounds import Attempt, choose_patterns
from tests.needs import need_shared
from tests.shares import amount, share
from tests.solver.positions import implies

COUNTS = dict(zip(PatternName, (50, 400, 80, 120, 40, 5, 5, 300), strict=True))
"""More of those that are quick to find."""
QUICK_SEEDS = {
    PatternName.ONE_TWO: (0, 1),
    PatternName.ONE_TWO_TWO_ONE: (4, 3),
    PatternName.PAIR: (1,),
    PatternName.SEVERAL: (9,),
}
"""Most other seeds take up to seconds to give a drill of these patterns."""


def sums(position, known):
    """For each number, its cells that are not known and the mines that it needs in them."""
    found = {}
    for clue, symbol in enumerate(position.cells):
        if symbol in OPEN:
            near = [c for c in position.size.neighbours(clue) if position.cells[c] not in OPEN]
            if cells := frozenset(near) - known.keys():
                found[clue] = cells, symbol - ZERO - sum(known.get(c, 0) for c in near)
    return found


def deduce(position, allows=lambda first, second: False):
    """All that single numbers give, and the pairs that are allowed."""
    known = {}
    while True:
        before, now = len(known), sums(position, known).values()
        for cells, need in now:
            if need in (0, len(cells)):
                known |= dict.fromkeys(cells, need > 0)
        for (one, more), (other, less) in permutations(now, 2):
            if one & other and more - less == len(one - other) and allows(more, less):
                known |= dict.fromkeys(one - other, True) | dict.fromkeys(other - one, False)
        if len(known) == before:
            return known


def has_line(position, figures):
    """The numbers stand side by side, once the mines that single numbers show are subtracted."""
    size, needs = position.size, {c: n for c, (_, n) in sums(position, deduce(position)).items()}
    lines = (
        [(x + n * dx, y + n * dy) for n in range(len(figures))]
        for x, y in map(size.xy, needs)
        for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1))
    )
    return any(
        [size.contains(*at) and needs.get(size.cell(*at)) for at in line] == figures
        for line in lines
    )


def confirm(drill):
    """By a backtracking search and plain sets, which share nothing with the solver."""
    position = drill.position
    clues = [cell for cell, symbol in enumerate(position.cells) if symbol in OPEN]
    closed = [cell for cell, symbol in enumerate(position.cells) if symbol not in OPEN]
    assert all(position.cells[cell] == drill.layout.numbers[cell] for cell in clues)
    assert (
        drill.safe
        == {
            cell
            for cell in closed
            if not drill.layout.mask[cell] and implies(position, clues, True, cell, False)
        }
        != set()
    )
    assert any(drill.cells[cell] == ord(".") and cell not in drill.safe for cell in closed)
    assert all(deduce(position).get(cell) for cell in closed if position.cells[cell] == ord("F"))
    ways = {
        PatternName.SINGLE: lambda more, less: False,
        PatternName.ONE_ONE: lambda more, less: more == less == 1,
        PatternName.ONE_TWO: lambda more, less: (more, less) in ((1, 1), (2, 1)),
        PatternName.PAIR: lambda more, less: True,
    }
    easiest = next(
        (name for name, allows in ways.items() if False in deduce(position, allows).values()), None
    )
    if easiest is None:
        needs_total = not any(implies(position, clues, False, cell, False) for cell in drill.safe)
        easiest = PatternName.COUNT if needs_total else PatternName.SEVERAL
    assert easiest is (PatternName.ONE_TWO if drill.pattern.startswith("1-2") else drill.pattern)
    if drill.pattern[0] == "1":
        assert has_line(position, [int(figure) for figure in drill.pattern.split("-")])


@pytest.mark.parametrize("pattern", PatternName)
def test_brute_force_confirms_a_thousand_drills_and_their_patterns(pattern):
    seeds = amount(quick=QUICK_SEEDS.get(pattern, range(4)), full=range(COUNTS[pattern]))
    drills = [generated(pattern, seed) for seed in seeds]
    for drill in drills:
        assert drill.pattern is pattern
        confirm(drill)
    assert len({drill.cells for drill in drills}) == len(drills)
    assert generated(pattern, seeds[0]) == drills[0]


def test_a_drill_is_the_same_puzzle_in_all_eight_ways():
    drill = generated(PatternName.ONE_TWO, 1)
    ways = [drill.turned(way) for way in range(8)]
    for each in ways:
        confirm(each)
    assert len({(each.layout.size, each.cells) for each in ways}) == 8


def test_real_mistakes_become_drills():
    paths = sorted(need_shared("real-games/replays").iterdir())
    drills = [drill for path in paths for drill in own_drills(open_path(path), path.stem)]
    for drill in drills:
        if drill.layout.size.cells < 100:
            confirm(drill)
    assert len(drills) >= 15
    assert sum(drill.layout.size.cells <= 49 for drill in drills) > 0.7 * len(drills)


@pytest.mark.parametrize("weakest", PatternName)
def test_a_round_leans_on_the_weakest_pattern(weakest):
    attempts = [Attempt(0, name, name is not weakest, 2000) for name in [*PatternName] * 5]
    chosen = choose_patterns(attempts, (), 1000, Random(1))
    assert chosen.count(weakest) > 350
    assert set(chosen) == set(PatternName)


@pytest.mark.parametrize(
    ("lessons", "solved", "offered"),
    [
        ("", 0, USUAL_PATTERNS),
        ("numbers flags enough", 7, [PatternName.SINGLE]),
        ("numbers flags enough", 8, [PatternName.SINGLE, PatternName.ONE_ONE]),
        ("numbers 1-2 counting", 8, [PatternName.SINGLE, PatternName.ONE_TWO, PatternName.COUNT]),
    ],
)
def test_a_round_keeps_to_what_the_lessons_have_taught_until_that_goes_well(
    lessons, solved, offered
):
    attempts = [Attempt(0, PatternName.SINGLE, True, 2000)] * solved
    assert set(choose_patterns(attempts, lessons.split(), 200, Random(1))) == set(offered)


@pytest.mark.parametrize("pattern", share(USUAL_PATTERNS[:4], 2))
def test_a_drill_inside_an_expert_position_needs_its_pattern(pattern):
    drill = in_expert(pattern, seed=1)
    assert (drill.layout.size, drill.layout.mines) == (Size(30, 16), 99)
    assert drill.pattern is pattern
    assert drill.safe
    assert not any(drill.layout.mask[cell] for cell in drill.safe)
    by_one_number = [cell for cell, is_mine in deduce(drill.position).items() if not is_mine]
    assert bool(by_one_number) == (pattern is PatternName.SINGLE)
