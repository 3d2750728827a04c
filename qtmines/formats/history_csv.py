"""Writes the history of games as CSV that a spreadsheet opens correctly."""

import csv
import io
from collections.abc import Iterable
from datetime import datetime

from qtmines.analysis.measures import Measure, Measures, Shown, shown_in
from qtmines.analysis.report import Entry
from qtmines.engine.mods import ordered
from qtmines.formats.report_json import entry_json
from qtmines.formats.spreadsheet import as_text

ENCODING = "utf-8-sig"
"""The CSV file's encoding. Without its byte-order mark, Excel assumes a legacy code page."""

_MEASURES = shown_in(Shown.CSV)
_FIRST = (
    *("ended", "name", "width", "height", "mines", "mods", "no_guess", "first_click", "result"),
    *("time_ms", "bbbv", "solved_bbbv", "clicks", "bbbv_per_s", "efficiency"),
    *("flagless", "practice", "abandoned", "verdict"),
    *("restart", "imported", "player", "needless_guesses"),
    *("left", "right", "chord", "wasted", "openings", "helped", "forgiven", "daily", "race_ms"),
    *("zini", "stnb", "rqp", "path", "opening_loss", "mine"),
)
_COLUMNS = (*_FIRST, *(row.key for row in _MEASURES if row.key not in _FIRST))
"""The columns in order. New ones come last, so that formulas in users' sheets keep working."""


def write_csv(
    entries: Iterable[Entry], decimal_comma: bool = False, separator: str | None = None
) -> str:
    """Return the games as CSV. With a decimal comma, the separator defaults to a semicolon."""
    usual, decimal_mark = (";", ",") if decimal_comma else (",", ".")
    text = io.StringIO()
    writer = csv.DictWriter(text, _COLUMNS, extrasaction="ignore", delimiter=separator or usual)
    writer.writeheader()
    for entry in entries:
        report = entry.report
        writer.writerow(
            entry_json(entry)
            | {row.key: _number(row, report.measures, decimal_mark) for row in _MEASURES}
            | {
                "ended": f"{datetime.fromtimestamp(entry.ended_at):%Y-%m-%d %H:%M:%S}",
                "name": as_text(report.name),
                "mods": " ".join(ordered(report.kind.mods)),
                "first_click": report.kind.rules.first_click.value,
                "player": as_text(report.player or ""),
                "needless_guesses": entry.needless_guesses,
            }
        )
    return text.getvalue()


def _number(row: Measure, measures: Measures, decimal_mark: str) -> str:
    value = row.value(measures)
    if value is None:
        return ""
    return str(value) if row.unit.is_whole else f"{value:.3f}".replace(".", decimal_mark)
