import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

from qtmines.analysis.patterns import PatternName
from qtmines.storage.progress import Progress
from qtmines.training.dealing import generated
from qtmines.training.drills import Cause
from qtmines.training.rounds import DAY_S, Attempt, Setup
from tests.paths import SAMPLES

SAMPLE = SAMPLES / "progress-v1.sqlite"
THEN = 1_800_000_000


def sample(folder):
    shutil.copyfile(SAMPLE, folder / "progress.sqlite")
    return Progress(folder)


def test_the_first_format_opens(tmp_path):
    progress = sample(tmp_path)
    assert progress.lessons_done() == {"numbers", "flags"}
    assert progress.attempts() == [
        Attempt(THEN, PatternName.ONE_ONE, True, 2500),
        Attempt(THEN, PatternName.COUNT, False, 900),
    ]
    assert [len(progress.due(THEN + days * DAY_S, 9)) for days in (0, 1)] == [1, 2]


def test_the_first_format_keeps_all_when_it_is_written_to(tmp_path):
    progress = sample(tmp_path)
    attempts, due = progress.attempts(), progress.due(THEN + DAY_S, 9)
    progress.finish_lesson("enough", THEN)
    assert progress.attempts() == attempts
    assert progress.due(THEN + DAY_S, 9) == due


def test_the_second_format_opens(tmp_path):
    shutil.copyfile(SAMPLE.with_name("progress-v2.sqlite"), tmp_path / "progress.sqlite")
    assert [(each.own_key, each.cause) for each in Progress(tmp_path).due(THEN, 9)] == [
        ("b/0", Cause.LOSS),
        ("a/1", Cause.MISTAKE),
        ("b/1", Cause.PAUSE),
    ]


def test_the_third_format_opens_with_a_best_sprint_for_each_setup(tmp_path):
    shutil.copyfile(SAMPLE.with_name("progress-v3.sqlite"), tmp_path / "progress.sqlite")
    setups = Setup(), Setup(PatternName.ONE_TWO, False, True), Setup(has_flags=False)
    assert [Progress(tmp_path).best_sprint(setup) for setup in setups] == [14, 6, None]


def test_recent_losses_come_first_and_take_turns_with_misses_and_pauses_come_last(tmp_path):
    progress, drill = Progress(tmp_path), generated(PatternName.ONE_ONE, 0)
    for key, played_at, cause in (
        ("pause", 9, Cause.PAUSE),
        ("missed pause", 1, Cause.PAUSE),
        ("solved pause", 1, Cause.PAUSE),
        ("wrong flag", 8, Cause.MISTAKE),
        ("old loss", 2, Cause.LOSS),
        ("fresh loss", 7, Cause.LOSS),
        ("undated loss", None, Cause.LOSS),
    ):
        progress.add_mistakes(key, played_at, [replace(drill, own_key=key, cause=cause)])
    for key in ("missed pause", "solved pause"):
        progress.add_attempt(Attempt(THEN, drill.pattern, key == "solved pause", 900), key)
    assert [each.own_key for each in progress.due(THEN + DAY_S, 9)] == [
        *("fresh loss", "missed pause", "old loss", "undated loss", "wrong flag"),
        *("pause", "solved pause"),
    ]


def test_a_row_that_makes_no_sense_is_passed_over(tmp_path):
    progress = sample(tmp_path)
    with closing(sqlite3.connect(progress.path)) as database, database:
        database.execute("UPDATE attempts SET ms = 'x' WHERE rowid = 1")
        database.execute("UPDATE mistakes SET width = 0 WHERE rowid = 1")
    assert len(progress.attempts()) == 1
    assert len(progress.due(THEN + DAY_S, 9)) == 1
