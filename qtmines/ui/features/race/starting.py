"""Starts a race against a replay, and copies a won game as a challenge."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QGuiApplication

from qtmines.engine.moves import Share
from qtmines.formats import foreign, game_log
from qtmines.formats.challenge import write_challenge
from qtmines.formats.opening import as_race, open_race
from qtmines.formats.problem import Problem
from qtmines.play.record import Record
from qtmines.play.session import is_slow_to_load
from qtmines.ui.base.dialogs import open_file_dialog
from qtmines.ui.context import Context
from qtmines.ui.text import formatting

T = TypeVar("T")
translate = QCoreApplication.translate


def race(context: Context, record: Record) -> None:
    _work_on(context, record, partial(as_race, record), context.show)


def ask_for_file(context: Context) -> None:
    def race_file(path: Path) -> None:
        work = partial(context.solver.call_or_run, partial(open_race, path))
        context.own_game.loading.run(
            work, context.show, lambda problem: context.complain(problem.about(path.name))
        )

    title, kind = translate("Races", "Race a Replay"), translate("Races", "Replays")
    suffixes = (game_log.SUFFIX, *foreign.SUFFIXES)
    context.show_dialog(open_file_dialog(context.window, title, kind, suffixes, race_file))


def copy_challenge(context: Context, own_name: str) -> None:
    """Copy the won game on the board, under the name of its player if the record has one."""
    session = context.activities.top.session
    record = session.whole_record
    name = record.player or own_name

    def copy(line: str) -> None:
        QGuiApplication.clipboard().setText(line)
        context.own_game.note_help(Share(0, 0), session)
        note = translate("Races", "The challenge is copied. Send it to a friend.")
        advice = "" if name else translate("Races", "Preferences can put your name in it.")
        context.noted.emit(formatting.join(note, advice))

    _work_on(context, record, partial(_challenge_of, record, name), copy)


def _challenge_of(record: Record, name: str) -> str:
    return write_challenge(as_race(replace(record, player=name)))


def _work_on(
    context: Context, record: Record, work: Callable[[], T], done: Callable[[T], object]
) -> None:
    """Do work that replays a record: at once, or in the background if the game is long."""
    if is_slow_to_load(record):
        context.noted.emit(translate("Races", "One moment…"))
        in_worker = partial(context.solver.call_or_run, work)
        context.own_game.loading.run(in_worker, done, context.complain)
        return
    try:
        done(work())
    except Problem as problem:
        context.complain(problem)
