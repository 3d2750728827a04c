import pytest

from qtmines.analysis.verdict import Verdict, VerdictKind, judge
from qtmines.engine.moves import Chord, Open
from qtmines.engine.visible import CLOSED
from qtmines.solver.explain import Advice, AdviceKind, advise
from qtmines.ui.base.language import install_language
from qtmines.ui.text.reasoning import explain_advice, explain_verdict, verdict_headline
from tests.solver.positions import position_from, small_position


@pytest.fixture(autouse=True)
def english(qapp):
    install_language("en")


def said(drawing, mines, stage=3):
    position = position_from(drawing, mines)
    return explain_advice(advise(position, 0), position, stage)


def test_each_stage_gives_more_away():
    first, second, third = (said("1.1...", 2, stage) for stage in (1, 2, 3))
    assert first == "There is a safe move: you need not guess."
    assert "the 1 at row 1, column 3" in second
    assert "column 4" not in second
    assert third == (
        "The 1 at row 1, column 1 touches only 1 covered cell, which must be a mine. "
        "The 1 at row 1, column 3 already has its mine: its other neighbours are safe. "
        "So row 1, column 4 is safe."
    )


@pytest.mark.parametrize(
    ("drawing", "mines", "words"),
    [
        ("1F1...", 2, "Your flags on the marked mines are right."),
        ("1.1F..", 2, "row 1, column 4 is safe, and its flag is wrong"),
        ("..... 11...", 3, "Compare the 1 at row 2, column 1 with the 1 at row 2, column 2."),
        (".1...", 1, "There is 1 mine left"),
        ("1.", 1, "Flag them all"),
        (".1.....", 2, "row 1, column 4, where the chance of a mine is 25%"),
        ("." * 1000 + (" " + "." * 1000) * 9, 1, "is 0.01%"),
    ],
    ids=range(7),
)
def test_explanations(drawing, mines, words):
    assert words in said(drawing, mines)


def test_a_verdict_on_a_forced_guess_compares_the_risks():
    position = position_from(".1.....", 2)
    assert "lowest was 25%" in explain_verdict(judge(position, Open(0, 0), 0), position)
    assert "bad luck" in explain_verdict(judge(position, Open(5, 0), 5), position)


def test_a_verdict_names_the_wrong_flag():
    position = position_from("F1.2.", 2)
    assert "row 1, column 1" in explain_verdict(judge(position, Chord(1, 0), 2), position)


def test_a_tangle_is_owned_up_to():
    position = position_from("..", 1)
    assert "tangled" in explain_advice(Advice(AdviceKind.UNKNOWN, exact=False), position, 1)
    assert "tangled" in explain_verdict(Verdict(VerdictKind.UNKNOWN), position)


def test_every_text_is_filled_in():
    for seed in range(300):
        position = small_position(seed)
        texts = [explain_advice(advise(position, 0), position, stage) for stage in (1, 2, 3)]
        for cell, symbol in enumerate(position.cells):
            if symbol in CLOSED:
                verdict = judge(position, Open(*position.size.xy(cell)), cell)
                texts += [verdict_headline(verdict.kind), explain_verdict(verdict, position)]
        for text in texts:
            assert text
            assert not any(leftover in text for leftover in ("{", "%L", "(s)"))
