"""Puts into words where the time of a game went."""

from collections import Counter
from collections.abc import Iterator

from PySide6.QtCore import QCoreApplication

from qtmines.analysis.delays import Delays
from qtmines.analysis.moments import Moment, MomentKind
from qtmines.analysis.review import Review
from qtmines.analysis.time_split import Part, TimeSplit, Waste
from qtmines.ui.explain import proofs
from qtmines.ui.text import formatting
from qtmines.ui.text.formatting import tenths
from qtmines.ui.text.time_parts import part_label

translate = QCoreApplication.translate
_LEAST_WORTH_MS = 50
"""A part that is shorter than this would read as 0.0 s."""
_LEAST_WEIGHT = 0.7
# Each remark has a weight of 1 at its share below, and the heaviest is made.
_NOTABLE_EXCESS = 0.35  # Of the largest part, beyond its usual size.
_NOTABLE_CLUSTER = 0.35  # Of the largest part, within a fifth of the game.
_NOTABLE_SECOND = 0.8  # Of the largest part, for the next one.
_NOTABLE_STALL = 0.02  # Of the game's time, in one hesitation.
_NOTABLE_RISK = 0.5  # As the chance that the needless guesses lose.


def advice(found: Review, usual: TimeSplit | None) -> str:
    """Name the largest part of the time that can be won back, and what sets this game apart."""
    delays = found.delays
    if delays.split.parts[delays.largest] < _LEAST_WORTH_MS:
        return translate("Reviews", "No time was lost: only a quicker beat would gain any.")
    weight, remark = max(_remarks(found, usual))
    return formatting.join(_largest_part(delays), remark if weight >= _LEAST_WEIGHT else "")


def _largest_part(delays: Delays) -> str:
    time = tenths(delays.split.parts[delays.largest])
    match delays.largest, Counter(delays.split.patterns).most_common(1):
        case Part.HESITATION, [(pattern, ms)]:
            text = translate("Reviews", "Hesitation cost you {time}, {share} of it on “{pattern}”.")
            return text.format(time=time, share=tenths(ms), pattern=proofs.pattern_name(pattern))
        case Part.HESITATION, _:
            text = translate("Reviews", "Hesitation cost you {time}.")
        case Part.EXTRA, _:
            waste = max(Waste, key=lambda each: delays.waste[each].ms)
            clicks, ms = delays.waste[waste]
            text = translate("Reviews", "Extra clicks cost you {time}, {share} of it for {clicks}.")
            return text.format(time=time, share=tenths(ms), clicks=_clicks(waste, clicks))
        case Part.TRAVEL, _:
            text = translate(
                "Reviews", "Travel cost you {time}. Finish a place before you move on."
            )
        case _:
            text = translate("Reviews", "Your opening clicks took {time}.")
    return text.format(time=time)


def _remarks(found: Review, usual: TimeSplit | None) -> Iterator[tuple[float, str]]:
    """Yield what could be said of a game, each with a weight for how notable it is."""
    delays = found.delays
    part, parts, stretch = delays.largest, delays.split.parts, delays.worst_fifth
    lost_ms = parts[part]
    if usual and (more_ms := lost_ms - usual.parts[part]) > 0:
        text = translate("Reviews", "That is {time} more than in your usual win.")
        yield more_ms / lost_ms / _NOTABLE_EXCESS, text.format(time=tenths(more_ms))
    start, end = (formatting.clock(ms // 1000) for ms in (stretch.from_ms, stretch.to_ms))
    if start != end:
        text = translate("Reviews", "Your worst stretch, from {start} to {end}, had {time} of it.")
        text = text.format(start=start, end=end, time=tenths(stretch.ms))
        yield stretch.ms / lost_ms / _NOTABLE_CLUSTER, text
    for worst in delays.hesitations[:1]:
        text = translate("Reviews", "One hesitation alone took {time}, at {clock}.")
        text = text.format(time=tenths(worst.length_ms), clock=formatting.clock(worst.ms // 1000))
        yield worst.length_ms / found.time_ms / _NOTABLE_STALL, text
    second = max((each for each in Part if each not in (part, Part.STEADY)), key=parts.__getitem__)
    text = translate("Reviews", "Close behind: {part}, with {time}.")
    text = text.format(part=part_label(second).name, time=tenths(parts[second]))
    yield parts[second] / lost_ms / _NOTABLE_SECOND, text
    if (risk := 1 - found.needless_survival) >= _NOTABLE_RISK:
        text = translate("Reviews", "Your needless guesses had a {risk} chance of losing.")
        yield risk / _NOTABLE_RISK, text.format(risk=formatting.percent(risk))
    elif found.luck == 1 and all(each.kind is MomentKind.PAUSE for each in found.moments):
        yield 1, translate("Reviews", "You never guessed.")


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
