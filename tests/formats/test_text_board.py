import pytest

from qtmines.engine.moves import Flag, Open, Question
from qtmines.formats.files import MAX_BYTES, decode, read_bytes
from qtmines.formats.problem import Problem
from qtmines.formats.text_board import read_layout, write_position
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


@pytest.mark.parametrize(("length", "cause"), [(0, "empty"), (MAX_BYTES + 1, "32 MB")])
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
