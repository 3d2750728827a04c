import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from qtmines.analysis.patterns import Name
from qtmines.storage.progress import Progress
from qtmines.training.rounds import DAY_S, Attempt

CHECKOUT = Path(__file__).parents[2]
SAMPLE = CHECKOUT / "tests/samples/progress-v1.sqlite"
THEN = 1_800_000_000


def sample(folder):
    shutil.copyfile(SAMPLE, folder / "progress.sqlite")
    return Progress(folder)


def test_the_first_format_opens(tmp_path):
    progress = sample(tmp_path)
    assert progress.lessons_done() == {"numbers", "flags"}
    assert progress.attempts() == [
        Attempt(THEN, Name.ONE_ONE, True, 2500),
        Attempt(THEN, Name.COUNT, False, 900),
    ]
    assert [len(progress.due(THEN + days * DAY_S, 9)) for days in (0, 1)] == [1, 2]


def test_a_row_that_makes_no_sense_is_passed_over(tmp_path):
    progress = sample(tmp_path)
    with closing(sqlite3.connect(progress.path)) as database, database:
        database.execute("UPDATE attempts SET ms = 'x' WHERE rowid = 1")
        database.execute("UPDATE mistakes SET width = 0 WHERE rowid = 1")
    assert (len(progress.attempts()), len(progress.due(THEN + DAY_S, 9))) == (1, 1)


def drills(folder, *flags):
    command = [
        sys.executable,
        "-m",
        "qtmines.cli",
        "drills",
        "--json",
        "--data-dir",
        folder,
        *flags,
    ]
    return [
        json.loads(line) for line in subprocess.check_output(command, cwd=CHECKOUT).splitlines()
    ]


def test_the_command_line_prints_drills_and_writes_nothing(tmp_path):
    flags = ("--pattern", "1-1", "--count", "3", "--seed", "1")
    printed = drills(tmp_path, *flags)
    assert printed == drills(tmp_path, *flags)
    assert [(each["pattern"], each["own"]) for each in printed] == [("1-1", False)] * 3
    assert list(tmp_path.iterdir()) == []
    sample(tmp_path)
    assert [each["own"] for each in drills(tmp_path, "--count", "2", "--seed", "1")] == [
        True,
        False,
    ]
