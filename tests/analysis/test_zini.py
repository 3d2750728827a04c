from random import Random

import pytest

from qtmines.analysis.zini import MOST_CELLS, zini
from qtmines.engine.grid import Size
from qtmines.engine.layout import Layout, lay_mines
from tests.boards import layout_from
from tests.formats.toollib import need_ms_toollib


@pytest.mark.parametrize(
    ("drawing", "clicks"),
    [("...*", 1), (".*.*.", 3), ("... .*. ...", 5)],
    ids=["an opening", "no chord pays", "chords beat 8 clicks"],
)
def test_small_boards(drawing, clicks):
    assert zini(layout_from(drawing)) == clicks


def test_a_thousand_random_boards_agree_with_ms_toollib():
    need_ms_toollib()
    from ms_toollib import cal_zini

    random = Random(1)
    for number in range(1000):
        size, mines = Size(30, 16), 99
        if number % 10:
            size = Size(random.randint(1, 16), random.randint(2, 16))
            mines = max(1, int(size.cells * random.choice([0.03, 0.12, 0.16, 0.2, 0.3, 0.6])))
        layout = lay_mines(size, mines, [], random)
        values = [-1 if symbol == ord("*") else symbol - ord("0") for symbol in layout.numbers]
        rows = [values[at : at + size.width] for at in range(0, size.cells, size.width)]
        assert zini(layout) == cal_zini(rows), rows


def test_it_is_not_counted_past_its_limit():
    assert Size(100, 100).cells == MOST_CELLS
    assert zini(Layout.of(Size(100, 100), [0])) == 1
    assert zini(Layout.of(Size(101, 100), [0])) is None
