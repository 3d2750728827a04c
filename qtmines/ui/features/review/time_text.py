"""Puts into words where the time of a game went."""

from collections import Counter

from PySide6.QtCore import QCoreApplication

from qtmines.analysis.delays import Delays
from qtmines.analysis.moments import Moment
from qtmines.analysis.patterns import PatternName
from qtmines.analysis.time_split import Part, Waste
from qtmines.ui.explain import proofs
from qtmines.ui.text import formatting
from qtmines.ui.text.formatting import tenths

translate = QCoreApplication.translate
_LEAST_WORTH_MS = 50
"""A part that is shorter than this would read as 0.0 s."""


def advice(delays: Delays) -> str:
    """Name the largest part of a game's time that can be won back, and what made it large."""
    part = delays.largest
    if (ms := delays.split.parts[part]) < _LEAST_WORTH_MS:
        return translate("Reviews", "No time was lost: only a quicker beat would gain any.")
    if part is Part.HESITATION:
        text = translate("Reviews", "Hesitation cost you {time}.")
        return formatting.join(text.format(time=tenths(ms)), *_hesitation_in_detail(delays))
    if part is Part.EXTRA:
        waste = max(Waste, key=lambda each: delays.waste[each].ms)
        clicks, cost_ms = delays.waste[waste]
        text = translate("Reviews", "Extra clicks cost you {time}, {share} of it for {clicks}.")
        return text.format(time=tenths(ms), share=tenths(cost_ms), clicks=_clicks(waste, clicks))
    if part is Part.TRAVEL:
        text = translate("Reviews", "Travel cost you {time}. Finish a place before you move on.")
    else:
        text = translate("Reviews", "Your opening clicks took {time}.")
    return text.format(time=tenths(ms))


def _hesitation_in_detail(delays: Delays) -> list[str]:
    lines = []
    for pattern, ms in Counter(delays.split.patterns).most_common(1):
        text = translate("Reviews", "The pattern “{pattern}” took {time} of that.")
        if pattern is PatternName.SINGLE:
            text = translate("Reviews", "In {time} of that, one number showed your next move.")
        lines.append(text.format(pattern=proofs.pattern_name(pattern), time=tenths(ms)))
    for worst in delays.hesitations[:1]:
        text = translate("Reviews", "The longest was {time}, at {clock}.")
        clock = formatting.clock(worst.ms // 1000)
        lines.append(text.format(time=tenths(worst.length_ms), clock=clock))
    return lines


def _clicks(waste: Waste, count: int) -> str:
    return {
        Waste.NO_CHANGE: translate("Reviews", "%Ln wasted click(s)", "", count),
        Waste.UNUSED_FLAG: translate("Reviews", "%Ln flag(s) that no chord used", "", count),
        Waste.NO_3BV: translate("Reviews", "%Ln click(s) on the edge of an opening", "", count),
    }[waste]


def about_hesitation(moment: Moment) -> str:
    if moment.pattern is None:
        return translate("Reviews", "Your next click, on the ringed cell, followed no pattern.")
    text = translate("Reviews", "Your next click was on the ringed cell. Its pattern: {pattern}.")
    return text.format(pattern=proofs.pattern_name(moment.pattern))


def about_run(moment: Moment) -> str:
    counts = Counter(click.waste for click in moment.clicks)
    lines = [f"• {_clicks(waste, counts[waste])}" for waste in Waste if counts[waste]]
    return "\n".join(
        [translate("Reviews", "These clicks on the ringed cells gained nothing:"), *lines]
    )
