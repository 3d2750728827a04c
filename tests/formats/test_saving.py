from dataclasses import replace

import pytest
from hypothesis import given, settings

from qtmines.analysis.report import report_on
from qtmines.engine.grid import Size
from qtmines.engine.layout import Layout
from qtmines.engine.moves import Chord, Flag, Hint, Open, Question
from qtmines.formats.opening import Board, open_data, open_path
from qtmines.formats.problem import Problem
from qtmines.formats.saving import file_of
from qtmines.play.session import replayed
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
            assert replayed(back).visible.cells == session.game.visible.cells
            assert back.elapsed_ms == record.elapsed_ms


@given(layouts())
def test_a_board_comes_back_from_mbf_and_text(layout):
    for suffix in (".mbf", ".TXT"):
        assert open_data(file_of(Board(layout), suffix), suffix.lower()).layout == layout


def test_evf_is_refused_if_its_one_switch_for_marks_would_end_the_game_sooner():
    before = (0, Flag(4, 0)), (0, Question(3, 0)), (0, Flag(4, 0)), (0, Open(4, 0))
    game = scripted("..*..", *before, (100, Flag(3, 0)), (100, Open(0, 0)), (102, Chord(4, 0)))
    with pytest.raises(Problem, match="question marks"):
        file_of(game, ".evf")


def test_what_a_format_cannot_hold_is_refused_by_name():
    game = scripted("*..*", (0, Open(1, 0)), (5, Flag(0, 0)))
    for opened, suffix, cause in (
        (replace(game, mods=frozenset({"timed"})), ".evf", "mods: timed"),
        (scripted("*..*", (0, Open(1, 0)), (5, Hint(0, 0))), ".evf", "hint"),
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
