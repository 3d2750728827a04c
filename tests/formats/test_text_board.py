import pytest

from qtmines.engine.moves import Flag, Open, Question
from qtmines.formats.files import read_bytes
from qtmines.formats.problem import Problem
from qtmines.formats.text import decode
from qtmines.formats.text_board import read_layout, read_position, write_layout, write_position
from tests.boards import game_from, play

CLEAN = "*...\n..*.\n...*\n"


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-8-sig"),
        f"```text\n{CLEAN}```\n".encode(),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("utf-16-be"),
        f"Jürgen’s board\n{CLEAN}".encode("cp1252"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        f"*** My board ***\n=====\n\n{CLEAN}\n\n".encode(),
        f"Level 1.\nmines: 3\n{CLEAN}".encode(),
        b"# a comment\n*... # first row\n\n  ..*.\n#\n...*",
        b"* . . .\n.\t.\t*\t.\n.,.;.,*,\n,,,\n",
        b'sep=;\n"*";".";".";"."\n.;.;*;.\n.;.;.;*\n\x1a',
        "*…\n..*.\u00a0\n…*\n".encode(),
    ],
)
def test_a_layout_as_people_save_it_reads_like_a_clean_one(data):
    assert read_layout(decode(data)).mask == bytes([1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"title\n*..\n\n..\n", "Line 4: this row has a length of 2, but line 2 has 3"),
        (b"*.o.\n....\n..*.\n", "Line 1: “O” is not a cell"),
        (b"*..\n.x.\n", "Line 2: “X” is not a cell"),
        (b" \n# nothing\n", "no board"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "binary"),
        (b"*" + b"." * 1000, "Line 1: the row is longer than 1000"),
        (b"*.\n" * 5000, "Line 1001: the board has more than 1000 rows"),
        (b"...\n...\n", "must be 1 to 5, not 0"),
        (b"**\n", "must be 1 to 1, not 2"),
        (b"*\n", "1×1 is impossible"),
        (b"mines: 3\n.1.\nF2.\n", "This is a position"),
    ],
    ids=lambda value: str(value[:12]),
)
def test_a_bad_layout_is_refused_with_its_cause(data, cause):
    with pytest.raises(Problem) as refusal:
        read_layout(decode(data))
    assert cause in str(refusal.value)


@pytest.mark.parametrize(("length", "cause"), [(0, "empty"), (32 * 2**20 + 1, "32 MB")])
def test_an_empty_or_oversized_file_is_refused(tmp_path, length, cause):
    with (tmp_path / "board").open("wb") as file:
        file.truncate(length)
    with pytest.raises(Problem) as refusal:
        read_bytes(tmp_path / "board")
    assert cause in str(refusal.value)


def test_a_position_holds_only_what_the_player_sees():
    game = game_from("*.*. ....")
    play(game, Open(1, 0), Flag(0, 0), Flag(3, 0), Question(3, 0))
    assert write_position(game.visible) == "mines: 2\nF2..\n....\n"


def test_a_written_layout_reads_back():
    assert write_layout(read_layout(CLEAN)) == CLEAN


@pytest.mark.parametrize(
    "text",
    [
        "mines: 2\n01F.\n01-.\n",
        "MINES = 2\n\n0 1 f ?\n0 1 - ?",
        "2024\n----\nMines:2 # in all\n01F.\n01-.\n",
        "mines: 2\nFirst game, move 3\n====\n01F.\n01-.\n",
        'sep=;\n"mines:";2;;\n0;1;F;.\n0;1;-;.\n;;;\n',
        "mines,2.0,,\n0.0,1.0,F,.\n0.0,1.0,-,.\n",
        "```\n01F.\n01-.\nmines: 2\n```\n",
    ],
)
def test_a_position_reads_the_same_however_it_was_saved(text):
    assert write_position(read_position(text)) == "mines: 2\n01F.\n01-.\n"


def test_a_row_that_looks_like_a_decimal_is_three_cells():
    assert read_position("mines: 1\n1.0\n1.0\n").rows() == ["1.0", "1.0"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("01.\n01.\n", "needs its total of mines"),
        ("Title\nmines: many\n01.\n", "Line 2: the total"),
        ("mines: 1\n01.\nmines: 2\n01.\n", "Line 3: a second total"),
        ("mines: 3\n01.\n", "1 to 2, not 3"),
        ("mines: 1\n", "no board"),
        ("mines: 1\n01.\n09.\n", "Line 3: “9”"),
        ("mines: 1\n***\n01.\n", "Line 2: “*”"),
        ("mines: 1\nNaN,1,.\n0,1,.\n", "Line 2: “N”"),
        ("mines: 1\n01.\n01\n", "Line 3: this row has a length of 2"),
    ],
)
def test_a_bad_position_names_its_fault(text, cause):
    with pytest.raises(Problem) as raised:
        read_position(text)
    assert cause in str(raised.value)
