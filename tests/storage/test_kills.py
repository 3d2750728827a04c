"""Real kills, before each statement and each operation on a file in turn."""

import os
import shutil

import pytest

from qtmines.storage.history.store import History
from qtmines.storage.salvage.repair import readable_entries
from tests.programs import python
from tests.shares import amount
from tests.storage.histories import first_version, sql, use

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")

_KILLER = """
import itertools, os, shutil, signal, sqlite3, sys
from pathlib import Path
from qtmines.storage.history.store import History
from qtmines.storage.salvage.repair import repair

source, work = Path(sys.argv[1]), eval(sys.argv[2])
History(shutil.copytree(source, source.with_name("warm"))).clear()
connect = sqlite3.connect

def step(*_):
    if next(steps) == fatal:
        os.kill(os.getpid(), signal.SIGKILL)

def traced(*arguments, **options):
    database = connect(*arguments, **options)
    step()
    database.set_trace_callback(lambda text: text.startswith(("--", "SELECT")) or step())
    return database

for fatal in itertools.count(step=int(sys.argv[3])):
    folder = shutil.copytree(source, source.with_name(f"killed-{fatal}"))
    if os.fork() == 0:
        steps, sqlite3.connect = itertools.count(), traced
        sys.addaudithook(lambda event, _: event in ("open", "os.rename", "os.remove") and step())
        work(History(folder))
        os._exit(0)
    if not os.WIFSIGNALED(status := os.wait()[1]):
        sys.exit(os.waitstatus_to_exitcode(status))
"""


def killed(history, work, stride=1):
    """Return the histories that are left by a kill at each step, or at each `stride` steps."""
    folder = history.path.parent
    done = python(_KILLER, folder, work, stride)
    assert done.returncode == 0
    assert done.stderr == ""
    histories = [History(each) for each in folder.parent.glob("killed-*")]
    assert len(histories) > 15 // stride
    return histories


def games_in(path, folder):
    folder.mkdir(exist_ok=True)
    shutil.copyfile(path, folder / "history.sqlite")
    return History(folder).examine()


def test_a_kill_in_a_migration_loses_nothing(tmp_path):
    source = first_version(tmp_path / "source")
    games, versions = source.entries(), set()
    for history in killed(source, "History.check", amount(quick=4, full=1)):
        [(version,)] = sql(history.path, "PRAGMA user_version")
        backups = list(history.path.parent.glob("*.version-1-*"))
        versions.add(version)
        assert backups or version == 1
        assert all(games_in(backup, tmp_path / "restored") == games for backup in backups)
        history.check()
        assert history.examine() == games
        assert not list(history.path.parent.glob("*.partial-*"))
    assert {1, 2} <= versions


def test_a_kill_in_clear_leaves_the_games_or_a_whole_backup(tmp_path):
    source = first_version(tmp_path / "source")
    source.check()
    games, outcomes = source.entries(), set()
    for history in killed(source, "History.clear"):
        backups = list(history.path.parent.glob("*.backup-*"))
        assert all(games_in(backup, tmp_path / "restored") == games for backup in backups)
        outcomes.add((len(history.examine()), len(backups)))
    assert outcomes == {(3, 0), (3, 1), (0, 1)}


def test_a_kill_in_salvage_loses_nothing(tmp_path):
    source = first_version(tmp_path / "source")
    source.check()
    games, untouched = readable_entries(source)[0], source.entries()[1:]
    sql(source.path, "UPDATE games SET time_ms = 'x' WHERE id = 1")
    damaged = source.path.read_bytes()
    for history in killed(source, "repair", amount(quick=7, full=1)):
        assert readable_entries(history)[0] == games
        assert use(history, History.examine)[0] == [games[0], *untouched]
        assert {each.read_bytes() for each in history.path.parent.glob("*.damaged-*")} == {damaged}
