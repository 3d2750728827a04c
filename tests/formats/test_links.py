from contextlib import suppress
from textwrap import wrap
from urllib.parse import quote

import pytest
from hypothesis import given

from qtmines.engine.grid import Size
from qtmines.formats.opening import open_data, open_text
from qtmines.formats.problem import Problem
from tests.boards import layout_from, layouts
from tests.formats.reading import AS_PEOPLE_SAVE
from tests.random_play import mutations

LINK = "https://example.org/calculator/?b=54&m=g0f0"
LAYOUT = layout_from("*.... ..... .**** .....")


@pytest.mark.parametrize(
    "text",
    [
        LINK,
        "?b=54&m=g0f0",
        "https://example.org/#/game/board-editor?m=g0f0&c=1x&b=54",
        "https://example.org/#b=0504&m=G0F0",
        f"Is 3m=hard? Try <{LINK}>.",
        f"[this one]({LINK}), or https://example.org/?b=1&m=0",
        f"[InternetShortcut]\nURL={LINK}\n",
        LINK.replace("&", "&amp;"),
        f"https://example.org/redirect?to={quote(LINK, safe='')}&x=1",
        f"{LINK}\ngood\n...",
    ],
)
def test_a_link_is_found_in_any_text(text):
    assert open_text(text).layout == LAYOUT


@pytest.mark.parametrize("change", AS_PEOPLE_SAVE.values(), ids=AS_PEOPLE_SAVE)
def test_a_link_reads_the_same_as_people_save_it_and_wherever_it_is_broken(change):
    for width in range(8, len(LINK) + 1):
        assert open_data(change("\n".join(wrap(LINK, width))), "").layout == LAYOUT, width


@given(layouts())
def test_a_board_comes_back_from_its_link(layout):
    bits = "".join(map(str, layout.mask)) + "0" * (-layout.size.cells % 5)
    letters = ("0123456789abcdefghijklmnopqrstuv"[int(five, 2)] for five in wrap(bits, 5))
    link = f"?b={layout.size.width:02}{layout.size.height:02}&m={''.join(letters)}"
    assert open_text(link).layout == layout


@pytest.mark.parametrize(
    ("digits", "size"),
    [("1", Size(9, 9)), ("2", Size(16, 16)), ("3", Size(30, 16)), ("512", Size(5, 12))],
)
def test_the_size_is_a_level_or_both_sides(digits, size):
    letters = "g".ljust((size.cells + 4) // 5, "0")
    assert open_text(f"?b={digits}&m={letters}").layout.size == size


def test_a_board_of_our_own_may_name_a_link_as_its_source():
    assert open_text(f"# From {LINK}\n*.\n..").layout == layout_from("*. ..")
    assert open_text(f"From {LINK}\n1.\n..").rows() == ["1.", ".."]
    with pytest.raises(Problem, match="Line 3"):
        open_text(f"1.\n..\nFrom {LINK}")


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        *((query, "cut short") for query in ("b=54", "b=54&m=", "b=54&m=g0f", "b=54&m=g0f00")),
        ("b=54&m=g0f\nhave fun", "cut short"),
        ("b=54&m=g0z0", "mistyped"),
        ("b=33&m=g1", "mistyped"),
        ("b=54&m=0000", "1 to 19, not 0"),
        ("b=7&m=g", "0×7 is impossible"),
        ("b=99999999&m=g", "9999×9999 is impossible"),
    ],
)
def test_a_fault_of_a_link_is_named(query, cause):
    with pytest.raises(Problem, match=cause):
        open_text(f"https://example.org/?{query}")


def test_mutated_links_are_read_or_refused():
    read = 0
    for data in mutations(LINK.encode()):
        with suppress(Problem):
            read += bool(open_data(data, ".txt"))
    assert read
