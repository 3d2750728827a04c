"""The moments of a game that a review points out."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from qtmines.analysis.grading import Grade
from qtmines.analysis.patterns import Reason
from qtmines.analysis.time_split import Click


class MomentKind(StrEnum):
    NEEDLESS_GUESS = "needless_guess"
    FORCED_GUESS = "forced_guess"
    PROVABLE_MINE = "provable_mine"
    WRONG_FLAG = "wrong_flag"
    PAUSE = "pause"
    NOT_JUDGED = "unknown"
    """The position was too tangled for the solver to tell whether the move was a guess."""
    HESITATION = "hesitation"
    EXTRA_CLICKS = "extra_clicks"


_MISTAKES = (MomentKind.NEEDLESS_GUESS, MomentKind.PROVABLE_MINE, MomentKind.WRONG_FLAG)


@dataclass(frozen=True, slots=True)
class Moment:
    """A guess, a mistake or a loss of time."""

    kind: MomentKind
    ms: int
    """The time of the move. For a run of extra clicks, that is the first of them."""
    cell: int
    """The cell of the move. For a chord, that is the number that was clicked."""
    move: int
    """How many moves of the record come before this moment."""
    risk: float | None = None
    hit: bool = False
    length_ms: int = 0
    pattern: Reason | None = None
    """The easiest pattern on the board in a pause, or that of the move that ends a hesitation."""
    is_chord: bool = False
    is_forgiven: bool = False
    """Whether the move would have hit a mine, which Fair defused."""
    grade: Grade | None = None
    """How a forced guess compares with the other cells, if that could be counted."""
    lowest_risk: float | None = None
    """The lowest risk that was on offer in place of a graded guess."""
    is_opening: bool = False
    """Whether the move was an opening click, which is a guess but no mistake."""
    clicks: tuple[Click, ...] = ()
    """The clicks of a run of extra ones."""

    @property
    def is_mistake(self) -> bool:
        return self.kind in _MISTAKES and not self.is_opening

    @property
    def end_ms(self) -> int:
        return self.clicks[-1].at_ms if self.clicks else self.ms


def time_by_pattern(moments: Iterable[Moment]) -> Counter[Reason]:
    """Add up the lengths of the moments that have a pattern, for each pattern."""
    totals: Counter[Reason] = Counter()
    for moment in moments:
        if moment.pattern:
            totals[moment.pattern] += moment.length_ms
    return totals
