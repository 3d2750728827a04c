"""How a game's solved 3BV grew over its time."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from operator import itemgetter

MOST_STEPS = 1000
"""The most steps that a stored pace has. That of a longer game is thinned."""
_TIME, _SOLVED = itemgetter(0), itemgetter(1)


@dataclass(frozen=True, slots=True)
class Pace:
    steps: tuple[tuple[int, int], ...] = ()
    """Each time in ms at which the game got further, with the 3BV that was solved by then."""

    @property
    def solved(self) -> int:
        return self.steps[-1][1] if self.steps else 0

    def solved_at(self, at_ms: int) -> int:
        taken = bisect_right(self.steps, at_ms, key=_TIME)
        return self.steps[taken - 1][1] if taken else 0

    def time_to(self, solved: int) -> int | None:
        """Return when so much was solved, or None if the game never got that far."""
        if solved > self.solved:
            return None
        return self.steps[bisect_left(self.steps, solved, key=_SOLVED)][0] if solved else 0

    def thinned(self) -> "Pace":
        """Return the pace with at most `MOST_STEPS` steps, evenly chosen, and the last kept."""
        stride = max(1, -(-len(self.steps) // MOST_STEPS))
        return Pace(self.steps[(len(self.steps) - 1) % stride :: stride])
