"""The `analyze` and `history` commands, which describe games that were played."""

import argparse
import json
import os
import sys
from collections.abc import Iterator
from datetime import datetime

from qtmines.analysis.measures import Shown, Unit, shown_in
from qtmines.analysis.report import Entry, Loss, Report, report_on
from qtmines.analysis.verdict import VerdictKind
from qtmines.cli.reading import replays
from qtmines.formats import history_csv
from qtmines.formats.opening import as_replay, open_data
from qtmines.formats.problem import Problem
from qtmines.formats.report_json import entry_json, report_json
from qtmines.storage.folder import data_folder
from qtmines.storage.history.store import History
from qtmines.storage.salvage.repair import readable_entries

_MEASURES = shown_in(Shown.TERMINAL)
_FORMATS = {
    Unit.COUNT: "{}",
    Unit.TIME: "{:.3f} s",
    Unit.RATE: "{:.2f}",
    Unit.SHARE: "{:.0%}",
    Unit.LENGTH: "{:.0f}",
    Unit.YES_NO: "",
}
_WORDING = {
    "time_ms": "{value}",
    "bbbv": "3BV {measures.solved_bbbv}/{value}",
    "bbbv_per_s": "{value} 3BV/s",
    "zini": "ZiNi {value}",
    "stnb": "STNB {value}",
    "rqp": "RQP {value}",
    "flagless": "flagless",
}
"""How these measures are worded in a terminal. Others are printed as their key and value."""


def analyze(flags: argparse.Namespace) -> Iterator[str]:
    """measure replays"""
    for name, record in replays(flags.replays, lambda *file: as_replay(open_data(*file))):
        report = report_on(record)
        yield json.dumps(report_json(report)) if flags.json else f"{name}: {_describe(report)}"


def history(flags: argparse.Namespace) -> Iterator[str]:
    """list the finished games, oldest first"""
    if flags.csv and flags.json:
        raise Problem("--csv and --json cannot be used together.")
    folder = data_folder(flags.data_dir)
    exists = os.path.exists(folder)  # noqa: PTH110  Path.exists raises for a name that is too long.
    if exists and not folder.is_dir():
        raise Problem("This is a file, not a folder.").about(str(folder))
    entries, salvaged = readable_entries(History(folder))
    if salvaged:
        lost = f"{salvaged.lost}" if salvaged.is_exact else f"{salvaged.lost} or more"
        print(
            f"The history is damaged. Games recovered: {salvaged.saved}. Not recovered: {lost}. "
            "The file is unchanged; the game repairs it when it meets the damage.",
            file=sys.stderr,
        )
    if flags.csv:
        sys.stdout.buffer.write(history_csv.write_csv(entries).encode(history_csv.ENCODING))
    elif flags.json:
        yield from (json.dumps(entry_json(entry)) for entry in entries)
    elif not exists:
        yield f"No games: there is no folder {folder}"
    else:
        yield from map(_describe_entry, entries)
        if not entries and not salvaged:
            yield "No games have been finished yet."


def _describe_entry(entry: Entry) -> str:
    parts = [_describe(entry.report)]
    if entry.abandoned:
        parts.append("restart" if entry.report.restart else "abandoned")
    if entry.report.imported:
        parts.append(f"imported ({entry.report.player})" if entry.report.player else "imported")
    if entry.report.claimed:
        parts.append("mine")
    if entry.report.daily:
        parts.append(f"daily board of {entry.report.daily.day}")
    if entry.report.race_ms is not None:
        parts.append(f"race against {entry.report.race_ms / 1000:.3f} s")
    if entry.report.practice:
        parts.append("with help" if entry.report.helped else "practice")
    return f"{datetime.fromtimestamp(entry.ended_at):%Y-%m-%d %H:%M}  {', '.join(parts)}"


def _describe(report: Report) -> str:
    rules, measures = report.kind.rules, report.measures
    parts = [f"{rules.size.width}x{rules.size.height}/{rules.mines} {measures.result}"]
    for row in _MEASURES:
        if (value := row.value(measures)) is not None and value is not False:
            wording = _WORDING.get(row.key, row.key.replace("_", " ") + " {value}")
            number = _FORMATS[row.unit].format(value / 1000 if row.unit is Unit.TIME else value)
            parts.append(wording.format(value=number, measures=measures))
    if rules.forgives_forced_guesses:
        parts.append(f"forgiven {measures['forgiven']}")
    if report.verdict is not None:
        parts.append(f"verdict: {report.verdict.replace('_', ' ')}")
    if report.opening_loss:
        parts.append("opening loss")
    if report.loss:
        parts += _reasons(report.loss)
    return ", ".join(parts)


def _reasons(loss: Loss) -> Iterator[str]:
    def place(cell: int) -> str:
        x, y = loss.position.size.xy(cell)
        return f"row {y + 1} column {x + 1}"

    verdict = loss.verdict
    yield f"mine at {place(loss.hit)}"
    if verdict.risk is not None:
        yield f"risk {verdict.risk:.1%}"
    if verdict.sealed:
        yield f"in a sealed set of {len(verdict.sealed)} cells"
    elif verdict.cell is not None and verdict.cell != loss.hit:
        is_guess = verdict.kind is VerdictKind.FORCED_GUESS
        what = f"lowest risk {verdict.lowest_risk:.1%}" if is_guess else "safe cell"
        yield f"{what} at {place(verdict.cell)}"
    if verdict.proof and verdict.proof.key_clues:
        yield "shown by " + " and ".join(map(place, verdict.proof.key_clues))
