"""qtmines-cli: the game's tools for a terminal. It never imports Qt."""

import argparse
import io
import json
import os
import sys
from collections.abc import Callable, Iterator
from datetime import datetime
from pathlib import Path
from typing import NoReturn, TypeVar

from qtmines import __version__
from qtmines.formats import history_csv
from qtmines.formats.files import MAX_BYTES, read_bytes
from qtmines.formats.opening import as_replay, open_data
from qtmines.formats.problem import Problem, excerpt
from qtmines.formats.report import Report, report_on
from qtmines.storage.folder import data_folder
from qtmines.storage.history import History

EXIT_REFUSED = 2
T = TypeVar("T")


def main() -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        flags = _parser().parse_args()
        for line in flags.run(flags):
            print(line, flush=True)
    except Problem as problem:
        print(f"qtmines-cli: {problem}", file=sys.stderr)
        return EXIT_REFUSED
    except BrokenPipeError:  # The reader, such as `head`, has seen enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Problem("{message}", message=excerpt(message, 200))


def _parser() -> argparse.ArgumentParser:
    parser = _Parser("qtmines-cli", description="Tools for qtmines.", allow_abbrev=False)
    parser.add_argument("--version", action="version", version=f"qtmines-cli {__version__}")
    parser.add_argument("--json", action="store_true", help="print JSON, a line for each item")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(run: Callable[[argparse.Namespace], Iterator[str]]) -> argparse.ArgumentParser:
        made = commands.add_parser(run.__name__, help=run.__doc__, allow_abbrev=False)
        made.add_argument("--json", action="store_true", default=argparse.SUPPRESS)
        made.set_defaults(run=run)
        return made

    command(analyze).add_argument("replays", metavar="REPLAY", nargs="+", help="a file, or -")
    listing = command(history)
    listing.add_argument("--data-dir", metavar="DIR")
    listing.add_argument("--csv", action="store_true", help="print CSV for a spreadsheet")
    return parser


def analyze(flags: argparse.Namespace) -> Iterator[str]:
    """measure replays"""
    for name in flags.replays:
        report = report_on(_read(name, lambda data, suffix: as_replay(open_data(data, suffix))))
        yield json.dumps(report.as_json()) if flags.json else f"{name}: {_describe(report)}"


def history(flags: argparse.Namespace) -> Iterator[str]:
    """list the finished games, oldest first"""
    if flags.csv and flags.json:
        raise Problem("--csv and --json cannot be used together.")
    entries = History(data_folder(flags.data_dir)).entries()
    if flags.csv:
        sys.stdout.buffer.write(history_csv.write_csv(entries).encode(history_csv.ENCODING))
    elif flags.json:
        yield from (json.dumps(entry.as_json()) for entry in entries)
    else:
        for entry in entries:
            notes = ", abandoned" * entry.abandoned + ", practice" * entry.report.practice
            ended = datetime.fromtimestamp(entry.ended_at)
            yield f"{ended:%Y-%m-%d %H:%M}  {_describe(entry.report)}{notes}"
        if not entries:
            yield "No games have been finished yet."


def _read(name: str, reader: Callable[[bytes, str], T]) -> T:
    try:
        data = sys.stdin.buffer.read(MAX_BYTES + 1) if name == "-" else read_bytes(Path(name))
        return reader(data, Path(name).suffix.lower())
    except Problem as problem:
        raise problem.about("standard input" if name == "-" else name) from None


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
    return ", ".join(parts)


if __name__ == "__main__":
    sys.exit(main())
