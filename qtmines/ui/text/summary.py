"""What the footer says about a game."""

from PySide6.QtCore import QCoreApplication

from qtmines.analysis.report import Report, is_practice
from qtmines.engine.game import Game, State
from qtmines.play.session import Session
from qtmines.ui.text import measures, reasoning, wording

translate = QCoreApplication.translate


def headline(session: Session, report: Report | None, is_best: bool) -> str:
    game = session.game
    if session.is_watched:
        return {
            State.WON: translate("Summary", "Replay: won in {time}"),
            State.LOST: translate("Summary", "Replay: lost after {time}"),
        }.get(game.state, translate("Summary", "Replay")).format(time=wording.seconds(game.time_ms))
    if is_best:
        best = translate("Summary", "★ New best time: {time}")
        return best.format(time=wording.seconds(game.time_ms))
    if game.state is State.WON:
        return translate("Summary", "You won in {time}").format(time=wording.seconds(game.time_ms))
    if game.ran_out_of_time:
        return translate("Summary", "Time is up")
    if report and report.loss:
        return reasoning.verdict_headline(report.loss.verdict.kind)
    if game.state is State.LOST:
        return translate("Summary", "You hit a mine")
    return wording.difficulty_name(session.record.difficulty)


def details(session: Session, report: Report | None, note: str) -> str:
    lines = [note]
    if report and report.loss:
        lines.append(reasoning.explain_verdict(report.loss.verdict, report.loss.position))
    if report or not note:
        lines += [_facts(session), _scores(report) if report else _next_step(session)]
    return "\n".join(filter(None, lines))


def _facts(session: Session) -> str:
    game, record = session.game, session.record
    chosen = record.difficulty
    is_named = game.is_over and (chosen.name or chosen.preset)
    parts = [wording.difficulty_name(chosen) if is_named else wording.board(game.rules)]
    parts += filter(None, [wording.no_guess(record.no_guess)])
    parts += wording.mod_list(record.mods, record.rules)
    if game.state is State.LOST:
        parts.append(wording.seconds(game.time_ms))
    parts += _help_received(game)
    if game.was_helped if session.is_watched else is_practice(record, game):
        parts.append(translate("Summary", "practice"))
    return " · ".join(parts)


def _scores(report: Report) -> str:
    keys = measures.of_result(report.measures)
    return " · ".join(measures.phrase(key, report.measures) for key in keys)


def _next_step(session: Session) -> str:
    game = session.game
    if session.is_watched:
        return ""
    if session.ringed_cell is not None:
        return translate("Summary", "The ring marks the original first cell.")
    if game.state is State.READY:
        return translate("Summary", "Click a cell to open it. Right-click to flag a mine.")
    if game.state is State.PLAYING and game.is_clear:
        return translate("Summary", "Only mines are left. Flag them all to win.")
    return ""


def _help_received(game: Game) -> list[str]:
    parts = []
    if not game.rules.mines_are_fatal and (game.hits or game.is_over):
        parts.append(translate("Summary", "%Ln mine(s) hit", "", game.hits))
    if hints := len(game.visible.hinted) + game.explanations:
        parts.append(translate("Summary", "%Ln hint(s) used", "", hints))
    return parts
