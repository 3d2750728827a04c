import pytest

from qtmines.analysis.judge_loss import judge
from qtmines.analysis.verdict import Verdict, VerdictKind
from qtmines.engine.game import Game
from qtmines.engine.grid import Size
from qtmines.engine.layout import Layout
from qtmines.engine.moves import Chord, Flag, Open
from qtmines.engine.rules import Rules
from qtmines.solver import counting
from qtmines.solver.probability import solve
from tests.solver.positions import given_mines, is_proved, position_from, small_position


def test_every_certain_mine_gets_its_proof():
    for seed in range(400):
        position = small_position(seed)
        for mine in solve(position).mines - given_mines(position):
            verdict = judge(position, Open(*position.size.xy(mine)), mine)
            assert verdict.kind == VerdictKind.PROVABLE_MINE
            assert verdict.cell == mine
            assert is_proved(position, verdict.proof, is_mine=True)


def test_a_needless_guess_shows_a_safe_cell():
    position = position_from("1.1...", 2)
    verdict = judge(position, Open(5, 0), 5)
    assert verdict.kind == VerdictKind.NEEDLESS_GUESS
    assert verdict.cell == 3
    assert verdict.risk == 0.5
    assert is_proved(position, verdict.proof)


def test_a_forced_guess_gives_both_risks():
    verdict = judge(position_from(".1.....", 2), Open(0, 0), 0)
    assert verdict.kind == VerdictKind.FORCED_GUESS
    assert verdict.cell == 3
    assert verdict.risk == 0.5
    assert verdict.lowest_risk == 0.25


def test_a_first_click_is_a_forced_guess():
    verdict = judge(position_from(".. ..", 3), Open(1, 1), 3)
    assert verdict.kind == VerdictKind.FORCED_GUESS
    assert verdict.cell == 3
    assert verdict.risk == 0.75
    assert verdict.lowest_risk == 0.75
    assert verdict.win_chance == 0.25


def test_a_chord_over_a_provably_wrong_flag():
    position = position_from("1.1F..", 2)
    verdict = judge(position, Chord(2, 0), 1)
    assert verdict.kind == VerdictKind.WRONG_FLAG
    assert verdict.cell == 3
    assert is_proved(position, verdict.proof)


@pytest.mark.parametrize(("shown", "cell"), [((), None), ([1], 1)])
def test_only_the_loss_tells_which_of_two_flags_was_wrong(shown, cell):
    verdict = judge(position_from("FF.. .2..", 2), Chord(1, 1), 2, shown)
    assert verdict.kind == VerdictKind.WRONG_FLAG
    assert verdict.cell == cell
    assert verdict.proof is None


def test_past_the_budget_there_is_no_verdict(monkeypatch):
    monkeypatch.setattr(counting, "STEPS", 1)
    assert judge(position_from(".1.....", 2), Open(0, 0), 0) == Verdict(VerdictKind.UNKNOWN)


@pytest.mark.parametrize("moves", [[Open(0, 0)], [Flag(1, 0), Chord(0, 1)]])
def test_an_unavoidable_pair_is_forced_even_beside_safe_cells(moves):
    drawing = "*.*.... ..*.... ..*..*. ....... .......".replace(" ", "")
    size = Size(7, 5)
    game = Game(Rules(size, 5), Layout(size, bytes(symbol == "*" for symbol in drawing)))
    for move in [Open(0, 4), *moves[:-1]]:
        game.play(move)
    assert solve(game.visible).safe
    assert game.would_hit(moves[-1]) == [0]
    verdict = judge(game.visible, moves[-1], 0, [1])
    assert verdict.kind == VerdictKind.FORCED_GUESS
    assert verdict.risk == 0.5
    assert verdict.sealed == {0, 1}


def test_a_forced_guess_is_compared_with_the_best():
    verdict = judge(position_from("....", 1), Open(1, 0), 1)
    assert verdict.win_chance == 0.75
    assert verdict.guess.win_chance == 0.75
    verdict = judge(position_from("...", 1), Open(1, 0), 1)
    assert verdict.win_chance == 1 / 3
    assert verdict.guess.win_chance == 2 / 3
    assert not verdict.sealed


def test_a_flag_is_a_forced_guess_only_where_nothing_was_safe():
    assert judge(position_from("F1...", 2), Chord(1, 0), 2).kind is VerdictKind.FORCED_GUESS
    verdict = judge(position_from("F1....0", 2), Chord(1, 0), 2)
    assert verdict.kind == VerdictKind.WRONG_FLAG
    assert verdict.cell == 0
