"""Finds the result of each daily board in the history, and the streak that they make."""

from datetime import date, timedelta
from itertools import count, takewhile
from typing import NamedTuple

from qtmines.storage.database import Damaged
from qtmines.storage.history.rows import IS_WRONG
from qtmines.storage.history.store import History


class DayResult(NamedTuple):
    """What became of a date's board: its first win, or else its latest try."""

    game: int
    tries: int
    """The number of tries up to and including that game."""
    won: bool
    time_ms: int
    helped: bool
    is_late: bool

    @property
    def is_won_on_its_day(self) -> bool:
        return self.won and not self.is_late


Results = dict[date, DayResult]


def daily_results(history: History) -> Results:
    """Return the result of each date that has been tried here."""
    if not history.has_file:
        return {}
    with history.connect() as database:
        # The order is that of the ids, since a clock that was set back upsets that of the dates.
        rows = database.execute(
            f"SELECT {IS_WRONG}, daily, id, won, time_ms, helped, late FROM games"
            " WHERE daily IS NOT NULL AND NOT imported ORDER BY daily, id"
        ).fetchall()
    results: Results = {}
    for is_wrong, text, game, won, time_ms, helped, late in rows:
        if is_wrong:
            raise Damaged(history.path)
        earlier = results.get(day := date.fromisoformat(text))
        if not (earlier and earlier.won):
            tries = earlier.tries + 1 if earlier else 1
            results[day] = DayResult(game, tries, bool(won), time_ms, bool(helped), bool(late))
    return results


def streak_up_to(results: Results, day: date) -> int:
    """Count the days in a row, ending with this one, that were each won on their day."""
    return _days_in_a_row(results, day, step=-1)


def current_streak(results: Results, today: date) -> int:
    """Return the streak, which lasts for as long as today's board can still add to it.

    It takes in wins after today, which a journey west or a clock that was set back leaves.
    """
    yesterday = today - timedelta(days=1)
    return streak_up_to(results, yesterday) + _days_in_a_row(results, today, step=1)


def _days_in_a_row(results: Results, first: date, step: int) -> int:
    days = (results.get(first + timedelta(days)) for days in count(step=step))
    return sum(1 for _ in takewhile(lambda result: result and result.is_won_on_its_day, days))
