"""Labels and formats the measures of `analysis/measures.py`."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QLocale

from qtmines.analysis.measures import MEASURES, Measures, Shown, Unit, shown_in
from qtmines.ui.text import formatting

translate = QCoreApplication.translate
Figure = tuple[str, str, str]
"""One row of a table: a name, a value and a tooltip."""


class Label(NamedTuple):
    name: str
    tip: str = ""


def label(key: str) -> Label:
    return _labels()[key]


def _labels() -> dict[str, Label]:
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
        "clicks": Label(translate("Measures", "Clicks")),
        "clicks_per_s": Label(translate("Measures", "Clicks a second")),
        "zini": Label(
            translate("Measures", "ZiNi"),
            translate(
                "Measures", "About the fewest clicks that clear this board with flags and chords."
            ),
        ),
        "clicks_per_zini": Label(
            translate("Measures", "Clicks/ZiNi"),
            translate("Measures", "Your clicks for each one that ZiNi needs. Lower is better."),
        ),
        "stnb": Label(
            translate("Measures", "STNB"),
            translate(
                "Measures",
                "A score from time and 3BV that compares the difficulties. Higher is better.",
            ),
        ),
        "rqp": Label(
            translate("Measures", "RQP"),
            translate("Measures", "Your time divided by your 3BV/s. Lower is better."),
        ),
        "path": Label(
            translate("Measures", "Path"),
            translate("Measures", "How far the pointer went, in cells."),
        ),
        "flagless": Label(
            translate("Measures", "Flagless"),
            translate("Measures", "Whether you played without placing a flag."),
        ),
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
    }


def value(key: str, measures: Measures) -> str:
    """Format one measure of a game. The 3BV of an uncleared board reads "solved/total"."""
    text = figure(MEASURES[key].unit, measures[key])
    if key == "bbbv" and measures.solved_bbbv != measures.bbbv:
        return f"{figure(Unit.COUNT, measures.solved_bbbv)}/{text}"
    return text


def figures(keys: Iterable[str], measures: Measures) -> list[Figure]:
    labels = _labels()
    return [(labels[key].name, value(key, measures), labels[key].tip) for key in keys]


def figure(unit: Unit, number: float | None) -> str:
    if number is None:
        return "–"
    match unit:
        case Unit.YES_NO:
            return translate("Measures", "yes") if number else translate("Measures", "no")
        case Unit.COUNT | Unit.LENGTH:
            return QLocale().toString(round(number))
        case Unit.TIME:
            return formatting.seconds(round(number))
        case Unit.RATE:
            return formatting.decimal(number, 2)
        case Unit.SHARE:
            return formatting.percent(number)


def of_result(measures: Measures) -> list[Figure]:
    """Return the figures to show in this game's result."""
    is_cleared = measures.solved_bbbv == measures.bbbv
    needless = ("paced_ms",) if is_cleared else ("zini", "clicks_per_zini", "rqp", "flagless")
    keys = (each.key for each in shown_in(Shown.RESULT) if each.key not in needless)
    return figures((key for key in keys if measures[key] is not None), measures)
