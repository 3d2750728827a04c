from contextlib import suppress

import pytest

from qtmines.formats.opening import Board, open_data, open_text, whole_position
from qtmines.formats.problem import Problem
from tests.boards import layout_from
from tests.formats.reading import AS_PEOPLE_SAVE
from tests.random_play import mutations

HEADER = "# MINESWEEPER-BOARD v0.1\n# Render: ascii\nauthor: a: b\nrows: 2\ncolumns: 4\nmines: 2\n"
REAL = "[real]\n*10 0\n11*1\n".replace(" ", "")
KEYCAP = "\ufe0f\u20e3"
TEXTS = [
    "mines: 2\nF1..\n12..\n",
    "4x2x2\nF1HH\n12H?\n",
    "\ufeff4x2x2 \r\no1hh\r\n12ZH\r\n\r\n",
    HEADER + "[view]\n#1U?\n\n12@U\n",
    "4x2\n4x2x2\nM1hh\n12mh\nGame created by hand\nSeed = 1\n",
    HEADER + "[view]\n# stuck here\n#1UU\n#ab\n#abc\n12UU\n# the end",
    "# MINESWEEPER-BOARD\nmines: 2\nrows:\n[view]\n#1\nF1UU\n12UU",
    HEADER + "[real]\n0000\n0000\n[view]\nF1UU\n12UU",
    "mines: 2\n[[11, 1, 10, 12],\n [1, 2, 16, 10]]",
    "Mines = 2\n[[15,1,-1,10],[1,2,10,10]]",
    HEADER + f"[view]\n🚩1{KEYCAP}⬜❓\n1{KEYCAP}2{KEYCAP}💣⬜\ufe0f\n",
]


@pytest.mark.parametrize("text", TEXTS, ids=range(len(TEXTS)))
def test_each_format_gives_the_same_position(text):
    position = open_data(text.encode(), ".txt")
    assert position.rows() == ["F1..", "12.."]
    assert position.mines == 2


@pytest.mark.parametrize(
    "text",
    [
        "My puzzle\nF1..\n12..",
        HEADER.replace("mines: 2\n", "") + "[view]\nF1UU\n12UU",
        "4x2\nF1HH\n12HH",
        "[[14, 1, 10, 10], [1, 2, 10, 10]]",
    ],
)
def test_a_missing_total_is_left_for_the_player_to_give(text):
    assert open_text(text).rows() == ["F1..", "12.."]
    assert open_text(text).mines == 0
    with pytest.raises(Problem, match="total"):
        whole_position(text)
    assert whole_position(text, mines=3).mines == 3
    with pytest.raises(Problem, match="1 to 7"):
        whole_position(text, mines=8)


@pytest.mark.parametrize(
    "text",
    [
        HEADER + REAL,
        HEADER + REAL + "[view]\nUUUU\nUUUU",
        "[[-1, 2, 1, 1], [1, 2, -1, 1]]",
        "4x2x2\n*...\n..*.",
        "Hard\n4x2\n*...\n..*.",
        "Minesweeper-board of the day\n*...\n..*.",
        "safe: [[1,0],[3,1]]\n*...\n..*.",
        "[[-1, 0, 0, 0], [0, 0, -1, 0]]",
    ],
)
def test_a_board_with_nothing_open_is_a_layout(text):
    assert open_text(text) == Board(layout_from("*... ..*."))


@pytest.mark.parametrize("header", [HEADER, HEADER.replace("mines: 2\n", "")])
def test_a_game_under_way_is_a_position_and_a_layout(header):
    text = header + REAL + "\n[view]\nX1UU\n12*U"
    position, layout = open_text(text)
    assert (position.rows(), position.mines) == (["F1..", "12.."], 2)
    assert layout == layout_from("*... ..*.")
    assert whole_position(text, mines=3) == position


@pytest.mark.parametrize("change", AS_PEOPLE_SAVE.values(), ids=AS_PEOPLE_SAVE)
def test_a_position_reads_the_same_as_people_save_it(change):
    for text in TEXTS[3:]:
        assert open_data(change(text), ".txt") == open_text(text), text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("4x2x2\nF1HH\n", "2 rows, but has 1"),
        ("4x2x2\nF1HH\n12H\n", "Row 2 should have 4"),
        ("4x2x8\nF1HH\n12HH\n", "1 to 7"),
        ("4000x2x2\n", "impossible"),
        (HEADER, "neither"),
        (HEADER + "[view]\nF1UU\n12ZU", "“Z”"),
        (HEADER + "[view]\nF1UU\n12UU\n00UU", "2 rows, but has 3"),
        (HEADER + REAL + "[view]\nF1UU\n# 12UU", "2 rows, but has 1"),
        ("4x2x2\nF1HH\nMSG:", "2 rows, but has 1"),
        ("4x2x2\nM1hh\nM1hh\n12mh\nSeed = 1", "2 rows, but has 3"),
        ("[[-1, 1, 0], [0, 0, 0]]", "mistyped"),
        ("[[11, 1], [1, 1", "cut short"),
        ("[[11, 1], 1]", "mistyped"),
        ("[[11, 1], [1]]", "Row 2 should have 2"),
        ("[[11, 1], [1, 13]]", "“13”"),
        ("[[11, 1], [1, true]]", "“True”"),
        ("[[0, 0], [0, 0]]", "1 to 3, not 0"),
        pytest.param("[[1," + "[" * 1500, "cut short", id="deep"),
        pytest.param("[[1]" + ",[]" * 2000 + "]", "too large", id="tall"),
        pytest.param("[[1" + ",1" * 2_000_001 + "]]", "too large", id="wide"),
    ],
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(Problem, match=cause):
        open_text(text)


@pytest.mark.parametrize("text", TEXTS[1::3], ids=len)
def test_mutated_files_are_read_or_refused(text):
    read = 0
    for data in mutations(text.encode()):
        with suppress(Problem):
            read += bool(open_data(data, ".txt"))
    assert read
