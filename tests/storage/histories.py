"""Histories to migrate and to damage, and programs to kill while they use one."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from qtmines.storage.database import Damaged
from qtmines.storage.history import History
from qtmines.storage.salvage import repair

ROOT = Path(__file__).parents[2]


def first_version(folder):
    folder.mkdir(exist_ok=True)
    shutil.copyfile(ROOT / "tests/samples/data-v1/history.sqlite", folder / "history.sqlite")
    return History(folder)


def sql(path, statement, *values):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(statement, values).fetchall()


def use(history, question):
    """The answer as the window gets it, and what the player is told."""
    try:
        return question(history), None
    except Damaged:
        told = repair(history)
        return question(history), told


def python(code, *arguments):
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
