"""What all commands share: the version, refusals, and faults of the output."""

from pathlib import Path

import pytest

import qtmines
from tests.paths import SAMPLES
from tests.programs import cli, refusal
from tests.shares import share

BEGINNER = ("generate", "--size", "9x9", "--mines", 10)


def test_version_prints_and_exits():
    assert cli("--version").stdout == f"qtmines-cli {qtmines.__version__}\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    share(
        [
            ((), "COMMAND"),
            (("analyze", "--fast", "x"), "--fast"),
            (("analyze", "-"), "standard input: The file is empty"),
            (("analyze", SAMPLES / "layout.txt"), "not a replay"),
            (("analyze", SAMPLES / "data-v1" / "history.sqlite"), "binary data"),
            (("history", "--data-dir", SAMPLES / "layout.txt"), "not a folder"),
            (("solve", SAMPLES / "layout.txt"), "layout.txt: A position needs its total"),
            (("solve", "-"), "standard input: The file is empty"),
            (("generate", "--size", "9x9"), "--mines"),
            (("generate", "--size", "9x9", "--mines", 81), "1 to 80"),
            ((*BEGINNER, "--start", "9,0"), "0,0 to 8,8"),
            ((*BEGINNER, "--logic", "evil"), "easy, medium, hard"),
            ((*BEGINNER, "--count", 0), "--count"),
            (("generate", "--size", "9x9", "--mines", 80, "--no-guess"), "Try --mines 24"),
            (("generate", "--size", "999x999", "--mines", 9, "--no-guess"), "40000 cells"),
            (("generate", "--size", "9x9", "--mines", 1, "--logic", "hard"), "another --logic"),
        ],
        2,
    ),
)
def test_bad_input_gets_one_line_and_exit_code_2(arguments, cause):
    done = cli(*arguments)
    assert cause in refusal(done)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize(
    "arguments",
    share([BEGINNER, ("--help",), ("history", "--csv", "--data-dir", SAMPLES / "none")], 1),
)
def test_a_full_disk_gets_one_line_and_exit_code_2(arguments):
    with Path("/dev/full").open("wb") as full:
        done = cli(*arguments, stdout=full)
    assert "cannot be written" in refusal(done)


def test_it_stands_in_for_the_solvers_worker():
    done = cli(variables={"QTMINES_SOLVER": "1"})
    assert done.returncode == 0
    assert done.stdout == ""
