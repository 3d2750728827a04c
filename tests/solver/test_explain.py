import pickle
from random import Random

import pytest

from qtmines.engine.game import Game, State
from qtmines.engine.grid import Size
from qtmines.engine.layout import Layout
from qtmines.engine.moves import Flag, Open
from qtmines.engine.rules import Rules
from qtmines.engine.visible import COVERED, FLAG, HIT, OPEN, Position
from qtmines.solver import counting
from qtmines.solver.explain import AdviceKind, advise, easiest_step
from qtmines.solver.proof import Rule
from tests.shares import amount
from tests.solver.positions import (
    EXPERT,
    all_layouts,
    implies,
    is_proved,
    no_guess_game,
    position_from,
    small_position,
    stuck_positions,
)


def mines_of(proof):
    return {mine for step in proof.steps for mine in step.mines}


def test_advice_alone_wins_no_guess_expert_games():
    rules_used = set()
    for seed in amount(quick=(1, 4), full=range(200)):  # These two need every rule.
        game, near = no_guess_game(seed)
        while not game.is_over:
            advice = advise(game.visible, near)
            assert advice.kind is AdviceKind.SAFE
            assert is_proved(game.visible, advice.proof)
            near, last = advice.proof.cell, advice.proof.steps[-1]
            rules_used.add(last.rule)
            assert near in last.safe
            for cell in last.safe:
                game.play(Open(*EXPERT.size.xy(cell)))
        assert game.state is State.WON
    assert rules_used == set(Rule)


def test_advice_wins_whatever_is_flagged():
    rules, lifted = Rules(Size(16, 16), 50), 0
    games = amount(quick=2, full=10)
    for seed in range(games):
        (game, near), random = no_guess_game(seed, rules), Random(seed)
        for cell in random.sample(range(rules.size.cells), 60):
            game.play(Flag(*rules.size.xy(cell)))
        while not game.is_over:
            advice = advise(game.visible, near)
            near = advice.proof.cell
            assert is_proved(game.visible, advice.proof)
            for mine in mines_of(advice.proof):
                assert implies(game.visible, advice.proof.clues, False, mine, is_mine=True)
            is_wrong = advice.kind is AdviceKind.WRONG_FLAG
            assert is_wrong == (game.visible.cells[near] == FLAG)
            lifted += is_wrong
            game.play((Flag if is_wrong else Open)(*rules.size.xy(near)))
        assert game.state is State.WON
    assert lifted > 10 * games


def test_advice_agrees_with_brute_force():
    kinds = set()
    for seed in range(amount(quick=150, full=800)):
        position = small_position(seed)
        layouts = all_layouts(position)
        risks = {
            cell: sum(cell in mines for mines in layouts) / len(layouts)
            for cell, symbol in enumerate(position.cells)
            if symbol not in OPEN and symbol != HIT
        }
        safe = [cell for cell, risk in risks.items() if risk == 0]
        advice = advise(position, seed % position.size.cells)
        kinds.add(advice.kind)
        if safe:
            has_wrong_flag = any(position.cells[cell] == FLAG for cell in safe)
            assert advice.kind is (AdviceKind.WRONG_FLAG if has_wrong_flag else AdviceKind.SAFE)
            assert is_proved(position, advice.proof)
        elif all(risk == 1 for risk in risks.values()):
            assert advice.kind is AdviceKind.ONLY_MINES
        else:
            assert advice.kind is AdviceKind.GUESS
        assert pickle.loads(pickle.dumps(advice)) == advice
    assert kinds == set(AdviceKind) - {AdviceKind.UNKNOWN, AdviceKind.MINE}


def test_the_easiest_step_may_be_a_mine():
    steps = [easiest_step(position_from(row, 2), 0) for row in ("1.1...", "1F1...", "1....")]
    assert [(step.kind, step.proof.cell) for step in steps] == [
        (AdviceKind.MINE, 1),
        (AdviceKind.SAFE, 3),
        (AdviceKind.MINE, 1),
    ]


def test_the_layout_under_a_position_makes_no_difference():
    size, advices = Size(5, 2), []
    for mines in ([2, 4], [7, 9]):
        game = Game(Rules(size, 2), Layout.of(size, mines))
        game.play(Open(0, 0))
        assert game.visible.rows() == ["01...", "01..."]
        advices.append(advise(game.visible, 0))
    assert advices[0] == advices[1]


@pytest.mark.parametrize(("near", "cell"), [(0, 3), (11, 8)])
def test_advice_stays_near_the_player(near, cell):
    assert advise(position_from("1.1......1.1", 3), near).proof.cell == cell


def test_a_mine_that_is_flagged_is_cited_but_not_explained():
    told, brief = (advise(position_from(row, 2), 0).proof for row in ("1.1...", "1F1..."))
    assert told.clues == brief.clues == told.key_clues == (0, 2)
    assert mines_of(told) == mines_of(brief) == {1}
    assert brief.key_clues == (2,)


def test_an_ending_can_rest_on_the_count_of_mines():
    proof = advise(position_from(".1...", 1), 0).proof
    assert proof.cell == 3
    assert proof.clues == (1,)
    assert proof.steps[-1].rule is Rule.TOTAL


def test_the_count_of_mines_is_used_across_a_wide_board():
    position = Position(Size(200, 1), 2, bytearray([COVERED]) * 200)
    position.cells[1] = position.cells[198] = ord("1")
    proof = advise(position, 0).proof
    assert proof.clues == (1, 198)
    assert proof.steps[-1].rule is Rule.TOTAL


def test_past_the_budget_a_guess_is_not_called_forced(monkeypatch):
    position = next(stuck_positions(0))
    assert advise(position, 0).kind is AdviceKind.GUESS
    monkeypatch.setattr(counting, "STEPS", 1)
    assert advise(position, 0).kind is AdviceKind.UNKNOWN
