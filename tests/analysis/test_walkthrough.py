from collections import Counter
from itertools import product

import pytest

from qtmines.analysis.deductions import Idea
from qtmines.analysis.walkthrough import walk_through
from qtmines.engine.moves import Flag, Open
from qtmines.engine.visible import OPEN, ZERO
from qtmines.solver.explain import advise, easiest_step
from tests.shares import amount
from tests.solver.positions import EXPERT, all_layouts, no_guess_game, position_from, small_position

QUICK_SEEDS = (1, 4)
"""Between them, these games need every pattern."""
CLASHES = (Idea.TOO_MANY, Idea.TOO_FEW, Idea.TOO_MANY_SHARED)


def placings(position, deduction):
    """Every way to fill the shaded cells that fits the numbers on show, and nothing else."""
    cells = sorted({cell for area in deduction.areas.values() for cell in area})
    for values in product((False, True), repeat=len(cells)):
        mines = {**deduction.known, **dict(zip(cells, values, strict=True))}
        if all(
            sum(mines.get(cell, False) for cell in position.size.neighbours(clue))
            == position.cells[clue] - ZERO
            for clue in deduction.areas
        ):
            yield mines


def check(position, deduction):
    """What a deduction says, against the numbers that it shows."""
    areas = [set(area) for area in deduction.areas.values()]
    for clue, area in zip(deduction.areas, areas, strict=True):
        closed = {
            cell for cell in position.size.neighbours(clue) if position.cells[cell] not in OPEN
        }
        assert area == closed - deduction.known.keys()
    left = position.mines - sum(deduction.known.values())
    unknown = sum(symbol not in OPEN for symbol in position.cells) - len(deduction.known)
    shaded = set().union(*areas)
    if deduction.idea in CLASHES:
        assert list(placings(position, deduction)) == []
    elif deduction.idea is Idea.LEFT:
        assert deduction.count == left
    elif deduction.idea in (
        Idea.TAKE,
        Idea.NONE_ELSEWHERE,
        Idea.ALL_ELSEWHERE,
        Idea.TOO_FEW_LEFT,
        Idea.TOO_MANY_LEFT,
    ):
        assert sum(map(len, areas)) == len(shaded)
        assert shaded.isdisjoint(deduction.found)
        need = sum(
            position.cells[clue]
            - ZERO
            - sum(deduction.known.get(c, False) for c in position.size.neighbours(clue))
            for clue in deduction.areas
        )
        assert {
            Idea.TAKE: deduction.count == need,
            Idea.NONE_ELSEWHERE: need == left,
            Idea.ALL_ELSEWHERE: deduction.count == left - need == unknown - len(shaded),
            Idea.TOO_FEW_LEFT: deduction.count == need > left == deduction.other,
            Idea.TOO_MANY_LEFT: deduction.count
            == need + unknown - len(shaded)
            < left
            == deduction.other,
        }[deduction.idea]
    elif areas and deduction.idea is not Idea.TANGLED:
        ways = list(placings(position, deduction))
        assert ways
        for mines in ways:
            assert deduction.found.items() <= mines.items()
            first, shared = (
                sum(mines[c] for c in cells) for cells in (areas[0], areas[0] & areas[-1])
            )
            assert {
                Idea.FULL: first == 0,
                Idea.AT_LEAST: (first, shared) == (deduction.count, deduction.other),
                Idea.AT_MOST: shared == deduction.count,
                Idea.REST_SAFE: shared == deduction.count,
            }.get(deduction.idea, first == deduction.count)


def check_all(position, proof):
    """Also that each deduction knows only what earlier ones have shown, or supposed."""
    walk = walk_through(position, proof)
    scopes = [dict(walk.deductions[0].known)]
    for before, deduction in zip((None, *walk.deductions), walk.deductions, strict=False):
        check(position, deduction)
        if deduction.idea is Idea.REFUTED:
            assert before.idea.name.startswith(("TOO_", "TANGLED"))
            [(cell, is_mine)] = deduction.found.items()
            assert scopes.pop()[cell] is not is_mine
        assert deduction.known == scopes[-1]
        if deduction.idea is Idea.SUPPOSE:
            scopes.append(dict(scopes[-1]))
        scopes[-1] |= deduction.found
    assert len(scopes) == 1
    assert walk.deductions[-1].found[proof.cell] == walk.is_mine
    return walk


def test_each_frame_of_small_positions_follows_from_what_it_shows():
    for seed in range(amount(quick=150, full=1500)):
        position = small_position(seed)
        for advice in (advise(position, 0), easiest_step(position, 0)):
            if advice.proof:
                last = check_all(position, advice.proof).deductions[-1]
                for mines in all_layouts(position):
                    assert all(
                        (cell in mines) == is_mine
                        for cell, is_mine in {**last.known, **last.found}.items()
                    )


def test_real_games_use_every_pattern_and_none_is_too_tangled_to_show():
    ideas, patterns = Counter(), set()
    for seed in amount(quick=QUICK_SEEDS, full=range(40)):
        game, near = no_guess_game(seed)
        while not game.is_over:
            advice = easiest_step(game.visible, near) if seed % 2 else advise(game.visible, near)
            walk = check_all(game.visible, advice.proof)
            ideas.update(deduction.idea for deduction in walk.deductions)
            patterns.add(walk.pattern.name)
            near = advice.proof.cell
            for cell, is_mine in walk.deductions[-1].found.items():
                game.play((Flag if is_mine else Open)(*EXPERT.size.xy(cell)))
    assert ideas[Idea.TANGLED] == 0
    assert ideas[Idea.SUPPOSE] > 0
    assert len(patterns) == 8


@pytest.mark.parametrize(
    ("drawing", "mines", "name", "is_reduced"),
    [
        ("....... 11.....", 4, "1-1", False),
        ("....... --12---", 4, "1-2", False),
        ("....... --121--", 4, "1-2-1", False),
        ("........ --1221--", 4, "1-2-2-1", False),
        ("....... --232-- ---X---", 5, "1-2-1", True),
        (".1...", 1, "count", False),
    ],
)
def test_patterns_get_their_names(drawing, mines, name, is_reduced):
    position = position_from(drawing, mines)
    pattern = walk_through(position, easiest_step(position, 0).proof).pattern
    assert pattern.name == name
    assert pattern.is_reduced == is_reduced
