"""The `import` command, which adds replay files to the history."""

import argparse
import json
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from qtmines.formats.problem import Problem, excerpt
from qtmines.storage.database import Damaged
from qtmines.storage.folder import data_folder
from qtmines.storage.history import importing, replay_files
from qtmines.storage.history.store import History
from qtmines.storage.salvage.repair import repair


def import_games(flags: argparse.Namespace) -> Iterator[str]:
    """add replays, and whole folders of them, to the history"""
    history, tally = History(data_folder(flags.data_dir)), importing.Imported()
    files = replay_files.find_files(map(Path, flags.paths), tally.refused)
    try:
        _add_all(history, files, tally, flags.as_mine)
    except KeyboardInterrupt:
        yield from _outcome(tally, flags.json)
        raise
    yield from _outcome(tally, flags.json)
    if not tally.added + tally.known:
        raise Problem("No file could be read." if tally.refused else "There is no file to import.")


def _add_all(history: History, files: list[Path], tally: importing.Imported, as_mine: bool) -> None:
    with closing(replay_files.prepared_batches(replay_files.batches_of(files))) as batches:
        for batch in batches:
            try:
                importing.add(history, batch, tally, as_mine)
            except Damaged:
                if outcome := repair(history):
                    print(outcome, file=sys.stderr)
                importing.add(history, batch, tally, as_mine)


def _outcome(tally: importing.Imported, as_json: bool) -> Iterator[str]:
    refused = [{"file": str(path), "reason": str(problem)} for path, problem in tally.refused]
    if as_json:
        yield json.dumps({"added": tally.added, "known": tally.known, "refused": refused})
    else:
        yield from (f"{excerpt(each['file'], 200)}: {each['reason']}" for each in refused)
        yield f"Added: {tally.added}. Known already: {tally.known}. Refused: {len(refused)}."
