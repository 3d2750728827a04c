"""A watchdog on the UI thread, while the window does each kind of work on Expert."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import median
from unittest.mock import patch

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from benchmarks.bench import Bench, Row, milliseconds
from benchmarks.window import FRAME_MS, click, open_window, settle, wait
from qtmines.engine.moves import Open
from qtmines.engine.rules import PRESETS, Rules
from qtmines.engine.visible import CLOSED
from qtmines.formats.saving import file_of
from qtmines.play.record import Record
from qtmines.play.session import Session
from qtmines.training.rounds import ROUND
from qtmines.ui.context import Context
from qtmines.ui.features.learn.drill_round import DrillRound

_EXPERT = PRESETS["expert"]
_LEFT = Qt.MouseButton.LeftButton
_IMPORTED = 200
_ENDINGS = 20
_DIALOGS = ("custom", "mods", "preferences", "keys", "statistics", "calendar", "how_to_play")


class Watchdog(QObject):
    """A timer of one millisecond. The longest gap between its beats is the longest stall."""

    def __init__(self) -> None:
        super().__init__()
        self.longest_ms, self._last = 0.0, time.perf_counter()
        self._timer = QTimer(self, interval=1, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._beat)
        self._timer.start()

    def _beat(self) -> None:
        was, self._last = self._last, time.perf_counter()
        self.longest_ms = max(self.longest_ms, 1000 * (self._last - was))

    def stop(self) -> float:
        self._timer.stop()
        self._beat()
        return self.longest_ms


def _run(context: Context, *commands: str) -> None:
    for command in commands:
        assert context.commands[command].isEnabled(), command
        context.commands[command].trigger()
        settle(context)


def _closed(session: Session, mines: bool) -> Iterator[tuple[int, int]]:
    """Each is still covered when it comes."""
    game = session.game
    assert game.layout
    for cell, is_mine in enumerate(game.layout.mask):
        if bool(is_mine) == mines and game.visible.cells[cell] in CLOSED:
            yield game.rules.size.xy(cell)


def _begin(context: Context, seed: int) -> None:
    context.own_game.start(_EXPERT, seed)
    settle(context)
    click(context, 15, 8, _LEFT)
    settle(context)


def _finish(context: Context, wins: bool) -> tuple[float, float]:
    """End the game, and return its last click's times until the board and the result are shown."""
    port, painted = context.board.viewport(), []

    def repaint() -> None:
        QWidget.repaint(port)
        painted.append(time.perf_counter())

    for x, y in _closed(context.model.session, mines=not wins):
        with patch.object(port, "repaint", repaint):
            ms = click(context, x, y, _LEFT)
            ended = time.perf_counter()
        if context.model.session.game.is_over:
            settle(context)
            return ms - 1000 * (ended - painted[0]), ms
        wait(2)
    raise AssertionError("The game did not end.")


def _repaint(context: Context) -> None:
    for opaque in (context.window, context.window.screens, context.board.viewport()):
        opaque.update()
    QApplication.processEvents()


def _play(context: Context, endings: list[tuple[float, float]], repaints: list[float]) -> None:
    for seed in range(_ENDINGS):
        _begin(context, seed)
        repaints.append(milliseconds(partial(_repaint, context)))
        wait(5)
        endings.append(_finish(context, wins=seed % 2 == 0))


def _explain(context: Context) -> None:
    for seed in range(3):
        _begin(context, seed)
        for _, (x, y) in zip(range(8), _closed(context.model.session, mines=False), strict=False):
            _run(context, *["explain"] * 4, "odds", "odds")
            click(context, x, y, _LEFT)
            settle(context)
        _finish(context, wins=False)
        _run(context, *["explain"] * 3)


def _review(context: Context) -> None:
    _begin(context, seed=1)
    _finish(context, wins=True)
    _run(context, "review")
    while context.commands["next_mark"].isEnabled():
        _run(context, "next_mark")
    _run(context, "pause")
    wait(1000)
    _run(context, "close_replay")


def _write_replays(folder: Path) -> None:
    for seed in range(_IMPORTED):
        now = iter(range(0, 10**9, 200)).__next__
        session = Session(Record(_EXPERT, Rules(_EXPERT.size, _EXPERT.mines)), now, seed)
        session.play(Open(15, 8))
        for x, y in _closed(session, mines=False):
            session.play(Open(x, y))
        (folder / f"{seed}.qtmines").write_bytes(file_of(session.record, ".qtmines"))


def _close_dialog(context: Context) -> None:
    settle(context)
    [dialog] = [each for each in context.window.findChildren(QDialog) if each.isVisible()]
    dialog.reject()
    settle(context)


def _import(context: Context, folder: Path) -> None:
    context.import_files([folder])
    _close_dialog(context)


def _drill(context: Context, waits: list[float]) -> None:
    context.commands["drill"].trigger()
    [drills] = context.findChildren(DrillRound)
    shown: Session = context.model.session
    solved_at = None
    for _ in range(ROUND):
        while context.model.session is shown:
            wait(1)
        if solved_at:
            waits.append(1000 * (time.perf_counter() - solved_at))
        shown, drill = context.model.session, drills.drill
        wait(600)
        for cell in sorted(drill.safe)[: drill.to_open]:
            wait(20)
            if context.model.session is not shown:  # A flood has opened enough.
                break
            solved_at = time.perf_counter()
            click(context, *drill.position.size.xy(cell), _LEFT)
    settle(context)
    context.activities.pop()


def _visit(context: Context) -> None:
    """Open each other screen and dialog."""
    for command in _DIALOGS:
        _run(context, command)
        _close_dialog(context)
    _begin(context, seed=1)
    _finish(context, wins=True)
    for command in ("watch", "analyse"):
        _run(context, command)
        context.activities.pop()
        settle(context)
    _run(context, "race")
    click(context, 15, 8, _LEFT)
    _finish(context, wins=True)
    _run(context, "start_screen", "daily", "learn", "sprint")


def rows(bench: Bench) -> Iterator[Row]:
    """Each kind of work is done for the first time here. What the game loads ahead is not seen."""
    _write_replays(replays := bench.new_folder())
    context = open_window(bench)
    wait(2000)
    endings: list[tuple[float, float]] = []
    repaints: list[float] = []
    waits: list[float] = []
    works: dict[str, Callable[[Context], None]] = {
        "playing": partial(_play, endings=endings, repaints=repaints),
        "explaining": _explain,
        "reviewing": _review,
        "importing": partial(_import, folder=replays),
        "drilling": partial(_drill, waits=waits),
        "opening the other screens": _visit,
    }
    for name, work in works.items():
        watchdog = Watchdog()
        work(context)
        yield Row(f"Longest stall while {name}", watchdog.stop(), "ms", "a frame", FRAME_MS, 2, 1)
    board_ms, result_ms = map(median, zip(*endings, strict=True))
    repaint = "one full repaint", median(repaints)
    yield Row(
        "The click that ends a game, until the board shows it", board_ms, "ms", *repaint, 2, 1.5
    )
    yield Row("The same, until the result is there too", result_ms, "ms", *repaint)
    yield Row("From a solved drill to the next, the slowest", max(waits), "ms", "the limit", 100, 1)
    context.window.close()
