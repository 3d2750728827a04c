import json

import pytest

from qtmines.analysis import grading
from qtmines.analysis.coaching import explain_forced
from qtmines.analysis.grading import Grade, grade
from qtmines.analysis.judge_loss import judge
from qtmines.analysis.report import report_on
from qtmines.analysis.review import Focus, review
from qtmines.engine.moves import Chord, Flag, Open
from qtmines.solver.guess import best_guess
from qtmines.solver.layout_counts import spend
from qtmines.solver.probability import solve
from qtmines.ui.features.review import text
from tests.fair_play import SQUARE, TO_THE_SQUARE
from tests.games import scripted
from tests.needs import need_shared
from tests.shares import amount
from tests.solver.positions import position_from, stuck_positions


def game_of(drawing, *moves):
    return scripted(drawing, *((100 * n, move) for n, move in enumerate(moves)))


def test_every_recorded_loss_beside_a_safe_cell_gets_its_verdict():
    games = [json.loads(line) for line in need_shared("sealed.jsonl").read_text().splitlines()]
    assert len(games) == 28
    for game in games:
        clicks = (Open(*at) for at in [*game["opened"], game["fatal"]])
        record = game_of(" ".join(game["layout"]), *clicks)
        report = report_on(record)
        assert report.verdict == review(record).moments[-1].kind == game["verdict"]
        cells = tuple(sorted(record.rules.size.cell(*at) for at in game["set"]))
        is_listed = cells in best_guess(report.loss.position).sealed
        assert is_listed == (game["verdict"] == "forced_guess")


@pytest.mark.parametrize(
    "last",
    [[Open(1, 0)], [Open(2, 0)], [Flag(1, 1), Chord(0, 0)], [Flag(1, 0), Chord(0, 0)]],
    ids=["lost", "survived", "chord lost", "chord survived"],
)
def test_a_guess_in_a_sealed_set_is_forced_while_a_safe_cell_waits(last):
    moment = review(game_of(SQUARE, *(Open(*at) for at in TO_THE_SQUARE), *last)).moments[-1]
    assert (moment.kind, moment.risk) == ("forced_guess", 0.5)


@pytest.mark.parametrize("cell", [0, 1], ids=["chord", "click"])
def test_the_answer_to_such_a_guess_is_its_set_and_not_the_safe_cell(cell):
    position = position_from("1..10000 2..21011 .22.101. 1111112. 000001.. 000001..", 7)
    guess = explain_forced(position, cell).guess
    assert (guess.cell, guess.sealed) == (1, ((1, 2, 9, 10),))


def test_a_loss_in_a_sealed_set_is_compared_with_the_other_cells_of_that_set():
    position = position_from(".2.1.. 2..33. .....1", 7)
    assert solve(position).safe
    worse, best = (judge(position, Open(*position.size.xy(cell)), cell) for cell in (2, 13))
    assert worse.sealed == best.sealed == {2, 8, 12, 13}
    assert (worse.had_a_better_cell, worse.guess.cell) == (True, 8)
    assert not best.had_a_better_cell


def test_a_chord_that_also_opens_a_certain_mine_is_no_forced_guess():
    position = position_from("FF.1 .2--", 2)
    assert not solve(position).safe
    assert judge(position, Chord(1, 1), 4, [0, 1]).kind == "wrong_flag"


def test_a_guess_of_a_fifth_where_a_tenth_was_on_offer_is_no_clean_game():
    # The 1 has five covered neighbours, and 9 mines hide in the 90 cells beyond them.
    drawing = "..*" + "." * 29 + " " + "." * 32 + " " + "." * 23 + "*" * 9
    found = review(game_of(drawing, Open(1, 0), Open(0, 0)))
    [moment] = found.moments
    assert (moment.risk, moment.lowest_risk) == pytest.approx((0.2, 0.1))
    assert (moment.grade, found.focus) == (Grade.POOR, Focus.ODDS)
    assert "much safer" in text.advice(found)
    assert "Another cell had only 10%." in text.task(moment)

    found = review(game_of(drawing, Open(1, 0), Open(9, 1)))
    assert found.moments[0].grade is Grade.GOOD
    assert "A clean game" in text.advice(found)


def test_the_advice_is_never_graded_poor():
    grades = set()
    for seed in range(amount(quick=6, full=150)):
        for position in stuck_positions(seed):
            solution = solve(position)
            grades.add(grade(position, solution, best_guess(position, 0, solution).cell).grade)
    assert Grade.GOOD in grades
    assert Grade.POOR not in grades


def test_a_riskier_cell_that_the_advice_prefers_is_good():
    position = position_from("...... ...2.. ..2111 ..1000 ..1111 ...1..", 9)
    guess = best_guess(position)
    assert (guess.win_chance, guess.risk) == (None, pytest.approx(2 * guess.lowest_risk))
    assert grade(position, solve(position), guess.cell).grade is Grade.GOOD


def test_a_guess_keeps_its_grade_when_the_look_ahead_runs_out(monkeypatch):
    position = position_from(" ".join([".1" + "." * 30, "." * 32, "." * 32]), 10)
    monkeypatch.setattr(grading, "share_of_score", lambda *given: spend(given[-1], 10**9))
    assert grade(position, solve(position), 0).grade is Grade.POOR


def test_luck_is_shown_only_once_a_guess_has_been_survived():
    def names(*moves):
        return [name for name, _, _ in text.figures(review(game_of("*.*.*.*...", *moves)))]

    assert "Luck" not in names(Open(1, 0))
    assert "Luck" not in names(Open(1, 0), Open(4, 0))
    assert "Luck" in names(Open(1, 0), Open(3, 0))
