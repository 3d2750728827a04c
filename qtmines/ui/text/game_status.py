"""The sentences that the side panel shows about a game."""

from PySide6.QtCore import QCoreApplication, QDate, QDateTime

from qtmines.analysis.report import Report, is_helped, is_practice
from qtmines.analysis.verdict import VerdictKind
from qtmines.engine.game import Game, State
from qtmines.play.record import Record
from qtmines.play.session import Session
from qtmines.storage.history.records import Category, Standing
from qtmines.ui.text import formatting

translate = QCoreApplication.translate


def outcome(game: Game) -> str:
    """Return the headline for a game that is over."""
    if game.state is State.WON:
        return translate("Summary", "You won in {time}").format(
            time=formatting.seconds(game.time_ms)
        )
    if game.ran_out_of_time:
        return translate("Summary", "Time is up")
    return translate("Summary", "You hit a mine")


def verdict_headline(kind: VerdictKind) -> str:
    return {
        VerdictKind.PROVABLE_MINE: translate("Reasoning", "That had to be a mine"),
        VerdictKind.NEEDLESS_GUESS: translate("Reasoning", "No need to guess"),
        VerdictKind.FORCED_GUESS: translate("Reasoning", "You had to guess"),
        VerdictKind.WRONG_FLAG: translate("Reasoning", "A flag was wrong"),
        VerdictKind.UNKNOWN: translate("Reasoning", "Too tangled to judge"),
    }[kind]


def meaning(report: Report, standing: Standing, in_detail: bool) -> str:
    """Say how a winning time compares with the player's other wins."""
    time_ms, name = report.measures.time_ms, formatting.preset_or_board(report.kind.difficulty)
    first_win = translate("Summary", "Your first win at {kind}!").format(kind=name)
    if standing.rank is None:
        first = first_win if standing.is_first_win else ""
        return formatting.join(first, translate("Summary", "With help, it sets no best time."))
    if standing.is_first_win:
        return first_win
    best_ms = time_ms if standing.other_best_ms is None else standing.other_best_ms
    gap_ms = abs(time_ms // 10 - best_ms // 10) * 10
    gap = formatting.seconds(gap_ms)
    if standing.rank == 1 and gap_ms:
        return translate("Summary", "A new best time, by {gap}!").format(gap=gap)
    if standing.rank == 1:
        return translate("Summary", "A new best time!")
    if not in_detail:
        best = formatting.seconds(best_ms)
        return translate("Summary", "Your best time is {time}.").format(time=best)
    text = translate("Summary", "Number {rank} of your {wins} wins, {gap} behind your best")
    return text.format(rank=standing.rank, wins=standing.wins, gap=gap)


def records(report: Report, standing: Standing) -> list[str]:
    """Announce each record other than the best time that a win has broken."""
    texts = {
        Category.FLAGLESS: translate("Summary", "Your best flagless time!"),
        Category.SPEED: translate("Summary", "Your best 3BV/s!"),
        Category.EFFICIENCY: translate("Summary", "Your best efficiency!"),
        Category.AT_BBBV: translate("Summary", "Your best time at 3BV {bbbv}!"),
    }
    return [texts[each].format(bbbv=report.measures.bbbv) for each in standing.records]


def help_warning() -> str:
    return translate("Summary", "With help, a win still counts, but it sets no best time.")


def why_unranked(report: Report) -> str:
    if report.practice:
        return translate("Summary", "A practice game sets no best time")
    if report.is_won_at_once:
        return translate("Summary", "A game won by its first click sets no best time")
    return ""


def author(record: Record) -> str:
    """Say who played a recorded game and when, as far as the record tells."""
    parts = [record.player or ""]
    if record.played_at is not None:
        date = QDateTime.fromSecsSinceEpoch(record.played_at).date()
        if not record.daily:
            parts.append(formatting.short_date(date))
        elif date != QDate(record.daily.day):  # The board's own day is among the facts.
            played = translate("Summary", "played on {date}")
            parts.append(played.format(date=formatting.short_date(date)))
    return " · ".join(filter(None, parts))


def facts(session: Session, in_detail: bool = True) -> str:
    game, record = session.game, session.record
    chosen = record.difficulty
    is_named = game.is_over and (chosen.name or chosen.preset)
    parts = [formatting.difficulty_name(chosen) if is_named else formatting.board(game.rules)]
    if record.daily and (game.is_over or session.is_watched):
        parts = [formatting.daily_name(record.daily.day)]
    elif record.daily:  # The page's heading says that it is a daily board.
        parts.append(formatting.short_date(QDate(record.daily.day)))
    if record.no_guess and in_detail:
        parts.append(formatting.no_guess(record.no_guess))
    elif record.no_guess and not (game.is_over or game.was_helped):  # All of it would wrap.
        parts.append(translate("Summary", "no guess needed"))
    parts += formatting.mod_list(record.mods, record.rules)
    if game.state is State.LOST:
        parts.append(formatting.seconds(game.time_ms))
    if not game.rules.mines_are_fatal and (game.hits or game.is_over):
        parts.append(translate("Summary", "%Ln mine(s) hit", "", game.hits))
    if defused := len(game.visible.defused):
        parts.append(translate("Summary", "%Ln mine(s) defused", "", defused))
    if is_helped(record, game):
        times = len(game.visible.hinted) - defused + game.explanations
        helped = translate("Summary", "with help")
        parts.append(f"{helped} ×{times}" if times > 1 and in_detail else helped)
    elif is_practice(record, game) and not (session.is_watched or record.is_contest):
        parts.append(translate("Summary", "practice"))
    return " · ".join(parts)


def next_step(session: Session, flag_mode: bool, is_new: bool) -> str:
    game = session.game
    if flag_mode:
        return translate(
            "Summary", "Flag mode: a click places a flag. Switch it off to open cells."
        )
    if session.ringed_cell is not None and session.record.is_contest:
        return translate("Summary", "Click anywhere to begin. The ringed cell opens first.")
    if session.ringed_cell is not None:
        return translate("Summary", "The ring marks the original first cell.")
    if game.state is State.READY:
        return translate("Summary", "Click a cell to open it. Right-click to flag a mine.")
    if game.state is State.PLAYING and game.is_clear:
        return translate("Summary", "Only mines are left. Flag them all to win.")
    if is_new:
        return translate(
            "Summary",
            "A number tells how many mines touch its cell, corners too. Open every cell that is "
            "not a mine.",
        )
    return ""
