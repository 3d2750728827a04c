"""What comes of reading a file of another program."""

from collections import namedtuple
from contextlib import suppress
from textwrap import indent

import pytest

from qtmines.analysis.measures import measure
from qtmines.formats.foreign import read_foreign
from qtmines.formats.problem import Problem
from qtmines.play.session import replayed

Stated = namedtuple("Stated", "result time_ms bbbv solved_bbbv clicks")


def _quoted(text):
    return "".join(f"> {line}\n" for line in text.splitlines())


AS_PEOPLE_SAVE = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 with a title": lambda text: f"{'扫雷' * 15}\n{text}".encode("utf-16"),
    "title": lambda text: f"My game of today\n\n{text}".encode(),
    "title with a colon": lambda text: f"Ann: look at this\n{text}".encode("utf-8-sig"),
    "fenced": lambda text: f"What now?\n```text\n{text}\n```\nThanks a lot".encode(),
    "fenced tightly": lambda text: f"```{text.strip()}```\n".encode(),
    "quoted": lambda text: f"Ann wrote:\n{_quoted(text)}\nNice one".encode(),
    "indented": lambda text: indent(text, "    ").encode(),
}
"""Ways to turn a text into the bytes of a file, none of which may change what it holds."""


def measures(record):
    found = measure(record, replayed(record))
    return Stated(found.result, found.time_ms, found.bbbv, found.solved_bbbv, found.clicks)


def refusal(data, suffix=""):
    with pytest.raises(Problem) as caught:
        read_foreign(data, suffix)
    return str(caught.value)


def survive(data, suffix):
    with suppress(Problem):
        found = read_foreign(data, suffix)
        if hasattr(found, "moves"):
            assert replayed(found).first_cell == found.start
