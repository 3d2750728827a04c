import pytest

from qtmines.formats.foreign.people import name_from
from qtmines.formats.text import decode
from tests.programs import python

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
TEXTS = {
    "two cells": "*.",
    "a title": "Jürgen’s board\n*..\n",
    "settings": "[game]\ncustom=5x5/3 Café",
    "one accent, far in": "*.........\n" * 30_000 + "# René\n",
}


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("name", TEXTS)
def test_a_text_comes_back_from_each_encoding(name, encoding):
    assert decode(TEXTS[name].encode(encoding)) == TEXTS[name]


@pytest.mark.parametrize("text", ["*.\n\x1a", "ID3 board\n*.\n"])
def test_a_board_that_looks_like_a_binary_file_is_read(text):
    assert decode(text.encode()) == text.removesuffix("\x1a")


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Jürgen", "cp1252"), ("Zoë", "cp1252"), ("王嘉宁", "gbk"), ("李", "gbk"), ("李", "utf-8")],
)
def test_a_players_name_comes_back_from_its_code_page(name, encoding):
    assert name_from(name.encode(encoding)) == name


def test_start_up_reads_its_own_settings_without_loading_chardet(tmp_path):
    (tmp_path / "settings.ini").write_bytes("[game]\r\ncustom=5x5/3 Größe\r\n".encode())
    start = (
        "import pathlib, sys, qtmines.app;"
        "qtmines.app.startup.open_settings(pathlib.Path(sys.argv[1]));"
        "print('chardet' in sys.modules)"
    )
    assert python(start, tmp_path).stdout.strip() == "False"
