import base64
import struct
import textwrap
import zlib
from pathlib import Path
from random import Random

import pytest
from hypothesis import given

from qtmines.engine.grid import Size
from qtmines.engine.layout import lay_mines
from qtmines.formats.board_code import read_code, write_code
from qtmines.formats.opening import open_text
from qtmines.formats.problem import Problem
from tests.boards import layout_from, layouts

CODE = (Path(__file__).parents[1] / "samples" / "code-v1.txt").read_text().strip()


def test_the_first_code_format_opens():
    assert read_code(CODE) == (layout_from("*... ...* ...* ...."), 5)


@given(layouts())
def test_a_code_survives_a_chat_program(layout):
    code = write_code(layout, None)
    mangled = "`" + "\r\n> ".join(textwrap.wrap(code.lower(), 7)).replace("a", "a\u200b ") + "`\n"
    assert read_code(mangled) == (layout, None)


@pytest.mark.parametrize(
    "mark",
    "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\uff0d"
    "\u00ad\u061c\u200b\u200e\u200f\u202a\u202e\u2060\u2066\u2069\ufeff\U000e0001",
    ids=ascii,
)
def test_dashes_and_invisible_characters_are_ignored(mark):
    for text in (CODE.replace("-", mark), mark.join(CODE)):
        assert open_text(text)[:2] == read_code(CODE)


def test_a_code_cut_short_after_a_long_dash_is_still_called_a_code():
    with pytest.raises(Problem, match="cut short"):
        open_text("try QTM1\u200e\u2014AAAA")


@pytest.mark.full_run_only
def test_the_largest_board_has_a_code():
    layout = lay_mines(Size(1000, 1000), 500_000, [], Random(1))
    assert read_code(textwrap.fill(write_code(layout, 999_999))) == (layout, 999_999)


def test_every_mistyped_letter_is_noticed():
    for place in range(len("QTM1-"), len(CODE)):
        for letter in set("AB7Q0") - {CODE[place]}:
            with pytest.raises(Problem):
                read_code(CODE[:place] + letter + CODE[place + 1 :])


@pytest.mark.parametrize(("side", "cause"), [(9, "does not fit"), (5000, "impossible")])
def test_a_code_that_unpacks_past_its_board_is_refused(side, cause):
    body = struct.pack(">HHI", side, side, 0) + zlib.compress(bytes(20_000_000), wbits=-15)
    code = "QTM1" + base64.b32encode(body + struct.pack(">I", zlib.crc32(body))).decode().strip("=")
    with pytest.raises(Problem) as refusal:
        read_code(code)
    assert cause in str(refusal.value)


def test_a_code_is_found_in_a_message():
    assert open_text(f"try this: {CODE[:12]}\n{CODE[12:]}, and good luck!")[:2] == read_code(CODE)


@pytest.mark.parametrize(
    "message",
    [
        "Puzzle #3: {}",
        "# {}",
        "({})",
        "*{}*",
        "__{}__",
        "「{}」をやってみて",
        "これ{}です",
        "{{{}}}",
        "<{}>",
        "{}2 more",
        "{} " + "and a long sentence after it " * 90,
        "words before it " * 200 + "{}",
        "QTM1-TYPO was wrong, take {}",
        "https://example.org/?board={}&x=1",
        "...\n{}\n***",
    ],
    ids=lambda message: ascii(message[:20]),
)
def test_a_code_is_found_wherever_it_stands(message):
    assert open_text(message.format(CODE))[:2] == read_code(CODE)


def test_a_layout_with_a_code_in_a_comment_is_a_layout():
    assert open_text(f"# not {CODE}\n*..\n").layout == layout_from("*..")
