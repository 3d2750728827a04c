import os
import signal
import sys
from contextlib import contextmanager, suppress
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from qtmines.analysis.patterns import PatternName
from qtmines.analysis.report import report_on
from qtmines.engine.moves import ForgivenOpen, Open
from qtmines.storage.history.store import History
from qtmines.storage.progress import Progress
from qtmines.training.dealing import generated
from qtmines.ui.features.sound.sounds import sound_of
from qtmines.ui.features.speech import Narrator
from qtmines.ui.settings import options
from tests.fair_play import SQUARE, TO_THE_SQUARE
from tests.games import scripted
from tests.storage.histories import sql
from tests.ui.workers import EagerWorker
from tests.waiting import wait_in_event_loop

needs_signals = pytest.mark.skipif(sys.platform == "win32", reason="stops a process by a signal")


def go_to_the_square(player, mods=("fair",)):
    player.window.settings[options.MODS] = frozenset(mods)
    player.start(SQUARE)
    for at in TO_THE_SQUARE:
        player.click(*at)
    player.settle()


@contextmanager
def solver_stopped(player):
    """Stop the solver's real process for the length of the block, and yield it."""
    player.context.solver.call(int)
    process = player.context.solver.process
    os.kill(process.pid, signal.SIGSTOP)
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            os.kill(process.pid, signal.SIGCONT)


def test_a_forced_guess_is_defused_with_a_sight_a_sound_and_a_sentence(player):
    go_to_the_square(player)
    said, outcomes = [], []
    player.part(Narrator).said.connect(said.append)
    player.context.model.played.connect(outcomes.append)
    player.flag(3, 2)
    player.view.keyboard.go_to((1, 0))
    player.keys("Space")
    player.settle()
    assert (player.game.state, player.sees()[0]) == ("playing", "1F.10000")
    assert said[-1] == "Defused! You had to guess, so you play on. 5 mines left."
    assert "Defused!" in player.reads()
    assert "1 mine defused" in player.reads()
    assert sound_of(outcomes[-1], player.game) == "defuse"
    name = player.view.model().index(0, 1).data(Qt.ItemDataRole.AccessibleTextRole)
    assert name == "defused mine, row 1, column 2"
    player.keys("Down")
    assert player.tile(1, 0) != player.tile(3, 2)


def test_a_mistake_loses(player):
    go_to_the_square(player)
    player.click(0, 2)
    player.settle()
    assert player.game.state == "lost"


@needs_signals
def test_while_a_move_is_judged_the_clock_stops_and_input_waits(player):
    go_to_the_square(player)
    player.wait(700)
    with solver_stopped(player):
        player.click(1, 0)
        player.wait(3000)
        player.click(2, 0)
        player.flag(2, 1)
        wait_in_event_loop(lambda: "Checking whether" in player.reads(), "the note")
        assert player.sees()[:2] == ["1..10000", "2..21011"]
    player.settle()
    assert player.sees()[:2] == ["1F210000", "2.F21011"]
    assert player.session.record.moves[-3] == (700, ForgivenOpen(1, 0))
    player.wait(100)
    assert player.session.clock.elapsed_ms == 800


@needs_signals
@pytest.mark.parametrize("away", ["Esc", "F2"])
def test_leaving_puts_the_judgement_off_until_the_player_is_back(player, away):
    go_to_the_square(player)
    session = player.session
    with solver_stopped(player):
        player.click(0, 2)
        player.keys(away)
    player.settle()
    assert session.game.state == "playing"
    player.keys("Esc" if away == "Esc" else "Ctrl+Z")
    player.settle()
    assert session.game.state == "lost"


@needs_signals
def test_the_move_is_forgiven_if_the_solver_dies_at_it(player):
    go_to_the_square(player)
    with solver_stopped(player) as process:
        player.click(0, 2)
        wait_in_event_loop(lambda: "Checking whether" in player.reads(), "the note")
        process.kill()
    player.settle()
    assert player.sees()[2][0] == "F"
    player.click(3, 2)
    player.settle()
    assert player.game.state == "lost"


def test_a_solver_that_died_earlier_is_replaced(player):
    go_to_the_square(player)
    player.context.solver.call(int)
    player.context.solver.process.kill()
    player.context.solver.process.wait()
    player.click(0, 2)
    player.settle()
    assert player.game.state == "lost"


