from dataclasses import replace
from itertools import count
from random import Random

import pytest
from hypothesis import given, settings

from qtmines.analysis.report import report_on
from qtmines.engine.grid import Size
from qtmines.engine.layout import Layout, lay_mines
from qtmines.engine.moves import Chord, Flag, Hint, Open, Question
from qtmines.engine.rules import Difficulty, Rules
from qtmines.engine.visible import COVERED
from qtmines.formats.opening import Board, open_data, open_path
from qtmines.formats.problem import Problem
from qtmines.formats.saving import file_of
from qtmines.play.gestures import Habits, next_mark
from qtmines.play.record import Record
from qtmines.play.session import Session, replayed
from tests.boards import layouts
from tests.formats.toollib import as_ms_toollib_reads
from tests.games import scripted
from tests.needs import need_shared
from tests.random_play import random_sessions
from tests.shares import amount


@settings(max_examples=amount(quick=15, full=60))
@given(random_sessions(frozenset()))
def test_a_game_comes_back_from_evf_or_is_refused(steps):
    *_, session = steps
    record = session.record
    if record.start is not None and session.game.first_cell is not None:
        try:
            back = open_data(file_of(record, ".evf"), ".evf")
        except Problem as problem:
            assert str(problem).startswith("EVF cannot hold")
        else:
            assert replayed(back).visible.cells == session.game.visible.cells.replace(b"?", b".")
            assert report_on(back).practice == report_on(record).practice
            assert back.elapsed_ms == record.elapsed_ms


@given(layouts())
def test_a_board_comes_back_from_mbf_and_text(layout):
    for suffix in (".mbf", ".TXT"):
        assert open_data(file_of(Board(layout), suffix), suffix.lower()).layout == layout


def test_question_marks_are_written_as_the_flags_that_they_came_to():
    cycle = (100, Flag(0, 0)), (200, Question(0, 0)), (300, Flag(0, 0)), (400, Flag(0, 0))
    game = scripted("*..*", (0, Open(1, 0)), *cycle, (500, Chord(1, 0)))
    back = open_data(file_of(game, ".evf"), ".evf")
    flags = [(at_ms, Flag(0, 0)) for at_ms in (100, 200, 400)]
    assert back.moves == [(0, Open(1, 0)), *flags, (500, Chord(1, 0))]


def played_with_question_marks(seed):
    """Win a game by flags and chords, going once round the marks before some of the flags."""
    random, size = Random(seed), Size(8, 8)
    layout = lay_mines(size, 10, [0], random)
    session = Session(
        Record(Difficulty(size, 10), Rules(size, 10), layout=layout), count(0, 7).__next__
    )
    session.play(Open(0, 0))
    for cell in random.sample(range(size.cells), size.cells):
        at = size.xy(cell)
        if session.game.visible.at(*at) == COVERED:
            for _ in range(random.choice([1, 4] if layout.mask[cell] else [0, 2, 3])):
                session.play(next_mark(session.game.visible, at, Habits(question_marks=True)))
    for move in (Chord, Open):
        for cell in range(size.cells):
            if not (layout.mask[cell] or session.game.is_over):
                session.play(move(*size.xy(cell)))
    return session.record


@pytest.mark.parametrize("seed", range(amount(quick=2, full=40)))
def test_ms_toollib_plays_out_a_game_that_had_question_marks(tmp_path, seed):
    record = played_with_question_marks(seed)
    found = report_on(record).measures
    assert found.result == "won"
    (tmp_path / "out.evf").write_bytes(file_of(record, ".evf"))
    assert as_ms_toollib_reads(tmp_path / "out.evf") == [
        str(n) for n in (found.time_ms, found.bbbv, found.bbbv)
    ]


def test_what_a_format_cannot_hold_is_refused_by_name():
    game = scripted("*..*", (0, Open(1, 0)), (5, Flag(0, 0)))
    for opened, suffix, cause in (
        (replace(game, mods=frozenset({"timed"})), ".evf", "mods: timed"),
        (scripted("*..*", (0, Open(1, 0)), (5, Hint(0, 0))), ".evf", "revealed a mine"),
        (Board(Layout.of(Size(256, 1), [0])), ".mbf", "over 255"),
        (Board(game.layout), ".evf", "no moves"),
        (game, ".avf", "must end in"),
    ):
        with pytest.raises(Problem, match=cause):
            file_of(opened, suffix)


@pytest.mark.parametrize("name", ["g10.rmv", "g01.avf", "g29.evf"])
def test_ms_toollib_reads_a_real_game_as_we_write_it(tmp_path, name):
    record = open_path(need_shared(f"real-games/replays/{name}"))
    (tmp_path / "out.evf").write_bytes(file_of(record, ".evf"))
    found, back = report_on(record).measures, open_path(tmp_path / "out.evf")
    assert as_ms_toollib_reads(tmp_path / "out.evf") == [
        str(n) for n in (found.time_ms, found.bbbv, found.solved_bbbv)
    ]
    assert back.moves == record.moves
    assert back.player == record.player
    assert back.played_at == record.played_at
