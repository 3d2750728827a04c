"""Which drills a round has, and when a mistake of the player's comes back."""

from collections.abc import Collection, Mapping, Sequence
from random import Random
from statistics import mean
from typing import NamedTuple

from qtmines.analysis.patterns import Name
from qtmines.training.dealing import RARE_PATTERNS, USUAL_PATTERNS
from qtmines.training.lessons import LESSONS

ROUND = 10
MOST_OWN = 4
DAY_S = 86_400
_WAITS_DAYS = (0, 1, 3, 7, 21, 60, 180)
"""By how often in a row it has been solved."""
_RECENT = 20
_SOLVED_TO_GO_ON = 8
"""Of a pattern's recent drills."""


class Attempt(NamedTuple):
    at: int
    """In seconds since 1970."""
    pattern: Name
    solved: bool
    ms: int


def due_again(streak: int, now: int) -> int:
    return now + DAY_S * _WAITS_DAYS[min(streak, len(_WAITS_DAYS) - 1)]


def choose_patterns(
    attempts: Sequence[Attempt], lessons_done: Collection[str], number: int, random: Random
) -> list[Name]:
    """Leans on those that are missed most, and then on the slow and the untried."""
    recent = {name: [each for each in attempts if each.pattern is name][-_RECENT:] for name in Name}
    offered = _within_reach(recent, lessons_done)
    times = {name: mean(each.ms for each in recent[name]) for name in offered if recent[name]}
    slowest = max(times.values(), default=0) or 1

    def weight(name: Name) -> float:
        if not recent[name]:
            return 3
        return 1 + 8 * mean(not each.solved for each in recent[name]) + times[name] / slowest

    return random.choices(offered, [weight(name) for name in offered], k=number)


def _within_reach(
    recent: Mapping[Name, Sequence[Attempt]], lessons_done: Collection[str]
) -> list[Name]:
    """Whoever takes lessons gets what those have taught, and one more whenever that goes well."""
    taught = {Name.SINGLE, *(each.teaches for each in LESSONS if each.name in lessons_done)}
    offered = [name for name in USUAL_PATTERNS if name in taught or not lessons_done]
    for name in [name for name in USUAL_PATTERNS if name not in offered]:
        if any(sum(each.solved for each in recent[known]) < _SOLVED_TO_GO_ON for known in offered):
            return offered
        offered.append(name)
    return [*offered, *(name for name in RARE_PATTERNS if recent[name])]