@needs_signals
def test_a_game_that_ends_in_a_judgement_goes_on_from_before_that_move(launch):
    player = launch()
    go_to_the_square(player)
    player.click(1, 0)
    player.settle()
    before = player.sees()
    with solver_stopped(player):
        player.click(0, 2)
    player = launch()
    player.context.own_game.resume()
    player.settle()
    assert (player.sees(), player.game.visible.defused) == (before, {1})


def test_a_replay_shows_what_was_forgiven(player):
    go_to_the_square(player)
    for at in ((1, 0), (0, 2)):
        player.wait(100)
        player.click(*at)
        player.settle()
    player.press("Watch")
    player.settle()
    player.activity.stop()
    player.activity.seek(0)
    for _ in range(2):
        player.window.commands["step_forward"].trigger()
    assert (player.game.state, player.game.visible.defused) == ("lost", {1})


def test_fair_is_offered_once_after_a_forced_loss(newcomer):
    player = newcomer
    for mine, is_offered in (((0, 2), False), ((1, 0), True), ((1, 0), False)):
        go_to_the_square(player, mods=())
        player.click(*mine)
        player.settle()
        assert ("Play with Fair" in player.buttons()) == is_offered
        assert ("With Fair on" in player.context.panel.page.spoken_text()) == is_offered
        if is_offered:
            player.press("Play with Fair")
            assert (player.game.state, player.session.record.mods) == ("ready", {"fair"})


def test_show_why_outlines_the_sealed_set(player):
    go_to_the_square(player, mods=())
    player.click(1, 0)
    player.settle()
    player.press("Show why")
    player.settle()
    assert "Nothing could ever tell the outlined cells apart. That was bad luck." in player.reads()
    assert [set(cells) for cells in player.context.slides.slide.outlines] == [{1, 2, 9, 10}]
    name = player.view.model().index(0, 2).data(Qt.ItemDataRole.AccessibleTextRole)
    assert "outlined" in name


@pytest.mark.parametrize("mods", [(), ("fair",)])
def test_explain_outlines_the_sealed_set_that_it_advises(player, mods):
    go_to_the_square(player, mods)
    for at in ((7, 3), (7, 4)):
        player.click(*at)
    for at in ((0, 2), (3, 2), (7, 2), (6, 4), (7, 5)):
        player.flag(*at)
    player.click(6, 5)
    plain = player.tile(2, 1)
    player.keys("Shift+H")
    player.settle()
    assert "Nothing will ever tell the outlined cells apart" in player.reads()
    assert ("never loses" in player.reads()) == bool(mods)
    assert player.tile(2, 1) != plain


def test_an_older_history_is_judged_again_and_its_unfair_drills_are_dropped(launch, tmp_path):
    history, progress = History(tmp_path), Progress(tmp_path)
    drill = generated(PatternName.SINGLE, 0)
    for token, clicks in (("sealed", [*TO_THE_SQUARE, (1, 0)]), ("needless", [(0, 5), (7, 2)])):
        record = scripted(SQUARE, *((2000 * n, Open(*at)) for n, at in enumerate(clicks)))
        history.add(token, 0, record, report_on(record))
        progress.add_mistakes(token, 0, [replace(drill, own_key=f"{token}/{len(clicks) - 1}")])
    for statement in (
        "UPDATE games SET verdict = 'needless_guess', needless_guesses = 9, studied = 1",
        "ALTER TABLE games DROP forgiven",
        "PRAGMA user_version = 3",
    ):
        sql(history.path, statement)
    player = launch()
    player.context.settled.emit()
    player.settle()
    found = [(entry.report.verdict, entry.needless_guesses) for entry in history.entries()]
    assert found == [("forced_guess", 3), ("needless_guess", 1)]  # Three came before the square.
    assert [each.own_key for each in progress.due(1, 9)] == ["needless/1"]


def test_the_solver_starts_ahead_only_for_a_game_whose_clicks_wait_for_it(launch, monkeypatch):
    monkeypatch.setattr("qtmines.ui.context.Worker", EagerWorker)  # It takes over no old process.

    def has_solver(mods=(), no_guess=False):
        player = launch()
        player.window.settings[options.MODS] = frozenset(mods)
        player.window.settings[options.NO_GUESS] = no_guess
        player.press("Beginner")
        return player.context.solver.process is not None

    assert [has_solver(), has_solver(["fair"]), has_solver(no_guess=True)] == [False, True, True]
