import json
import os
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Barrier

import pytest

from qtmines.engine.grid import Size
from qtmines.engine.rules import Rules
from qtmines.formats import game_log
from qtmines.play.record import Kind
from qtmines.storage.history.kinds import kind_key
from qtmines.storage.history.selection import HERE, Selection
from qtmines.storage.history.statistics import choices, statistics
from qtmines.storage.history.store import VERSION, History
from qtmines.storage.history.versions import MIGRATIONS
from qtmines.storage.migrations import migrate
from tests.games import add_game
from tests.programs import python
from tests.shares import share
from tests.storage.histories import first_version, sql
from tests.waiting import PATIENCE_S

_AS_A_USER = """
import os, sys
from qtmines.cli import main
def on_event(event, arguments):
    if event == "sqlite3.connect" and arguments[0] and os.getuid() == 0:
        os.setuid(65534)
sys.addaudithook(on_event)
sys.exit(main())
"""


def run(path, migrations):
    with closing(sqlite3.connect(path, timeout=20, isolation_level=None)) as database:
        migrate(database, path, migrations)


def test_the_first_version_migrates_whole_after_a_backup(tmp_path):
    history = first_version(tmp_path)
    columns = ", ".join(row[1] for row in sql(history.path, "PRAGMA table_info(games)"))
    tables = (
        f"SELECT {columns} FROM games",
        "SELECT * FROM logs",
        "SELECT id, fields, cells FROM kinds",
    )
    before = [sql(history.path, table) for table in tables]
    history.check()
    [backup] = tmp_path.glob("*.version-1-*")
    for path, version in ((history.path, VERSION), (backup, 1)):
        assert [sql(path, table) for table in tables] == before
        assert sql(path, "PRAGMA user_version") == [(version,)]


def test_a_new_history_has_the_schema_of_a_migrated_one_and_no_backup(tmp_path):
    old, new = first_version(tmp_path / "old"), History(tmp_path / "new")
    schemas = []
    for history in (old, new):
        add_game(history, "won", 5)
        rows = sql(history.path, "SELECT name, coalesce(sql, '') FROM sqlite_master")
        schemas.append({name: text.split() for name, text in rows})
    assert schemas[0] == schemas[1]
    assert not list(new.path.parent.glob("history.sqlite.*"))


def test_a_step_that_fails_changes_nothing(tmp_path):
    def fail(database):
        database.execute("DROP TABLE logs")
        raise ZeroDivisionError

    history = first_version(tmp_path)
    with pytest.raises(ZeroDivisionError):
        run(history.path, (*MIGRATIONS, fail))
    assert sql(history.path, "SELECT count(*) FROM logs") == [(3,)]
    assert sql(history.path, "PRAGMA user_version") == [(VERSION,)]


def test_programs_that_migrate_at_once_take_each_step_once(tmp_path):
    history, barrier = first_version(tmp_path), Barrier(4, timeout=PATIENCE_S)

    def race(_):
        barrier.wait()
        run(history.path, MIGRATIONS)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(race, range(4)))
    assert len(history.examine()) == 3
    assert len(list(tmp_path.glob("*.version-1-*"))) == 1


def test_a_column_takes_one_migration_and_nothing_else(tmp_path):
    done = python(
        """
import sys
from pathlib import Path
from qtmines.analysis import measures
from qtmines.storage.history import versions

# A measure as its row in the table makes it.
row = measures.Counted("steps", measures.Unit.COUNT, lambda played: len(played.record.moves))
measures.MEASURES["steps"], measures.PLACE_IN_COUNTS["steps"] = row, len(measures.COUNTED)
measures.COUNTED += (row,)
versions.MIGRATIONS += (lambda db: db.execute("ALTER TABLE games ADD steps INTEGER"),)

from qtmines.storage.history.store import History
from tests.games import add_game
from tests.storage.histories import first_version, sql, use

history = first_version(Path(sys.argv[1]))
add_game(history, "flagged", 5)
sql(history.path, "UPDATE games SET steps = 'x' WHERE id = 4")
print([entry.report.measures["steps"] for entry in use(history, History.entries)[0]])
""",
        tmp_path,
    )
    assert done.stderr == ""
    assert done.stdout == "[None, None, None, 3]\n"


def test_a_key_names_only_what_is_not_plain():
    plain = Kind(Rules(Size(9, 9), 10), 10, frozenset())
    assert kind_key(plain) == '{"height":9,"mines":10,"width":9}'
    timed = replace(plain, rules=replace(plain.rules, time_limit_ms=5), mods=frozenset({"timed"}))
    assert kind_key(timed) == '{"height":9,"mines":10,"mods":["timed"],"time_limit_ms":5,"width":9}'


def test_a_new_rule_orphans_no_best_time(tmp_path, monkeypatch):
    history = first_version(tmp_path)
    add_game(history, "won", 2)
    fields = game_log.kind_fields
    monkeypatch.setattr(game_log, "kind_fields", lambda kind: {"wraps": False} | fields(kind))
    add_game(history, "won", 3)
    [latest] = choices(history).kinds
    whole = statistics(history, Selection(HERE, latest.kind), 0).whole
    assert whole.played + whole.restarts == 5
    assert whole.best_ms == 2


def test_a_new_rule_that_is_on_makes_a_new_kind(monkeypatch):
    plain = Kind(Rules(Size(9, 9), 10), 10, frozenset())
    wrapping, fields = replace(plain), game_log.kind_fields

    def with_rule(kind):
        return fields(kind) | ({"wraps": True} if kind is wrapping else {})

    monkeypatch.setattr(game_log, "kind_fields", with_rule)
    assert kind_key(wrapping) != kind_key(plain)


def test_two_spellings_of_a_kind_become_one(tmp_path):
    history = first_version(tmp_path)
    games = history.entries()
    [(fields, cells)] = sql(history.path, "SELECT fields, cells FROM kinds")
    sql(history.path, "INSERT INTO kinds VALUES (2, ?, ?)", json.dumps(json.loads(fields)), cells)
    sql(history.path, "UPDATE games SET kind = 2 WHERE id = 2")
    history.check()
    assert history.examine() == games
    assert len(choices(history).kinds) == 1


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
@pytest.mark.parametrize(
    ("mode", "code", "games", "error"),
    share([(0o755, 0, 3, ""), (0o555, 0, 3, ""), (0o000, 2, 0, "Permission denied")], 1),
)
def test_the_command_line_reads_without_writing(mode, code, games, error):
    # Root ignores modes, so the program becomes another user, who cannot reach `tmp_path`.
    with TemporaryDirectory() as name:
        folder = Path(name)
        before = first_version(folder).path.read_bytes()
        folder.chmod(mode)
        done = python(_AS_A_USER, "history", "--data-dir", folder)
        folder.chmod(0o755)
        assert [each.read_bytes() for each in folder.iterdir()] == [before]
    assert done.returncode == code, done.stderr
    assert len(done.stdout.splitlines()) == games, done.stderr
    assert error in done.stderr
    assert len(done.stderr.splitlines()) == bool(error)
