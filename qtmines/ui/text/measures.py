"""The measures of `analysis/measures.py`, with their labels."""

from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QLocale

from qtmines.analysis.measures import MEASURES, Measures, Shown, Unit, shown_in
from qtmines.ui.text import wording

translate = QCoreApplication.translate


class Label(NamedTuple):
    name: str
    """Heads a column."""
    phrase: str = ""
    """Stands in a result, with `{value}`. By default it is the name and the value."""


def label(key: str) -> Label:
    return {
        "time_ms": Label(translate("Measures", "Time")),
        "bbbv": Label(translate("Measures", "3BV")),
        "bbbv_per_s": Label(translate("Measures", "3BV/s"), translate("Measures", "{value} 3BV/s")),
        "efficiency": Label(
            translate("Measures", "Efficiency"), translate("Measures", "{value} efficiency")
        ),
        "paced_ms": Label("", translate("Measures", "on pace for {value}")),
    }[key]


def value(key: str, measures: Measures) -> str:
    """The 3BV of a board that was not cleared reads "solved/total"."""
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
            return wording.seconds(round(number))
        case Unit.RATE:
            return wording.decimal(number, 2)
        case Unit.SHARE:
            return wording.percent(number)


def of_result(measures: Measures) -> list[str]:
    """The keys of the measures that say something about this game."""
    keys = [each.key for each in shown_in(Shown.RESULT) if measures[each.key] is not None]
    has_pace = measures.result == "lost" and measures.solved_bbbv < measures.bbbv
    return [key for key in keys if has_pace or key != "paced_ms"]


def phrase(key: str, measures: Measures) -> str:
    name, template = label(key)
    shown = value(key, measures)
    return template.format(value=shown) if template else f"{name} {shown}"
