"""Shows on the start screen's card what has become of today's board."""

from functools import partial

from qtmines.storage.history.daily import Results, current_streak, daily_results
from qtmines.ui.base.dates import this_day
from qtmines.ui.context import Context
from qtmines.ui.features.daily import text


def update(context: Context) -> None:
    context.history.ask(daily_results, partial(_show, context), failed=lambda _: None)


def _show(context: Context, results: Results) -> None:
    today = this_day()
    result, streak = results.get(today), current_streak(results, today)
    is_under_way = context.own_game.daily_under_way() == today
    context.window.start.daily.show_status(
        lambda: text.status(result, is_under_way),
        lambda: text.streak(streak),
        is_won=bool(result and result.won),
    )
