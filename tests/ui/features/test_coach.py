from contextlib import contextmanager
from threading import Event
from unittest.mock import patch

import pytest
from PySide6.QtWidgets import QProgressBar

from qtmines.app import begin
from qtmines.arguments import Launch
from qtmines.engine.grid import Size
from qtmines.engine.rules import PRESETS, Difficulty
from qtmines.solver.generate import generate
from qtmines.storage.history.store import History
from qtmines.ui.explain.slides import Mark, plain_text
from qtmines.ui.features.coach.tint import ProbabilityOverlay
from qtmines.ui.features.looks import ANIMATION
from qtmines.ui.settings import options
from qtmines.ui.text import formatting
from tests.games import add_game
from tests.shares import share
from tests.waiting import PATIENCE_S, wait_in_event_loop

BOARD = "..... ...*. ..... *...* ..*.."


def no_guess(player, difficulty, logic="any"):
    player.window.settings[options.NO_GUESS], player.window.settings[options.LOGIC] = True, logic
    player.context.own_game.start(difficulty)


@contextmanager
def busy(worker):
    """Hold back each question to the worker until the block ends."""
    is_free, call = Event(), worker.call

    def call_when_free(*arguments, **options):
        assert is_free.wait(PATIENCE_S), f"waited {PATIENCE_S} s for the block to end"
        return call(*arguments, **options)

    with patch.object(worker, "call", call_when_free):
        try:
            yield
        finally:
            is_free.set()


def marked(player, mark):
    slide = player.context.slides.overlay.slide
    return (
        [player.game.rules.size.xy(c) for c, m in slide.marks.items() if m is mark] if slide else []
    )


def odds(player):
    shown = player.part(ProbabilityOverlay).shown
    return shown and shown[1].solution


def explain(player):
    player.keys("Shift+H")
    player.settle()
    slide = player.context.slides.slide
    return plain_text(slide.text) if slide else player.context.panel.page.note.text()


def test_a_no_guess_board_is_made_at_the_first_click_and_the_clock_waits_for_it(player):
    player.press("Mods (extra rules)…")
    player.buttons()["No guessing"].click()
    player.close_dialog()
    player.window.settings[options.LOGIC] = "medium"
    player.press("Intermediate")
    player.click(15, 0)
    player.clock.ms += 5000
    player.settle()
    assert player.sees()[0][15] == "0"
    assert player.session.clock.elapsed_ms == 0
    assert "no guessing, medium logic" in player.reads()


def test_the_flag_and_a_seed_give_the_generators_board(player):
    expert = PRESETS["expert"]
    begin(player.context, Launch(difficulty=expert, seed=7, no_guess=True))
    player.click(3, 0)
    player.settle()
    assert player.game.layout == generate(expert.size, 99, 3, 7).layout


@pytest.mark.parametrize("offer", ["Play with", "Play a random", "Cancel"])
def test_a_board_that_cannot_be_made_is_never_replaced_in_silence(player, offer):
    no_guess(player, Difficulty(Size(5, 5), 23))
    player.click(2, 2)
    assert "too many mines" in player.dialog().text()
    player.press(next(text for text in player.buttons() if text.startswith(offer)))
    player.settle()
    assert (player.game.opened > 0) == (offer != "Cancel")
    assert (player.session.record.no_guess is None) == (offer == "Play a random")
    assert (player.game.rules.mines < 23) == (offer == "Play with")


def test_a_long_wait_shows_progress_and_can_be_cancelled(player):
    no_guess(player, PRESETS["beginner"])
    with busy(player.context.solver):
        player.click(4, 4)
        bar = player.context.screens.game.findChild(QProgressBar)
        wait_in_event_loop(bar.isVisible, "the progress bar")
        player.press("Cancel")
    player.settle()
    assert player.game.state == "ready"
    assert "Cancel" not in player.buttons()
    player.click(4, 4)
    player.settle()
    assert player.game.opened > 0


