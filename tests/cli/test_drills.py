import shutil

from tests.paths import SAMPLES
from tests.programs import json_lines


def drills(folder, *flags):
    return json_lines("drills", "--data-dir", folder, *flags)


def test_the_command_line_prints_drills_and_writes_nothing(tmp_path):
    flags = ("--pattern", "1-1", "--count", "3", "--seed", "1")
    printed = drills(tmp_path, *flags)
    assert printed == drills(tmp_path, *flags)
    assert [(each["pattern"], each["own"]) for each in printed] == [("1-1", False)] * 3
    assert list(tmp_path.iterdir()) == []
    shutil.copyfile(SAMPLES / "progress-v1.sqlite", tmp_path / "progress.sqlite")
    assert [each["own"] for each in drills(tmp_path, "--count", "2", "--seed", "1")] == [
        True,
        False,
    ]
