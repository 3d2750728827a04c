"""Labels and formats the measures of `analysis/measures.py`."""

from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QLocale

from qtmines.analysis.measures import MEASURES, Measures, Shown, Unit, shown_in
from qtmines.ui.text import formatting

translate = QCoreApplication.translate


class Label(NamedTuple):
    name: str
    tip: str = ""


def label(key: str) -> Label:
    return {
        "time_ms": Label(translate("Measures", "Time")),
        "bbbv": Label(
            translate("Measures", "3BV"),
            translate("Measures", "The fewest clicks that clear this board without flags."),
        ),
        "bbbv_per_s": Label(
            translate("Measures", "3BV/s"),
            translate("Measures", "Your speed: how much of the board’s 3BV you cleared a second."),
        ),
        "efficiency": Label(
            translate("Measures", "Efficiency"),
            translate(
                "Measures", "The 3BV that you cleared, for each of your clicks. Higher is better."
            ),
        ),
        "solved_bbbv": Label(translate("Measures", "3BV solved")),
        "left": Label(translate("Measures", "Left clicks")),
        "right": Label(translate("Measures", "Right clicks")),
        "chord": Label(translate("Measures", "Chords")),
        "wasted": Label(
            translate("Measures", "Wasted clicks"),
            translate(
                "Measures", "Clicks that changed nothing, and flags that were removed again."
            ),
        ),
        "paced_ms": Label(
            translate("Measures", "On pace for"),
            translate("Measures", "The time that the whole board would have taken at this speed."),
        ),
    }[key]


def value(key: str, measures: Measures) -> str:
    """Format one measure of a game. The 3BV of an uncleared board reads "solved/total"."""
    text = figure(MEASURES[key].unit, measures[key])
    if key == "bbbv" and measures.solved_bbbv != measures.bbbv:
        return f"{figure(Unit.COUNT, measures.solved_bbbv)}/{text}"
    return text


def figure(unit: Unit, number: float | None) -> str:
    if number is None:
        return "–"
    match unit:
        case Unit.COUNT:
            return QLocale().toString(round(number))
        case Unit.TIME:
            return formatting.seconds(round(number))
        case Unit.RATE:
            return formatting.decimal(number, 2)
        case Unit.SHARE:
            return formatting.percent(number)


def of_result(measures: Measures) -> list[str]:
    """Return the keys of the measures to show in this game's result."""
    keys = [each.key for each in shown_in(Shown.RESULT) if measures[each.key] is not None]
    has_pace = measures.result == "lost" and measures.solved_bbbv < measures.bbbv
    return [key for key in keys if has_pace or key != "paced_ms"]
