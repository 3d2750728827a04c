from dataclasses import replace
from itertools import accumulate

import pytest
from hypothesis import given
from hypothesis import strategies as st

from qtmines.analysis.moments import MomentKind
from qtmines.analysis.opening_clicks import opening_clicks
from qtmines.analysis.patterns import Chain, PatternName
from qtmines.analysis.report import report_on
from qtmines.analysis.review import Focus, review
from qtmines.analysis.time_split import Part, Waste
from qtmines.engine.moves import Chord, Explain, Flag, Open, Question
from qtmines.engine.rules import PRESETS, Difficulty, Rules
from qtmines.formats.opening import open_path
from qtmines.play.record import Record, TimedMove
from qtmines.play.session import Session
from qtmines.training.dealing import own_drills
from qtmines.training.drills import Cause
from tests.boards import layouts
from tests.formats.foreign_files import more_replays, real_replays
from tests.games import scripted, won_game
from tests.needs import need_shared
from tests.shares import share

WALL = f"{'.' * 14} {'*' * 14}"
"""Fourteen numbers in a row, each of them one 3BV."""


def with_gaps(drawing, *steps, **rules):
    gaps, moves = zip(*steps, strict=True)
    return scripted(drawing, *zip(accumulate(gaps), moves, strict=True), **rules)


def along(columns):
    return [(200, Open(x, 0)) for x in columns]


def parts(record):
    return {part: ms for part, ms in review(record).delays.split.parts.items() if ms}


def test_known_hesitations_detours_and_wasted_clicks_come_back_in_their_parts():
    record = with_gaps(
        WALL,
        (0, Open(13, 0)),
        (300, Open(0, 0)),
        *along([1, 2, 3]),
        (450, Open(4, 0)),
        (150, Open(4, 0)),
        (170, Chord(-1, -1)),
        *along([5, 6]),
        (430, Open(12, 0)),  # Six cells are worth one usual gap of travel.
        *along([11, 10, 9, 8, 7]),
    )
    assert parts(record) == {
        Part.OPENING: 300,
        Part.STEADY: 12 * 200,
        Part.TRAVEL: 200,
        Part.HESITATION: 250 + 30,
        Part.EXTRA: 320,
    }
    delays = review(record).delays
    assert [(each.cell, each.length_ms) for each in delays.hesitations] == [(4, 250), (12, 30)]
    assert [(run.move, len(run.clicks), run.length_ms) for run in delays.runs] == [(6, 2, 320)]
    assert delays.largest is Part.EXTRA


def test_a_long_think_is_hesitation_even_if_it_ends_in_an_extra_click():
    record = with_gaps(WALL, (0, Open(0, 0)), *along([1, 2]), (9000, Open(2, 0)))
    assert parts(record) == {Part.STEADY: 400, Part.EXTRA: 1000, Part.HESITATION: 8000}


def test_each_reason_for_an_extra_click():
    record = with_gaps(
        ".*...*..... ....*.*....",
        (0, Open(0, 0)),
        (10, Flag(1, 0)),
        (20, Chord(0, 0)),
        (40, Flag(5, 0)),
        (80, Flag(3, 0)),
        (160, Flag(3, 0)),
        (320, Open(7, 0)),
    )
    assert review(record).delays.waste == {
        Waste.UNUSED_FLAG: (1, 40),
        Waste.NO_CHANGE: (2, 240),
        Waste.NO_3BV: (1, 320),
    }
    flag_all = replace(record, rules=replace(record.rules, needs_flags=True))
    assert review(flag_all).delays.waste[Waste.UNUSED_FLAG] == (0, 0)


@pytest.mark.parametrize(
    ("move", "pattern"),
    [
        (Open(2, 0), PatternName.ONE_ONE),
        (Flag(1, 4), PatternName.SINGLE),
        (Open(0, 4), Chain.TWO_STEPS),
        (Open(4, 5), None),
    ],
    ids=["a pattern", "one number", "an unflagged mine first", "a guess"],
)
def test_a_hesitation_is_named_by_the_move_that_ended_it(move, pattern):
    """A 1-1 waits in the top row, while single numbers prove cells further down."""
    board = ".*.*. ..... ..... ..... .*... ..... *.*.*"
    found = review(with_gaps(board, (0, Open(0, 2)), (9000, move), (0, Open(3, 6))))
    assert found.delays.hesitations[0].pattern == pattern


