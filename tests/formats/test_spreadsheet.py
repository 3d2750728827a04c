import pytest

from qtmines.formats.spreadsheet import as_text


@pytest.mark.parametrize(
    "text",
    [
        "Mar 5",
        "1e5",
        "5 March 2021",
        "5 janv.",
        "3月5日",
        "5 PM",
        "TRUE",
        "#N/A",
        " =1",
        "'x",
        "50%",
        "1/2",
        "@a",
    ],
)
def test_what_would_be_misread_gets_an_apostrophe(text):
    assert as_text(text) == f"'{text}"


@pytest.mark.parametrize("text", ["", "March", "Level 5", "Marathon 2", "Größe", "e"])
def test_other_text_is_left_alone(text):
    assert as_text(text) == text
