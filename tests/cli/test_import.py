import json
import shutil
import subprocess
import sys
from pathlib import Path

from qtmines.formats.opening import open_path
from qtmines.formats.saving import file_of
from qtmines.storage.history import History
from tests.games import add_game
from tests.needs import need_shared
from tests.system.desktop import wait_for

CHECKOUT = Path(__file__).parents[2]


def command(folder, *paths):
    return [sys.executable, "-m", "qtmines.cli", "import", *paths, "--json", "--data-dir", folder]


def run(folder, *paths):
    done = subprocess.run(command(folder, *paths), capture_output=True, cwd=CHECKOUT, timeout=120)
    return done.returncode, json.loads(done.stdout)


def test_each_game_comes_in_once_whatever_its_name_or_format(tmp_path):
    archive, real = tmp_path / "archive", need_shared("real-games/replays")
    (archive / "deep/er").mkdir(parents=True)
    for name, copy in (("g01.avf", "a.avf"), ("g01.avf", "deep/b.txt"), ("g13.rmv", "deep/er/c")):
        shutil.copyfile(real / name, archive / copy)
    (archive / "c.evf").write_bytes(file_of(open_path(real / "g13.rmv"), ".evf"))
    (archive / "cut.rmv").write_bytes((real / "g13.rmv").read_bytes()[:500])
    (archive / ".hidden").write_text("x")
    history = History(tmp_path)
    add_game(history, "won", 1500)
    (archive / "own.qtmines").write_bytes(file_of(history.record(1), ".qtmines"))
    refused = [{"file": str(archive / "cut.rmv"), "reason": "The file is cut short."}]
    assert run(tmp_path, archive) == (0, {"added": 2, "known": 3, "refused": refused})
    assert run(tmp_path, archive) == (0, {"added": 0, "known": 5, "refused": refused})
    assert run(tmp_path, archive / "cut.rmv")[0] == 2
    assert sorted(entry.report.measures.time_ms for entry in history.entries()) == [
        1500,
        1849,
        5420,
    ]


def test_a_kill_loses_nothing_that_was_added(tmp_path):
    record = open_path(CHECKOUT / "tests/samples/replay-v1.qtmines")
    (archive := tmp_path / "archive").mkdir()
    for number in range(300):
        record.elapsed_ms += 1
        (archive / f"{number}.qtmines").write_bytes(file_of(record, ".qtmines"))
    with subprocess.Popen(
        command(tmp_path, archive), cwd=CHECKOUT, stdout=subprocess.DEVNULL
    ) as process:
        seen = len(wait_for(History(tmp_path).entries, "the first games"))
        process.kill()
    code, counts = run(tmp_path, archive)
    assert (code, counts["known"] >= seen, len(History(tmp_path).entries())) == (0, True, 300)
