"""The `import` command, which adds replay files to the history."""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from qtmines.formats.problem import Problem, excerpt
from qtmines.storage.database import Damaged
from qtmines.storage.folder import data_folder
from qtmines.storage.history import importing
from qtmines.storage.history.store import History
from qtmines.storage.salvage.repair import repair


def import_games(flags: argparse.Namespace) -> Iterator[str]:
    """add replays, and whole folders of them, to the history"""
    history, tally = History(data_folder(flags.data_dir)), importing.Imported()
    files = importing.find_files(map(Path, flags.paths), tally.refused)
    for batch in importing.prepared_batches(files):
        try:
            importing.add(history, batch, tally, flags.as_mine)
        except Damaged:
            if outcome := repair(history):
                print(outcome, file=sys.stderr)
            importing.add(history, batch, tally, flags.as_mine)
    refused = [{"file": str(path), "reason": str(problem)} for path, problem in tally.refused]
    if flags.json:
        yield json.dumps({"added": tally.added, "known": tally.known, "refused": refused})
    else:
        yield from (f"{excerpt(each['file'], 200)}: {each['reason']}" for each in refused)
        yield f"Added: {tally.added}. Known already: {tally.known}. Refused: {len(refused)}."
    if not tally.added + tally.known:
        raise Problem("No file could be read." if refused else "There is no file to import.")
