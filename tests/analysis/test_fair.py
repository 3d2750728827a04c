import json
from dataclasses import replace

import pytest

from qtmines.analysis.moments import MomentKind
from qtmines.analysis.report import report_on
from qtmines.analysis.review import review
from qtmines.engine.grid import Size
from qtmines.engine.moves import Chord, Flag, ForgivenOpen, Open
from qtmines.engine.rules import FirstClick, Rules
from qtmines.formats.game_log import read_log, write_log
from qtmines.play.session import replayed
from qtmines.solver import counting
from tests.boards import game_from, layout_from
from tests.fair_play import SQUARE, TO_THE_SQUARE, bot_game, fair_session, play_fairly
from tests.games import scripted
from tests.paths import SAMPLES
from tests.programs import cli, json_lines, python
from tests.shares import amount
from tests.solver.positions import EXPERT

_REPLAY_WITHOUT_THE_SOLVER = """
import sys
sys.modules["qtmines.solver"] = None
from qtmines.formats.game_log import read_log
from qtmines.play.session import replayed
for line in open(sys.argv[1]):
    game = replayed(read_log(line))
    print(game.state.value, game.visible.cells.decode(), len(game.visible.defused))
"""


def played(drawing, *moves, **more):
    layout = layout_from(drawing)
    session = fair_session(Rules(layout.size, layout.mines), layout, **more)
    for move in moves:
        play_fairly(session, move)
    return session


def at_the_square(*moves, **more):
    return played(SQUARE, *(Open(*at) for at in TO_THE_SQUARE), *moves, **more)


def test_thought_wins_every_game_and_the_log_needs_no_solver(tmp_path):
    count = amount(quick=8, full=1000)
    thoughtful = [bot_game(EXPERT, seed) for seed in range(count)]
    careless = [bot_game(EXPERT, seed, thinks=False) for seed in range(count)]
    assert {session.game.state for session in thoughtful} == {"won"}
    assert {session.game.state for session in careless} == {"lost"}
    assert any(session.game.visible.defused for session in thoughtful)
    logs = tmp_path / "logs"
    logs.write_text("\n".join(write_log(each.record) for each in thoughtful + careless))
    done = python(_REPLAY_WITHOUT_THE_SOLVER, logs)
    assert done.stdout.splitlines() == [
        f"{game.state.value} {game.visible.cells.decode()} {len(game.visible.defused)}"
        for game in (each.game for each in thoughtful + careless)
    ], done.stderr


@pytest.mark.parametrize("first_click", list(FirstClick))
@pytest.mark.parametrize(("width", "height", "mines"), [(2, 1, 1), (9, 1, 4), (5, 5, 20)])
def test_thought_wins_on_any_board(width, height, mines, first_click):
    for seed in range(10):
        assert bot_game(Rules(Size(width, height), mines, first_click), seed).game.state == "won"


def test_a_forgiven_mine_has_a_fixed_flag_that_is_no_help():
    session = at_the_square(Open(1, 0), Flag(1, 0))
    game = session.game
    assert (game.state, game.visible.rows()[0], game.mines_left) == ("playing", "1F.10000", 6)
    for at in ((2, 0), (1, 1), (7, 3), (7, 4), (6, 5)):
        play_fairly(session, Open(*at))
    report = report_on(session.record)
    assert report.is_ranked
    assert report.measures["flagless"]
    assert [report.measures[key] for key in ("forgiven", "left")] == [1, 12]


@pytest.mark.parametrize(
    ("moves", "verdict"),
    [
        ([Open(0, 5), Open(7, 2)], "needless_guess"),
        ([*(Open(*at) for at in TO_THE_SQUARE), Open(0, 2)], "provable_mine"),
        ([*(Open(*at) for at in TO_THE_SQUARE), Flag(7, 3), Chord(6, 2)], "wrong_flag"),
    ],
)
def test_a_mistake_loses_as_ever(moves, verdict):
    assert report_on(played(SQUARE, *moves).record).verdict == verdict


def test_a_chord_past_a_flag_that_had_to_be_guessed_is_forgiven():
    game = at_the_square(Flag(1, 1), Chord(0, 0)).game
    assert (game.state, game.visible.rows()[:2]) == ("playing", ["1F.10000", "2F.21011"])
    assert game.visible.defused == {1}


def test_a_first_click_on_a_mine_is_forgiven_and_starts_the_game():
    session = played("*..*", Open(0, 0))
    assert (session.game.visible.rows(), session.clock.is_running) == (["F..."], True)
    assert session.record.moves == [(0, ForgivenOpen(0, 0))]


def test_a_move_past_the_budget_is_forgiven(monkeypatch):
    monkeypatch.setattr(counting, "STEPS", 1)
    assert played("*....*.", Open(1, 0), Open(0, 0)).game.visible.defused == {0}


def test_under_hidden_the_judge_reads_the_numbers_that_are_gone(clock):
    for mine, state in (((1, 0), "playing"), ((0, 2), "lost")):
        session = at_the_square(more_mods=["hidden"], now=clock)
        clock.ms += 6000
        session.advance()
        assert session.game.visible.rows()[0] == "-..-0000"
        play_fairly(session, Open(*mine))
        assert session.game.state == state


def test_under_no_fail_only_a_mistake_is_a_hit():
    game = at_the_square(Open(1, 0), Open(0, 2), more_mods=["no-fail"]).game
    assert (game.hits, game.visible.defused, game.mines_left) == (1, {1}, 5)


def test_a_move_after_the_time_limit_is_not_judged(clock):
    session = at_the_square(more_mods=["timed"], now=clock)
    clock.ms += session.record.rules.time_limit_ms
    assert not session.must_wait(Open(1, 0))


def test_without_the_mod_a_log_cannot_forgive():
    game = game_from("*..*")
    for move in (Open(1, 0), ForgivenOpen(0, 0)):
        game.play(move)
    assert game.state == "lost"


def test_a_review_takes_what_was_forgiven_from_the_log():
    record = at_the_square().record
    record.moves.append(record.moves[-1]._replace(move=ForgivenOpen(0, 2)))
    found = review(record)
    last = found.moments[-1]
    assert (last.kind, last.is_forgiven, last.hit) == (MomentKind.FORCED_GUESS, True, False)
    assert found.luck == review(replace(record, moves=record.moves[:-1])).luck


def test_only_a_fair_game_is_written_as_the_second_version():
    plain = json.loads(write_log(scripted("*..*", (0, Open(1, 0)))))
    assert plain["version"] == 1
    assert not any("forgiv" in key for key in plain)
    assert json.loads(write_log(at_the_square().record))["version"] == 2


def test_the_second_replay_format_opens():
    path = SAMPLES / "replay-v2.qtmines"
    game = replayed(read_log(path.read_text()))
    assert (game.state, game.visible.defused) == ("won", {1, 47})
    [report] = json_lines("analyze", path)
    assert report["forgiven"] == 2


def test_evf_refuses_a_fair_game_by_name(tmp_path):
    done = cli("convert", SAMPLES / "replay-v2.qtmines", tmp_path / "game.evf")
    assert done.returncode == 2
    assert "fair" in done.stderr
    assert not list(tmp_path.glob("*.evf"))
