"""Saving a move, and living with a long history."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median
from time import process_time

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QTabWidget

from benchmarks.bench import Bench, Row, milliseconds, percentile
from benchmarks.start import game, start_times
from benchmarks.window import open_window
from qtmines.analysis.report import report_on
from qtmines.engine.grid import Size
from qtmines.engine.moves import Flag, Open
from qtmines.engine.rules import PRESETS, Difficulty, FirstClick, Rules
from qtmines.play.clock import monotonic_ms
from qtmines.play.record import Record
from qtmines.play.session import Session
from qtmines.storage.history.kinds import kind_id
from qtmines.storage.history.rows import COLUMNS
from qtmines.storage.history.store import History
from qtmines.storage.journal import Journal
from qtmines.ui.game.history_jobs import HistoryJobs

_GAMES = 100_000


def _begun(difficulty: Difficulty) -> Session:
    session = Session(Record(difficulty, Rules(difficulty.size, difficulty.mines)), monotonic_ms, 1)
    session.play(Open(15, 8))
    return session


def _saving_ms(folder: Path) -> list[float]:
    session, journal = _begun(Difficulty(Size(1000, 1000), 200_000)), Journal.new(folder)
    journal.save(session.record)
    times = []
    for cell in range(5000):
        session.play(Flag(*session.record.rules.size.xy(cell)))
        times.append(milliseconds(lambda: journal.save(session.record)))
    journal.delete()
    return times


def _fill(history: History) -> None:
    """All of one kind, which is the most work for the dialog."""
    record = _begun(PRESETS["expert"]).record
    history.add("first", 1_800_000_000, record, report_on(record))
    with history.connect(writing=True) as database:
        database.executemany(
            "INSERT INTO games (token, ended_at, kind, name, won, abandoned, practice, flagless,"
            " time_ms, bbbv, solved_bbbv, clicks, verdict, needless_guesses, studied)"
            " VALUES (?1, 1700000000 + 300 * ?1, 1, '', ?1 % 3 = 0, 0, 0, ?1 % 5 = 0,"
            " 40000 + ?1 * 7919 % 90000, 170, 170, 240, iif(?1 % 3, 'forced_guess', NULL),"
            " ?1 % 2, 1)",
            zip(range(1, _GAMES)),
        )


def _make_an_archive(history: History) -> None:
    """Turn nine games in ten into imports under three claimed names, with sittings of 40 games."""
    record = _begun(PRESETS["expert"]).record
    kind = replace(record.kind, rules=replace(record.rules, first_click=FirstClick.UNPROTECTED))
    with history.connect(writing=True) as database:
        database.execute(
            "UPDATE games SET imported = 1, claimed = 1, player = 'Name ' || (id % 3), kind = ?"
            " WHERE id % 10",
            (kind_id(database, kind),),
        )
        database.execute("UPDATE games SET ended_at = 1700000000 + 100 * id + id / 40 * 3600")


def _as_version_1(history: History) -> None:
    """With a log of 2 kB for every game, as the backup has to copy those."""
    with history.connect(writing=True) as database:
        database.execute("INSERT OR IGNORE INTO logs SELECT id, randomblob(2000) FROM games")
        indexes = ("kinds_by_key", "games_by_source", "helped_games", "daily_games", "own_games")
        for index in indexes:
            database.execute(f"DROP INDEX {index}")
        for column in list(COLUMNS)[list(COLUMNS).index("verdict") + 1 :]:
            database.execute(f"ALTER TABLE games DROP COLUMN {column}")
        database.execute("ALTER TABLE kinds DROP COLUMN key")
        database.execute("PRAGMA user_version = 1")


def _longest_stall_ms(archive: HistoryJobs) -> float:
    """The longest turn of the event loop while the history is checked as at a start."""
    timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    timer.start()
    turn = partial(QApplication.processEvents, QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    turns = [milliseconds(lambda: archive.ask(History.check, lambda _: None))]
    while archive.jobs.is_busy:
        turns.append(milliseconds(turn))
    return max(turns)


def rows(bench: Bench) -> Iterator[Row]:
    saves = _saving_ms(bench.new_folder())
    yield Row(
        "Saving a move on 1000×1000, 99th percentile",
        percentile(saves, 0.99),
        "ms",
        "the limit",
        1,
        1,
    )
    yield Row("The same, the slowest of 5000", max(saves), "ms", "the limit", 1, 1)
    folder = bench.new_folder()
    _fill(History(folder))
    full, empty = start_times(bench, game(folder), game(bench.new_folder()))
    yield Row("Start with 100,000 games", full.window_ms, "ms", "with none", empty.window_ms)
    context = open_window(bench, folder)

    def wait_for_history() -> None:
        while context.history.jobs.is_busy:
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        QApplication.processEvents()

    def open_statistics() -> None:
        for dialog in context.window.findChildren(QDialog):
            dialog.reject()
        context.window.commands["statistics"].trigger()
        wait_for_history()

    def show_tab(tab: int) -> None:
        context.window.findChildren(QTabWidget)[-1].setCurrentIndex(tab)
        wait_for_history()

    _longest_stall_ms(context.history)  # The check at the start is not the dialog's work.
    began = process_time()
    opening = median(milliseconds(open_statistics) for _ in range(5))
    yield Row("Statistics of 100,000 games, opened and filled", opening, "ms", "the limit", 300, 1)
    used_ms = (process_time() - began) * 1000 / 5
    yield Row("The same, in processor time", used_ms, "ms", "the limit", 300, 1)
    _make_an_archive(context.history.store)
    opening = median(milliseconds(open_statistics) for _ in range(5))
    yield Row("The same, with 90,000 under three claimed names", opening, "ms", "the limit", 300, 1)
    slowest = max(milliseconds(partial(show_tab, tab)) for tab in range(1, 5))
    yield Row("The same, the slowest of the other tabs", slowest, "ms", "the limit", 300, 1)
    _as_version_1(context.history.store)
    stall = _longest_stall_ms(context.history)
    yield Row("Longest stall while 100,000 games migrate", stall, "ms", "the limit", 50, 1)
    context.window.close()
