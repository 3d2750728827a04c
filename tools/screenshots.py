"""Take all the manual's pictures from the real window.

It needs a display: `xvfb-run -a -s "-screen 0 1920x1200x24" python tools/screenshots.py`.
"""

import sys
import tempfile
from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from math import dist
from pathlib import Path
from random import Random

from PySide6.QtCore import Qt
from PySide6.QtGui import QCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from qtmines.analysis.report import report_on
from qtmines.engine import masks
from qtmines.engine.moves import Flag, Open
from qtmines.engine.rules import PRESETS
from qtmines.engine.visible import COVERED, OPEN
from qtmines.formats.opening import as_race
from qtmines.play.record import Daily, Record
from qtmines.play.session import Session
from qtmines.solver.probability import solve
from qtmines.training.daily_board import daily_record
from qtmines.ui import startup
from qtmines.ui.assembly import assemble
from qtmines.ui.base.jobs import Jobs
from qtmines.ui.context import Context
from qtmines.ui.explain.slides import Mark
from qtmines.ui.features.looks import ANIMATION
from qtmines.ui.features.zoom import CELL_SIZE
from qtmines.ui.game.own_game import new_record
from qtmines.ui.settings import options
from qtmines.ui.window.main_window import MainWindow

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"


def play_a_little(context: Context, preset: str, rounds: int, seed: int = 4) -> None:
    """Open the middle, then clear its edge a few times over."""
    context.own_game.start(PRESETS[preset], seed=seed)
    model = context.model
    game, size = context.model.session.game, context.model.visible.size
    model.play(Open(size.width // 2, size.height // 2))
    assert game.layout is not None
    for _ in range(rounds):
        for cell in masks.members(masks.grow(size, masks.where(game.visible.cells, OPEN))):
            if chr(game.visible.cells[cell]) == ".":
                model.play((Flag if game.layout.mask[cell] else Open)(*size.xy(cell)))


def explain(context: Context) -> None:
    """Follow the coach, and show its first proof by two numbers that shades no flag."""
    model, slides = context.model, context.slides
    while True:
        context.commands["explain"].trigger()
        while not slides.shown:
            QApplication.processEvents()
        last = slides.shown.slides[-1]
        shaded = {model.visible.cells[cell] for area in last.areas.values() for cell in area}
        if len(last.letters) > 1 and shaded == {COVERED}:
            slides.begin(slides.shown, len(slides.shown.slides))
            return
        moves = {Mark.SAFE: Open, Mark.MINE: Flag}
        for cell, mark in last.marks.items():
            if mark in moves and chr(model.visible.cells[cell]) == ".":
                model.play(moves[mark](*model.visible.size.xy(cell)))


def win(record: Record, gap_ms: Callable[[int], int]) -> Record:
    """Clear a contest's board along its rows. `gap_ms` gives the wait before each cell."""
    now = 0
    session = Session(record, lambda: now)
    session.play(Open(0, 0))
    assert record.layout is not None
    for cell, is_mine in enumerate(record.layout.mask):
        if not is_mine and session.visible.cells[cell] == COVERED:
            now += gap_ms(cell)
            session.play(Open(*record.rules.size.xy(cell)))
    return record


def show_calendar(context: Context) -> None:
    """Open the calendar on a made-up history of the last three weeks."""
    for days_ago in (*range(5), 6, 7, 9, *range(12, 20)):
        day = date.today() - timedelta(days_ago)
        record = win(daily_record(day), lambda cell: 300 + cell * 37 % 900)
        record.daily = Daily(day, is_late=days_ago in (6, 9))
        context.history.store.add(str(day), 0, record, report_on(record))
    context.commands["calendar"].trigger()


def finish_a_race(context: Context) -> None:
    board = daily_record(date(2026, 12, 29))
    rival = replace(win(board, lambda _: 700), player="Rival")
    own = win(as_race(rival).new_record(), lambda cell: 2200 if 40 < cell < 60 else 350)
    last = own.moves.pop()
    context.own_game.begin(own)
    context.model.play(last.move)


def review_a_win(context: Context) -> None:
    """Review an Expert win that a script has played: the nearest safe cell, at an uneven beat."""
    now, chance = 0, Random(1)
    session = Session(new_record(context.settings, PRESETS["expert"]), lambda: now, seed=4)
    size, at = session.game.rules.size, (15, 8)
    while True:
        session.play(Open(*at))
        if session.game.is_over:
            break
        safe, position = solve(session.visible).safe, session.visible
        assert session.game.layout
        mines = session.game.layout.mask
        lucky = (c for c, shown in enumerate(position.cells) if shown == COVERED and not mines[c])
        last, at = at, min(map(size.xy, safe or lucky), key=partial(dist, at))
        now += round(150 + 30 * dist(last, at) + 60 * chance.paretovariate(1.6))
    context.review(session.record)


def settle(window: QWidget) -> None:
    QTest.qWait(200)  # The window takes its size.
    while any(jobs.is_busy for jobs in (window.parent() or window).findChildren(Jobs)):
        QApplication.processEvents()
    QTest.qWait(50)


def save(window: QWidget, name: str) -> None:
    settle(window)
    window.grab().save(str(IMAGES / f"{name}.png"))


def save_dialog(window: MainWindow, name: str) -> None:
    """Save the picture of the dialog that is open, and close it."""
    dialog = window.findChildren(QDialog)[-1]
    save(dialog, name)
    dialog.reject()


def take_play(context: Context) -> None:
    save(context.window, "start")
    context.commands["mods"].trigger()
    save_dialog(context.window, "mods")


def take_get_better(context: Context) -> None:
    context.commands["learn"].trigger()
    settle(context.window)
    ringed = context.model.session.ringed_cell
    assert ringed is not None
    context.model.play(Open(*context.model.visible.size.xy(ringed)))
    save(context.window, "lesson")
    context.activities.pop()
    play_a_little(context, "beginner", 0, seed=6)
    context.commands["odds"].trigger()
    save(context.window, "probabilities")
    context.commands["odds"].trigger()


def take_daily_and_races(context: Context) -> None:
    finish_a_race(context)
    save(context.window, "race")
    show_calendar(context)
    save_dialog(context.window, "calendar")


def take_readme(context: Context) -> None:
    context.settings.override(CELL_SIZE, 28)
    play_a_little(context, "expert", 1)
    explain(context)
    save(context.window, "game")


def take_play_fast(context: Context) -> None:
    context.settings.override(options.DETAILS, True)
    context.settings.override(CELL_SIZE, 28)
    review_a_win(context)
    save(context.window, "review")


def take_play_without_sight(context: Context) -> None:
    context.settings.override(options.DETAILS, False)
    context.settings.override(CELL_SIZE, CELL_SIZE.default)
    context.settings.override(options.THEME, "contrast")
    play_a_little(context, "beginner", 1)
    QTest.keyClick(context.board, Qt.Key.Key_N)
    save(context.window, "contrast")


def main() -> int:
    startup.make_application("en")
    QCursor.setPos(QApplication.primaryScreen().geometry().bottomRight())  # It would light a cell.
    with tempfile.TemporaryDirectory() as folder:
        settings = startup.open_settings(Path(folder))
        settings.override(ANIMATION, False)
        settings.override(options.THEME, "light")
        window = MainWindow(settings)
        context = assemble(window, Path(folder))
        window.show()
        take_play(context)
        take_get_better(context)
        take_daily_and_races(context)
        take_readme(context)
        take_play_fast(context)
        take_play_without_sight(context)  # Last, since the cursor stays once a key has shown it.
        window.close()
    return 0


if __name__ == "__main__":
    sys.exit(main())
