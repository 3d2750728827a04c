from dataclasses import replace

import pytest
from hypothesis import given

from qtmines.analysis.bbbv import bbbv
from qtmines.analysis.pacing import Pacer, pace_of
from qtmines.analysis.racing import Result, Turn, lead_ms, result_of, rival_record, turning_point
from qtmines.engine.grid import Size
from qtmines.engine.moves import Flag, Open
from qtmines.engine.rules import PRESETS, Difficulty
from qtmines.formats.game_log import read_log, write_log
from qtmines.formats.opening import as_race, open_path
from qtmines.formats.problem import Problem
from qtmines.play.pace import MOST_STEPS, Pace
from qtmines.play.record import MOST_RIVAL_MOVES, Rival
from qtmines.play.session import Session, replayed
from tests.games import cleared, scripted, won_game
from tests.needs import need_shared
from tests.random_play import random_sessions
from tests.shares import share

EVEN = Rival("", 3000, True, Pace(((0, 1), (1000, 2), (2000, 3), (3000, 4))))


@pytest.mark.parametrize("mods", [(), ("hidden", "no-fail", "flag-all")])
def test_the_pace_agrees_with_the_solved_3bv_after_every_move(mods):
    @given(random_sessions(frozenset(mods)))
    def check(steps):
        *_, session = steps
        if layout := session.record.layout:
            pacer = Pacer(session.record)
            for move in session.record.moves:
                assert pacer.follow([move]).solved == bbbv(layout, pacer.game.visible.cells)[1]

    check()


def test_an_opening_that_a_flag_cuts_counts_once_it_is_whole():
    moves = (0, Flag(2, 0)), (0, Open(0, 0)), (500, Flag(2, 0)), (900, Open(2, 0))
    assert pace_of(scripted(".....*", *moves)).steps == ((900, 1),)


def test_every_real_replay_can_be_raced_unless_its_mines_moved():
    for path in share(sorted(need_shared("real-games").glob("*replays/*")), 5):
        record = open_path(path)
        if record.has_shifting_layout:
            continue
        race, game = as_race(record), replayed(record)
        assert race.rival.pace.solved == bbbv(record.layout, game.visible.cells)[1]
        stored = read_log(write_log(race.new_record()))
        assert stored.rival == race.rival
        assert replayed(rival_record(stored)).visible == game.visible


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (won_game(PRESETS["beginner"], has_shifting_layout=True), "its mines moved in play"),
        (scripted("*..", (0, Open(0, 0))), "no safe cell was opened"),
        (scripted("*..", (0, Flag(0, 0))), "no safe cell was opened"),
    ],
)
def test_a_game_that_cannot_be_raced_is_refused_with_the_cause(record, cause):
    with pytest.raises(Problem, match=cause):
        as_race(record)


def test_a_race_begins_where_the_game_did_and_not_at_the_ring_of_its_retry():
    retry = replace(scripted(".*.*.", (0, Open(4, 0)), (5, Open(2, 0))), start=0)
    assert as_race(retry).start == 4


def test_any_first_click_opens_the_first_cell_which_takes_no_flag():
    session = Session(as_race(scripted(".*.*.", (0, Open(4, 0)))).new_record(), lambda: 0)
    for move in (Flag(4, 0), Flag(3, 0), Open(-1, 0)):
        session.play(move)
    assert session.visible.cells == b"...F."
    session.play(Open(1, 0))
    assert session.visible.cells == b"...F1"


@pytest.mark.parametrize(
    ("steps", "at_ms", "lead"),
    [
        ((), 0, 0),
        (((0, 1), (400, 2)), 400, 600),
        (((0, 1), (400, 2)), 1400, 600),
        (((0, 1), (400, 2)), 2500, -500),
        (((0, 1), (1500, 2)), 1500, -500),
        (((0, 1), (100, 4)), 100, 2900),
        (((0, 1), (100, 4)), 4000, -1000),
    ],
)
def test_the_lead_is_the_time_between_the_two_at_one_point(steps, at_ms, lead):
    assert lead_ms(Pace(steps), EVEN, at_ms) == lead


def test_past_the_end_of_a_lost_game_there_is_no_lead_in_seconds():
    lost = EVEN._replace(has_won=False)
    assert lead_ms(Pace(((0, 1), (5000, 4))), lost, 9000) == -2000
    assert lead_ms(Pace(((0, 1), (5000, 5))), lost, 9000) is None


@pytest.mark.parametrize(
    ("rival_clicks", "clicks", "gap_ms", "result"),
    [
        (None, None, 999, Result.WON),
        (None, None, 1000, Result.TIED),
        (None, None, 1001, Result.LOST),
        (None, 12, 1, Result.LOST),
        (4, 12, 9000, Result.WON),
        (4, None, 9000, Result.WON),
        (12, 12, 1, Result.TIED),
        (12, 4, 1, Result.LOST),
    ],
)
def test_wins_go_by_time_and_other_games_by_progress(rival_clicks, clicks, gap_ms, result):
    race = as_race(won_game(PRESETS["intermediate"], clicks=rival_clicks))
    own = cleared(race.new_record(), gap_ms, clicks)
    assert result_of(replayed(own), pace_of(own), race.rival) is result


def test_the_turning_point_is_where_the_player_stood_still():
    rival = Rival("", 45_000, True, Pace(tuple((100 * n, n + 1) for n in range(451))))
    own = Pace(tuple((ms + 5000 * (ms > 20_000), solved) for ms, solved in rival.pace.steps))
    assert turning_point(own, rival, 50_000, is_gain=False) == Turn(20_000, 25_000, -4900)
    assert turning_point(own, rival, 50_000, is_gain=True) is None
    idle = Pace(tuple((ms + 55_000 * (ms > 20_000), solved) for ms, solved in rival.pace.steps))
    assert turning_point(idle, rival, 100_000, is_gain=False) == Turn(20_000, 76_000, -55_000)


def test_a_very_long_game_is_raced_by_a_thinned_pace_alone():
    record = won_game(Difficulty(Size(100, 100), 3000))
    assert len(record.moves) > MOST_RIVAL_MOVES
    race = read_log(write_log(as_race(record).new_record()))
    assert len(race.rival.pace.steps) <= MOST_STEPS
    assert race.rival.pace.steps[-1] == (record.elapsed_ms, bbbv(record.layout)[0])
    assert rival_record(race) is None
