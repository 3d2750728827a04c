"""The commands about games that were played."""

import argparse
import json
import os
import sys
from collections.abc import Iterator
from datetime import datetime

from qtmines.cli.reading import read
from qtmines.formats import history_csv
from qtmines.formats.analysis import report_on
from qtmines.formats.opening import as_replay, open_data
from qtmines.formats.problem import Problem
from qtmines.formats.report import Loss, Report
from qtmines.solver.review import VerdictKind
from qtmines.storage.folder import data_folder
from qtmines.storage.history import History


def analyze(flags: argparse.Namespace) -> Iterator[str]:
    """measure replays"""
    for name in flags.replays:
        report = report_on(read(name, lambda data, suffix: as_replay(open_data(data, suffix))))
        yield json.dumps(report.as_json()) if flags.json else f"{name}: {_describe(report)}"


def history(flags: argparse.Namespace) -> Iterator[str]:
    """list the finished games, oldest first"""
    if flags.csv and flags.json:
        raise Problem("--csv and --json cannot be used together.")
    folder = data_folder(flags.data_dir)
    exists = os.path.exists(folder)  # noqa: PTH110  Path.exists raises for a name that is too long.
    if exists and not folder.is_dir():
        raise Problem("This is a file, not a folder.").about(str(folder))
    entries = History(folder).entries()
    if flags.csv:
        sys.stdout.buffer.write(history_csv.write_csv(entries).encode(history_csv.ENCODING))
    elif flags.json:
        yield from (json.dumps(entry.as_json()) for entry in entries)
    elif not exists:
        yield f"No games: there is no folder {folder}"
    else:
        for entry in entries:
            notes = ", abandoned" * entry.abandoned + ", practice" * entry.report.practice
            ended = datetime.fromtimestamp(entry.ended_at)
            yield f"{ended:%Y-%m-%d %H:%M}  {_describe(entry.report)}{notes}"
        if not entries:
            yield "No games have been finished yet."


def _describe(report: Report) -> str:
    rules, measures = report.kind.rules, report.measures
    parts = [
        f"{rules.size.width}x{rules.size.height}/{rules.mines} {measures.result}",
        f"{measures.time_ms / 1000:.3f} s",
        f"3BV {measures.solved_bbbv}/{measures.bbbv}",
        f"clicks {measures.clicks}",
    ]
    if measures.speed is not None:
        parts.append(f"{measures.speed:.2f} 3BV/s")
    if measures.efficiency is not None:
        parts.append(f"efficiency {measures.efficiency:.0%}")
    if report.verdict is not None:
        parts.append(f"verdict: {report.verdict.replace('_', ' ')}")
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
    if verdict.cell is not None and verdict.cell != loss.hit:
        is_guess = verdict.kind is VerdictKind.FORCED_GUESS
        what = f"lowest risk {verdict.lowest_risk:.1%}" if is_guess else "safe cell"
        yield f"{what} at {place(verdict.cell)}"
    if verdict.proof and verdict.proof.key_clues:
        yield "shown by " + " and ".join(map(place, verdict.proof.key_clues))
