"""The `daily` command, which prints the daily boards."""

import argparse
import json
from collections.abc import Iterator
from datetime import date, timedelta

from qtmines.cli.generating import board_json, board_text
from qtmines.engine.daily import LAST_DAY
from qtmines.formats import values
from qtmines.training.daily_board import daily_board


def daily(flags: argparse.Namespace) -> Iterator[str]:
    """print the daily board of today, or of other dates"""
    first = values.check_day(date.today()) if flags.date is None else values.parse_day(flags.date)
    count = values.parse_between("--count", flags.count, 1, (LAST_DAY - first).days + 1)
    for day in (first + timedelta(days) for days in range(count)):
        board = daily_board(day)
        if flags.json:
            yield json.dumps(board_json(*board) | {"date": day.isoformat()})
        else:
            yield f"# The daily board of {day}\n{board_text(*board)}"