def test_explain_steps_through_the_easiest_proof_forward_and_back(player):
    player.start(".*..*.")
    player.click(0, 0)
    player.click(2, 0)
    slides = player.context.slides
    assert "or go on" in explain(player)
    assert slides.slide.letters == {}
    assert slides.slide.marks == {}
    assert explain(player) == "Look at A."
    assert slides.slide.letters == {0: 0}
    player.context.solver.process.kill()
    assert (
        explain(player) == "A touches 1 mine and only one covered cell, so that cell is the mine."
    )
    assert marked(player, Mark.MINE) == [(1, 0)]
    assert "A (the 1 at row 1, column 1)" in slides.spoken_text()
    player.press("Back")
    assert marked(player, Mark.MINE) == []
    *_, settled, last = (explain(player) for _ in range(5))
    assert settled == "Other numbers have already shown the marked mines."
    assert last == "A touches only 1 mine, already found, so the other cells around it are safe."
    assert marked(player, Mark.KNOWN_MINE) == [(1, 0)]
    assert marked(player, Mark.SAFE) == [(3, 0)]
    player.click(3, 0)
    assert slides.shown is None
    assert marked(player, Mark.SAFE) == []
    assert player.game.explanations == 2


def test_a_proof_is_scrolled_into_view(player):
    player.start("." * 400 + "*.*.")
    player.click(0, 0)
    explain(player)
    player.view.horizontalScrollBar().setValue(0)
    explain(player)
    assert (
        player.view.viewport()
        .rect()
        .contains(player.view.visualRect(player.view.model().index(0, 399)))
    )


def test_the_best_guess_is_shown_with_its_reason_and_chances(player):
    player.start("*.*.... ..*.... ..*..*. ....... .......")
    player.click(0, 4)
    player.click(0, 0)
    player.settle()
    assert "You had to guess\nNo number could ever tell" in player.reads()
    player.press("Show why")
    assert marked(player, Mark.PLAYED) == [(0, 0)]
    assert player.context.slides.rewind.position.rows()[0][0] == "."
    player.start(".*..*..")
    player.click(2, 0)
    explain(player)
    assert "The best guess" in player.reads()
    assert len(marked(player, Mark.BEST)) == 1
    assert "chance of winning" in player.reads()


def test_after_a_loss_the_proof_and_the_probabilities_are_of_the_position_before(player):
    player.window.settings[ANIMATION] = False
    player.start("..*.*")
    player.click(0, 0)
    covered = player.tile(4, 0)
    player.click(2, 0)
    player.settle()
    lost = player.tile(4, 0)
    player.keys("O")
    player.settle()
    assert [formatting.chance(odds(player), cell) for cell in (2, 4)] == ["100", "50"]
    assert "Cells far from the numbers: 50%" in player.reads()
    player.keys("O")
    assert player.tile(4, 0) == lost != covered
    assert explain(player) == "This is the board before your last move. Press Next to see why."
    assert player.tile(4, 0) == covered
    assert (
        explain(player) == "A touches 1 mine and only one covered cell, so that cell is the mine."
    )
    assert marked(player, Mark.MINE) == [(2, 0)]
    player.keys("Esc")
    assert player.tile(4, 0) == lost
    assert "New game" in player.buttons()


def test_hidden_turns_explain_and_probabilities_off(player):
    player.window.settings[options.MODS] = frozenset({"hidden"})
    player.start(BOARD)
    player.click(0, 0)
    assert "off under Hidden" in player.reads()
    assert not {"Explain", "Probabilities"} & player.buttons().keys()
    assert explain(player) == ""
    player.keys("O")
    player.settle()
    assert not player.game.was_helped
    assert not player.window.commands["odds"].isChecked()


def test_taking_back_the_first_click_does_not_ring_the_mine(player):
    player.start("*.. ...")
    player.click(0, 0)
    player.keys("Ctrl+Z")
    assert player.game.state == "ready"
    assert player.session.ringed_cell is None


def test_probabilities_follow_the_game_and_make_it_practice(player, tmp_path):
    player.window.settings[ANIMATION] = False
    player.start("*.. ...")
    player.click(1, 0)
    plain = player.tile(0, 1)
    player.keys("O")
    player.settle()
    assert formatting.chance(odds(player), 3) == "20"
    assert player.tile(0, 1) != plain
    player.click(2, 0)
    player.settle()
    assert formatting.chance(odds(player), 3) == "50"
    player.window.commands["expert"].trigger()
    player.click(5, 5)
    player.settle()
    assert odds(player) is None
    assert "practice" not in player.reads()
    player.keys("O")
    player.settle()
    assert "99 mines · with help" in player.reads()
    player.keys("F2")
    player.click(5, 5)
    player.settle()
    assert History(tmp_path).entries()[-1].report.practice


