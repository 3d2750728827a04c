"""Histories to migrate and to damage."""

import shutil
import sqlite3
from contextlib import closing

from qtmines.storage.database import Damaged
from qtmines.storage.history.store import History
from qtmines.storage.salvage.repair import repair
from tests.paths import SAMPLES


def first_version(folder):
    folder.mkdir(exist_ok=True)
    shutil.copyfile(SAMPLES / "data-v1/history.sqlite", folder / "history.sqlite")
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
