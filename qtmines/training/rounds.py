"""Which drills a round has, and when a mistake of the player's comes back."""

from collections.abc import Sequence
from random import Random
from statistics import mean
from typing import NamedTuple

from qtmines.analysis.patterns import Name
from qtmines.training.dealing import USUAL_PATTERNS

ROUND = 10
MOST_OWN = 4
DAY_S = 86_400
_WAITS_DAYS = (0, 1, 3, 7, 21, 60, 180)
"""By how often in a row it has been solved."""
_RECENT = 20


class Attempt(NamedTuple):
    at: int
    """In seconds since 1970."""
    pattern: Name
    solved: bool
    ms: int


def due_again(streak: int, now: int) -> int:
    return now + DAY_S * _WAITS_DAYS[min(streak, len(_WAITS_DAYS) - 1)]


def choose_patterns(attempts: Sequence[Attempt], number: int, random: Random) -> list[Name]:
    """Leans on those that are missed most, and then on the slow and the untried."""
    recent = {
        name: [each for each in attempts if each.pattern is name][-_RECENT:]
        for name in USUAL_PATTERNS
    }
    times = {name: mean(each.ms for each in tried) for name, tried in recent.items() if tried}
    slowest = max(times.values(), default=0) or 1

    def weight(name: Name) -> float:
        if not recent[name]:
            return 3
        return 1 + 8 * mean(not each.solved for each in recent[name]) + times[name] / slowest

    return random.choices(USUAL_PATTERNS, [weight(name) for name in USUAL_PATTERNS], k=number)