@pytest.mark.parametrize(
    ("third", "count"),
    [
        ((1000, Open(8, 0)), 3),
        ((1001, Open(8, 0)), 2),
        ((200, Open(5, 0)), 2),
        ((200, Flag(8, 1)), 2),
        ((200, Open(-1, -1)), 2),
    ],
    ids=["in time", "late", "beside a number", "a flag", "off the board"],
)
def test_opening_clicks_last_while_they_are_quick_and_blind(third, count):
    steps = (0, Flag(13, 1)), (0, Open(0, 0)), (200, Open(4, 0)), third, (200, Open(11, 0))
    assert opening_clicks(with_gaps(WALL, *steps[:4])) == [1, 2, 3][:count]
    assert len(opening_clicks(with_gaps(WALL, *steps))) == (4 if count == 3 else 2)


@pytest.mark.parametrize(("gap_ms", "is_opening"), [(300, True), (1500, False)])
def test_a_loss_by_an_opening_click_is_no_mistake(gap_ms, is_opening):
    record = won_game(PRESETS["intermediate"], seed=2, clicks=1)
    far_mine = record.rules.size.xy(record.layout.mask.rindex(1))
    record.moves.append(TimedMove(gap_ms, Open(*far_mine)))
    record.elapsed_ms = gap_ms
    report, found = report_on(record), review(record)
    assert (report.verdict, report.opening_loss) == ("needless_guess", is_opening)
    assert found.fatal_move.is_mistake != is_opening
    assert (found.focus is Focus.GUESSES) != is_opening
    causes = [drill.cause for drill in own_drills(record, "game")]
    assert (Cause.LOSS in causes) != is_opening


@given(layouts(side=5), st.data(), st.sampled_from([None, 3000]), st.booleans())
def test_the_parts_of_any_game_add_up(layout, data, limit_ms, is_fatal):
    size, now = layout.size, 0
    rules = Rules(size, layout.mines, time_limit_ms=limit_ms, mines_are_fatal=is_fatal)
    session = Session(Record(Difficulty(size, layout.mines), rules, layout=layout), lambda: now)
    kinds = st.sampled_from([Open, Open, Flag, Chord, Question, Explain])
    steps = st.tuples(st.integers(0, 1500), kinds, st.integers(-1, 4), st.integers(0, 4))
    for gap_ms, kind, x, y in data.draw(st.lists(steps, max_size=20)):
        session.play(kind(x, y))
        now += gap_ms
    session.advance()
    split = review(session.record).delays.split
    assert sum(split.parts.values()) == session.game.time_ms
    assert min(split.parts.values()) >= 0
    assert sum(split.patterns.values()) <= split.parts[Part.HESITATION]


def test_the_parts_of_every_real_game_add_up():
    for path in share([*real_replays(), *(path for path, _ in more_replays())], 6):
        record = open_path(path)
        assert sum(review(record).delays.split.parts.values()) == record.elapsed_ms, path.name


def test_real_expert_wins_show_what_a_pause_cannot():
    def reviewed(name):
        return review(open_path(need_shared(f"real-games/{name}")))

    quick = reviewed("more-replays/g44.mvf")
    assert quick.paused_ms == 0
    assert quick.delays.hesitations[0].length_ms == 415
    assert reviewed("replays/g29.evf").delays.waste[Waste.NO_CHANGE].clicks == 125
    blind = reviewed("more-replays/g46.mvf")
    opening = [each for each in blind.moments if each.is_opening]
    assert [each.kind for each in opening] == [MomentKind.NEEDLESS_GUESS] * 2
    assert not any(each.is_opening for each in blind.marks(in_detail=True))
