from contextlib import suppress

import pytest

from qtmines.formats.opening import open_data, open_text, whole_position
from qtmines.formats.problem import Problem
from tests.boards import layout_from
from tests.random_play import mutations

HEADER = "# MINESWEEPER-BOARD v0.1\n# Render: ascii\nauthor: a: b\nrows: 2\ncolumns: 4\nmines: 2\n"
REAL = "[real]\n*10 0\n11*1\n".replace(" ", "")
KEYCAP = "\ufe0f\u20e3"
TEXTS = [
    "mines: 2\nF1..\n12..\n",
    "4x2x2\nF1HH\n12H?\n",
    "\ufeff4x2x2 \r\no1hh\r\n12ZH\r\n\r\n",
    HEADER + "[view]\n#1U?\n\n12@U\n",
    HEADER + REAL + "\n[view]\nF1UU\n12*U",
    HEADER.replace("mines: 2\n", "") + REAL + "[view]\nX1UU\n12UU",
    HEADER + f"[view]\n🚩1{KEYCAP}⬜❓\n1{KEYCAP}2{KEYCAP}💣⬜\ufe0f\n",
]


@pytest.mark.parametrize("text", TEXTS, ids=range(len(TEXTS)))
def test_each_format_gives_the_same_position(text):
    position = open_data(text.encode(), ".txt")
    assert position.rows() == ["F1..", "12.."]
    assert position.mines == 2


@pytest.mark.parametrize(
    "text", ["My puzzle\nF1..\n12..", HEADER.replace("mines: 2\n", "") + "[view]\nF1UU\n12UU"]
)
def test_a_missing_total_is_left_for_the_player_to_give(text):
    assert open_text(text).rows() == ["F1..", "12.."]
    assert open_text(text).mines == 0
    with pytest.raises(Problem, match="total"):
        whole_position(text)


def test_a_board_with_nothing_open_is_a_layout():
    assert open_text(HEADER + REAL).layout == layout_from("*... ..*.")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("4x2x2\nF1HH\n", "2 rows, but has 1"),
        ("4x2x2\nF1HH\n12H\n", "Row 2 should have 4"),
        ("4x2x8\nF1HH\n12HH\n", "1 to 7"),
        ("4000x2x2\n", "impossible"),
        (HEADER, "neither"),
        (HEADER + "[view]\nF1UU\n12ZU", "“Z”"),
    ],
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(Problem, match=cause):
        open_text(text)


@pytest.mark.parametrize("text", TEXTS[1::3], ids=range(2))
def test_mutated_files_are_read_or_refused(text):
    read = 0
    for data in mutations(text.encode()):
        with suppress(Problem):
            read += bool(open_data(data, ".txt"))
    assert read
