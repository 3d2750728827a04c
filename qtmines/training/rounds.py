"""Chooses the patterns for a round of drills, and when a player's own mistake comes back."""

from collections.abc import Collection, Mapping, Sequence
from random import Random
from statistics import mean
from typing import NamedTuple

from qtmines.analysis.patterns import PatternName
from qtmines.training.dealing import RARE_PATTERNS, USUAL_PATTERNS
from qtmines.training.lessons import LESSONS

ROUND = 10
MOST_OWN = 4
SPRINT_MS = 60_000
MISS_MS = 3000
"""The time that a miss costs in a sprint, so that clicking at random does not pay."""
DAY_S = 86_400
_WAITS_DAYS = (0, 1, 3, 7, 21, 60, 180)
"""The days until a player's own drill comes back, by how often in a row it was solved."""
_RECENT = 20
_SOLVED_TO_GO_ON = 8
"""How many of each pattern's recent drills must be solved before a new pattern is offered."""


class Attempt(NamedTuple):
    at: int
    """When the drill was tried, in seconds since 1970."""
    pattern: PatternName
    solved: bool
    ms: int


class Setup(NamedTuple):
    """What a player has chosen for their drills. Each setup has its own best sprint."""

    pattern: PatternName | None = None
    """The one pattern to drill, or None for a mix."""
    has_flags: bool = True
    is_in_expert: bool = False
    """Whether each drill is a whole Expert position."""


def due_again(streak: int, now: int) -> int:
    return now + DAY_S * _WAITS_DAYS[min(streak, len(_WAITS_DAYS) - 1)]


def choose_patterns(
    attempts: Sequence[Attempt], lessons_done: Collection[str], number: int, random: Random
) -> list[PatternName]:
    """Draw a round's patterns, favouring those that were missed, and the slow and untried."""
    recent = {
        name: [each for each in attempts if each.pattern is name][-_RECENT:] for name in PatternName
    }
    offered = _within_reach(recent, lessons_done)
    times = {name: mean(each.ms for each in recent[name]) for name in offered if recent[name]}
    slowest = max(times.values(), default=0) or 1

    def weight(name: PatternName) -> float:
        if not recent[name]:
            return 3
        return 1 + 8 * mean(not each.solved for each in recent[name]) + times[name] / slowest

    return random.choices(offered, [weight(name) for name in offered], k=number)


def even_patterns(random: Random) -> list[PatternName]:
    """Return each of the usual patterns once, in a random order."""
    return random.sample(USUAL_PATTERNS, len(USUAL_PATTERNS))


def _within_reach(
    recent: Mapping[PatternName, Sequence[Attempt]], lessons_done: Collection[str]
) -> list[PatternName]:
    """List the patterns that the player is ready for, going by their lessons and drills."""
    taught = {PatternName.SINGLE, *(each.teaches for each in LESSONS if each.name in lessons_done)}
    offered = [name for name in USUAL_PATTERNS if name in taught or not lessons_done]
    for name in [name for name in USUAL_PATTERNS if name not in offered]:
        if any(sum(each.solved for each in recent[known]) < _SOLVED_TO_GO_ON for known in offered):
            return offered
        offered.append(name)
    return [*offered, *(name for name in RARE_PATTERNS if recent[name])]