@pytest.mark.parametrize(
    ("drawing", "clicks", "verdict"),
    share(
        [
            ("..*.*", [(0, 0), (2, 0)], "provable_mine"),
            ("*.. ...", [(2, 0), (0, 0)], "forced_guess"),
            ("*...*", [(1, 0), (0, 0)], "forced_guess"),
            ("*.... .....", [(1, 0), (0, 0)], "needless_guess"),
        ],
        2,
    ),
)
def test_a_loss_gets_its_verdict_and_can_be_taken_back(player, tmp_path, drawing, clicks, verdict):
    player.start(drawing)
    for click in clicks:
        before = player.sees()
        player.click(*click)
    player.settle()
    assert "Show why" in player.buttons()
    player.press("Undo")
    assert player.sees() == before
    assert player.session.record.origin == "replay"
    assert [entry.report.verdict for entry in History(tmp_path).entries()] == [verdict]


def test_a_chord_misled_by_a_flag_is_judged_on_every_number_even_under_hidden(player, tmp_path):
    player.window.settings[options.MODS] = frozenset({"hidden"})
    player.start("..*.*")
    player.click(1, 0)
    player.click(3, 0)
    player.wait(9000)
    player.flag(0, 0)
    player.click(1, 0)
    player.settle()
    assert History(tmp_path).entries()[0].report.verdict == "wrong_flag"


def test_the_statistics_divide_the_losses_without_restarts(player, tmp_path):
    for how in ("lost", "lost", "lost", "abandoned"):
        add_game(History(tmp_path), how, 100)
    player.keys("F4")
    assert "Why you lost\nForced guess: 3 (100%)\n" in player.reads(player.dialog())


def test_a_board_is_dropped_if_its_first_cell_is_flagged_during_the_wait(player):
    no_guess(player, PRESETS["expert"])
    player.click(4, 4)
    player.flag(4, 4)
    player.settle()
    player.click(20, 10)
    player.settle()
    assert player.sees()[10][20] == "0"


def test_a_pause_hides_the_explanation_too(player):
    player.start(BOARD)
    player.click(0, 0)
    text = explain(player)
    player.keys("P")
    assert text
    assert text not in player.reads()


def test_a_dialog_hides_the_marks_and_gives_them_back(player):
    player.start(BOARD)
    player.click(0, 0)
    *_, text = (explain(player) for _ in range(3))
    cell = player.game.rules.size.xy(next(iter(player.context.slides.slide.letters)))
    shown = player.tile(*cell)
    player.keys("G")
    assert player.dialog()
    assert player.tile(*cell) != shown
    player.close_dialog()
    assert player.tile(*cell) == shown
    assert plain_text(player.context.slides.slide.text) == text


def test_the_far_cells_are_not_spoken_of_while_a_proof_hides_them(player):
    player.start("..*.*")
    player.click(0, 0)
    player.keys("O")
    player.settle()
    assert "Cells far from the numbers" in player.reads()
    explain(player)
    explain(player)
    assert "Cells far from the numbers" not in player.reads()
    player.context.slides.close_show()
    player.settle()
    assert "Cells far from the numbers" in player.reads()


def test_a_mines_proof_offers_a_safe_cell_only_if_there_is_one(player):
    player.start(".*.*.")
    player.click(0, 0)
    player.run("explain")
    assert "Find a safe cell instead" not in player.buttons()
    player.press("Suggest a guess")
    player.settle()
    assert "No cell" in player.reads()
    player.start(BOARD)
    for at in ((0, 0), (3, 2), (3, 0)):
        player.click(*at)
    player.run("explain")
    assert "Finding a mine" in player.reads()
    player.press("Find a safe cell instead")
    player.settle()
    assert "Finding a safe cell" in player.reads()


def test_the_facts_count_the_times_that_the_coach_helped(player):
    player.start(BOARD)
    player.click(0, 0)
    player.run("hint")
    assert player.reads().endswith("with help")
    player.run("hint")
    assert "with help ×2" in player.reads()
