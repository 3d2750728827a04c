"""The history as CSV that a spreadsheet opens correctly."""

import csv
import io
from collections.abc import Iterable
from datetime import datetime

from qtmines.engine.mods import ordered
from qtmines.formats.report import Entry

ENCODING = "utf-8-sig"
"""Without the byte-order mark, Excel reads the file in a legacy code page."""

_COLUMNS = (
    *(
        "ended",
        "name",
        "width",
        "height",
        "mines",
        "mods",
        "no_guess",
        "first_click",
        "result",
        "time_ms",
    ),
    *("bbbv", "solved_bbbv", "clicks", "bbbv_per_s", "efficiency"),
    *("flagless", "practice", "abandoned", "verdict"),
)


def write_csv(entries: Iterable[Entry], decimal_comma: bool = False) -> str:
    """Where the decimal mark is a comma, Excel expects semicolons between the fields."""

    def fraction(value: float | None) -> str:
        return "" if value is None else f"{value:.3f}".replace(".", "," if decimal_comma else ".")

    text = io.StringIO()
    writer = csv.DictWriter(text, _COLUMNS, extrasaction="ignore", delimiter=",;"[decimal_comma])
    writer.writeheader()
    for entry in entries:
        report = entry.report
        writer.writerow(
            entry.as_json()
            | {
                "ended": f"{datetime.fromtimestamp(entry.ended_at):%Y-%m-%d %H:%M:%S}",
                "name": _as_text(report.name),
                "mods": " ".join(ordered(report.kind.mods)),
                "first_click": report.kind.rules.first_click.value,
                "bbbv_per_s": fraction(report.measures.speed),
                "efficiency": fraction(report.measures.efficiency),
                "flagless": report.flagless,
            }
        )
    return text.getvalue()


def _as_text(name: str) -> str:
    """Keep a spreadsheet from reading a name as a formula, a number or a date."""
    is_formula = name.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{name}" if is_formula or (name and not any(map(str.isalpha, name))) else name
