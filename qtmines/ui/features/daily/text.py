"""The sentences about daily boards, and the result that is copied for a chat."""

from datetime import date
from itertools import pairwise

from PySide6.QtCore import QCoreApplication

from qtmines.play.pace import Pace
from qtmines.storage.history.daily import DayResult
from qtmines.ui.text import formatting

_BLOCKS = "▁▂▃▄▅▆▇█"
_BLOCKS_IN_A_BAR = 12
translate = QCoreApplication.translate


def status(result: DayResult | None, is_under_way: bool) -> str:
    """Say in a few words what has become of a day's board."""
    if result and result.won:
        won = (
            translate("Daily", "Won later in {time}")
            if result.is_late
            else translate("Daily", "Won in {time}")
        )
        return won.format(time=formatting.seconds(result.time_ms))
    if is_under_way:
        return translate("Daily", "Under way")
    return translate("Daily", "Not won yet") if result else translate("Daily", "Not played yet")


def effort(result: DayResult) -> list[str]:
    """List a result's count of tries, and its help."""
    help_taken = [translate("Daily", "with help")] if result.won and result.helped else []
    return [translate("Daily", "%Ln try(ies)", "", result.tries), *help_taken]


def streak(days: int) -> str:
    return translate("Daily", "Streak: %Ln day(s)", "", days) if days else ""


def for_a_chat(day: date, result: DayResult, streak_days: int, pace: Pace) -> str:
    """Return a won day as three lines that tell nothing about its board."""
    facts = [formatting.seconds(result.time_ms), *effort(result)]
    facts.append(translate("Daily", "won later") if result.is_late else streak(streak_days))
    title = translate("Daily", "qtmines daily board {date}").format(date=day.isoformat())
    return "\n".join([title, " · ".join(facts), _pace_bar(pace, result.time_ms)])


def _pace_bar(pace: Pace, time_ms: int) -> str:
    """Draw the speed in each part of a game, against its fastest part."""
    times = (time_ms * part // _BLOCKS_IN_A_BAR for part in range(_BLOCKS_IN_A_BAR + 1))
    gains = [after - before for before, after in pairwise(map(pace.solved_at, times))]
    return "".join(_BLOCKS[round((len(_BLOCKS) - 1) * gain / (max(gains) or 1))] for gain in gains)
