import pytest

from qtmines.analysis.coaching import explain
from qtmines.analysis.deductions import Idea
from qtmines.analysis.judge_loss import judge
from qtmines.analysis.report import Loss
from qtmines.analysis.verdict import Verdict, VerdictKind
from qtmines.engine.moves import Open
from qtmines.engine.visible import CLOSED
from qtmines.solver.guess import best_guess
from qtmines.ui.base.language import install_language
from qtmines.ui.explain import proofs, reasoning
from qtmines.ui.explain.slides import Mark, plain_text
from qtmines.ui.text import formatting
from tests.solver.positions import position_from, small_position, stuck_positions


@pytest.fixture(autouse=True)
def english(qapp):
    install_language("en")


def said(drawing, mines):
    position = position_from(drawing, mines)
    slides = proofs.proof_slides(position, explain(position, 0, None).walk)
    return [plain_text(slide.text) for slide in slides]


def test_a_pair_takes_two_short_steps():
    assert said("..... 11...", 3) == [
        "A needs 1 mine, somewhere in its shaded cells.",
        "The shared cells give B the mine that it needs, so its other cells are safe.",
    ]


@pytest.mark.parametrize(
    ("drawing", "mines", "words"),
    [("1.1F..", 2, "The crossed flag is wrong."), (".1...", 1, "A takes 1 of them.")],
)
def test_explanations(drawing, mines, words):
    assert words in " ".join(said(drawing, mines))


def test_a_tiny_risk_never_reads_as_none():
    assert [formatting.risk(chance) for chance in (0.0001, 0.25, 0.99999)] == [
        "0.01%",
        "25%",
        "99.999%",
    ]


def test_only_an_exact_search_calls_a_guess_the_best():
    early, late = next(stuck_positions(0)), position_from(".1.....", 2)
    assert [reasoning.guess_heading(best_guess(p)) for p in (early, late)] == [
        "A good guess",
        "The best guess",
    ]


def test_a_forced_guess_is_compared_with_the_best():
    position = position_from(".1.....", 2)
    lines = {
        cell: reasoning.verdict_line(judge(position, Open(cell, 0), cell))
        for cell in (0, 2, 3, 4, 5, 6)
    }
    assert "No guess was better" in lines[best_guess(position).cell]
    assert any("and the starred cell" in line for line in lines.values())


def test_a_tangle_is_owned_up_to():
    assert "tangled" in reasoning.verdict_line(Verdict(VerdictKind.UNKNOWN))


def test_every_text_is_filled_in_and_speaks_only_of_marks_that_are_there():
    for seed in range(400):
        position, slides = small_position(seed), []
        found = explain(position, 0, None if seed % 2 else frozenset())
        if found.walk:
            slides += [
                proofs.where_to_look(position, found.walk),
                *proofs.proof_slides(position, found.walk),
            ]
        elif found.guess:
            slides.append(reasoning.guess_slide(position, found.guess))
        for cell, symbol in enumerate(position.cells):
            if symbol in CLOSED and seed % 4 == 0:
                verdict = judge(position, Open(*position.size.xy(cell)), cell)
                slides.append(reasoning.verdict_slide(Loss(position, cell, verdict)))
        for slide in slides:
            text = plain_text(slide.text)
            assert text
            assert "row " not in text
            assert not any(leftover in text + slide.spoken for leftover in ("{", "%L", "(s)"))
            assert "marked mines" not in text or Mark.KNOWN_MINE in slide.marks.values()
            assert "outlined" not in text or slide.outlines
            assert "starred" not in text or Mark.BEST in slide.marks.values()


def slides_of(position):
    return proofs.proof_slides(position, explain(position, 0, None).walk)


def test_a_count_marks_every_cell_that_it_calls_safe():
    last = slides_of(position_from(".1....", 1))[-1]
    assert last.marks == dict.fromkeys((3, 4, 5), Mark.SAFE)


def test_a_pair_says_why_the_shared_cells_hold_a_mine():
    lines = [line for seed in range(400) for line in lines_of(small_position(seed))]
    assert (
        "A needs 2 mines, and its own cells can hold only 1. So at least 1 must be in the cells "
        "that it shares with B."
    ) in lines


def lines_of(position):
    walk = explain(position, 0, None).walk
    return [plain_text(slide.text) for slide in proofs.proof_slides(position, walk)] if walk else []


def test_a_pattern_is_named_only_if_the_mines_to_subtract_are_shown():
    position = position_from(
        "......... 123...... 01....... 013...... 001...... 111...... .........", 14
    )
    walk = explain(position, position.size.cell(3, 5), None).walk
    assert walk.pattern.name == "1-2"
    assert proofs.pattern_line(walk.pattern) == ""


def test_the_supposed_cell_stands_out_until_it_is_refuted():
    checked = 0
    for seed in range(400):
        position = small_position(seed)
        walk = explain(position, 0, None).walk
        if walk and [each.idea for each in walk.deductions].count(Idea.SUPPOSE) == 1:
            slides = proofs.proof_slides(position, walk)
            for slide in slides:
                dashed = [c for c, mark in slide.marks.items() if "SUPPOSED" in mark.name]
                assert slide.supposition == next(iter(dashed), None)
            checked += 1
    assert checked


def test_an_unavoidable_loss_shows_only_the_pair():
    position = position_from("....... 14..... 02..... 0111111 0000000", 5)
    slide = reasoning.verdict_slide(Loss(position, 0, judge(position, Open(0, 0), 0)))
    assert slide.marks == {0: Mark.PLAYED}
    assert slide.outlines == [(0, 1)]
    assert [mark for mark, _ in slide.legend] == [Mark.PLAYED, Mark.SEALED]
