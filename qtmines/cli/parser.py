"""Declares the commands of qtmines-cli and their flags."""

import argparse
from collections.abc import Callable, Iterator
from typing import Any, NoReturn

from qtmines import __version__
from qtmines.analysis.patterns import PatternName
from qtmines.cli.converting import convert
from qtmines.cli.daily import daily
from qtmines.cli.drilling import drills
from qtmines.cli.games import analyze, history
from qtmines.cli.generating import generate
from qtmines.cli.importing import import_games
from qtmines.cli.reviewing import review
from qtmines.cli.solving import solve
from qtmines.engine.rules import Logic
from qtmines.formats.problem import Problem, excerpt


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Problem("{message}", message=excerpt(message, 200))

    def print_help(self, file: Any = None) -> None:
        """Print the help. Unlike argparse's own method, this does not hide a failure to print."""
        print(self.format_help(), end="", file=file, flush=True)


class _PrintVersion(argparse.Action):
    """Prints the version. Unlike argparse's own action, it does not hide a failure to print."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> NoReturn:
        print(f"qtmines-cli {__version__}", flush=True)
        parser.exit()


def parser() -> argparse.ArgumentParser:
    top = _Parser("qtmines-cli", description="Tools for qtmines.", allow_abbrev=False)
    top.add_argument(
        "--version", action=_PrintVersion, nargs=0, help="show program's version number and exit"
    )
    top.add_argument("--json", action="store_true", help="print JSON, a line for each item")
    commands = top.add_subparsers(required=True, metavar="COMMAND")

    def command(
        run: Callable[[argparse.Namespace], Iterator[str]], name: str = ""
    ) -> argparse.ArgumentParser:
        made = commands.add_parser(name or run.__name__, help=run.__doc__, allow_abbrev=False)
        made.add_argument("--json", action="store_true", default=argparse.SUPPRESS)
        made.set_defaults(run=run)
        return made

    making = command(generate)
    making.add_argument("--size", metavar="WxH", required=True)
    making.add_argument("--mines", metavar="N", required=True)
    making.add_argument("--no-guess", action="store_true", help="logic alone can clear them")
    making.add_argument("--logic", metavar="|".join(Logic), help="no-guess boards of this grade")
    making.add_argument("--start", metavar="X,Y", help="the first cell, from 0,0 (the middle)")
    making.add_argument("--seed", metavar="N", help="make the same boards every time")
    making.add_argument("--count", metavar="N", default="1", help="how many boards (1)")
    dating = command(daily)
    dating.add_argument("--date", metavar="YYYY-MM-DD", help="the first date (today)")
    dating.add_argument("--count", metavar="N", default="1", help="how many days (1)")
    solving = command(solve)
    solving.add_argument("positions", metavar="POSITION", nargs="+", help="a file, or -")
    solving.add_argument("--mines", metavar="N", help="the total of mines, where a file has none")
    solving.add_argument("--best", action="store_true", help="also choose the cell to open")
    command(analyze).add_argument("replays", metavar="REPLAY", nargs="+", help="a file, or -")
    command(review).add_argument("replays", metavar="REPLAY", nargs="+", help="a file, or -")
    converting = command(convert)
    converting.add_argument("source", metavar="IN", help="a file, a board code, a link, or -")
    converting.add_argument("target", metavar="OUT", help="ends in .qtmines, .evf, .mbf or .txt")
    taking = command(import_games, "import")
    taking.add_argument("paths", metavar="PATH", nargs="+", help="a file or a folder")
    taking.add_argument("--data-dir", metavar="DIR")
    taking.add_argument("--as-mine", action="store_true", help="the players of these files are you")
    drilling = command(drills)
    drilling.add_argument("--data-dir", metavar="DIR")
    drilling.add_argument(
        "--pattern", metavar="|".join(PatternName), help="only drills of this pattern"
    )
    drilling.add_argument("--count", metavar="N", help="how many drills (10)")
    drilling.add_argument("--seed", metavar="N", help="make the same drills every time")
    listing = command(history)
    listing.add_argument("--data-dir", metavar="DIR")
    listing.add_argument("--csv", action="store_true", help="print CSV for a spreadsheet")
    return top
