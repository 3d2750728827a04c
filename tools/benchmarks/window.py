"""The real window in this process: clicks, painting, floods and idling."""

import sys
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import mean, median

from PySide6.QtCore import QEventLoop, QSize, Qt, QTimer
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchmarks.bench import Bench, Row, milliseconds, percentile
from qtmines.analysis.measures import MEASURES
from qtmines.app import add_game
from qtmines.arguments import Launch
from qtmines.engine.grid import Size
from qtmines.engine.moves import Open
from qtmines.engine.rules import PRESETS, Difficulty
from qtmines.engine.visible import CLOSED
from qtmines.ui import startup
from qtmines.ui.base.jobs import Jobs
from qtmines.ui.context import Context
from qtmines.ui.features.sound.sounds import Sounds
from qtmines.ui.features.zoom import CELL_SIZES
from qtmines.ui.settings.options import COUNTERS, DETAILS
from qtmines.ui.window.main_window import MainWindow

FRAME_MS = 1000 / 60
_HUGE = Size(1000, 1000)


def open_window(bench: Bench, folder: Path | None = None) -> Context:
    if not QApplication.instance():
        startup.make_application("en")
    folder = folder or bench.new_folder()
    context = add_game(MainWindow(startup.open_settings(folder)), folder, Launch())
    sys.excepthook = sys.__excepthook__  # The game's own would keep a failure in its log.
    wait(500)
    return context


def wait(ms: int) -> None:
    """Handle events for a while. Unlike `QTest.qWait`, this lets other threads run too."""
    loop = QEventLoop()
    QTimer.singleShot(ms, loop.quit)
    loop.exec()


def settle(context: Context) -> None:
    wait(40)
    while any(jobs.is_busy for jobs in context.window.findChildren(Jobs)):
        wait(20)


def click(context: Context, x: int, y: int, button: Qt.MouseButton) -> float:
    """From the event that makes the move until its painting has been sent to the display.

    The pointer arrives first, so the cell is lit when the button goes down.
    """
    view = context.board
    window, port = context.window.windowHandle(), view.viewport()
    at = port.mapTo(context.window, view.visualRect(view.board.index(y, x)).center())
    QTest.mouseMove(window, at)
    times = []
    for send in (QTest.mousePress, QTest.mouseRelease):
        began = time.perf_counter()
        send(window, button, pos=at)
        QApplication.processEvents()
        times.append(1000 * (time.perf_counter() - began))
    return times[button is Qt.MouseButton.LeftButton]


def play(context: Context, difficulty: Difficulty, seed: int) -> Iterator[tuple[int, float]]:
    """Start a game and clear it, as `_clear` does."""
    context.own_game.start(difficulty, seed)
    yield from _clear(context, seed)


def _clear(context: Context, seed: int) -> Iterator[tuple[int, float]]:
    """Clear an Expert board's worth of cells. Yields how many each click opened, and its time."""
    QTest.qWait(50)
    game, size = context.model.session.game, context.model.visible.size
    yield -1, click(context, 15, 8, Qt.MouseButton.LeftButton)
    assert game.layout
    for x, y in Random(seed).sample([(x, y) for x in range(30) for y in range(16)], 480):
        if game.visible.at(x, y) in CLOSED:
            before, is_mine = game.opened, game.layout.mask[size.cell(x, y)]
            ms = click(
                context, x, y, Qt.MouseButton.RightButton if is_mine else Qt.MouseButton.LeftButton
            )
            yield game.opened - before, ms
            wait(5)


def _clicks(context: Context) -> Iterator[Row]:
    expert: list[tuple[int, float]] = []
    raced: list[tuple[int, float]] = []
    context.settings[DETAILS] = True
    counted: list[tuple[int, float]] = []
    for seed in range(6):
        context.settings[COUNTERS] = frozenset(MEASURES)
        counted += play(context, PRESETS["expert"], seed)
        context.settings.reset([COUNTERS])
        expert += play(context, PRESETS["expert"], seed)
        context.race(context.model.session.record)
        raced += _clear(context, seed)
    work = "Click to painted, Expert, 99th percentile"
    yield Row(
        work, percentile([ms for _, ms in expert], 0.99), "ms", "a frame", FRAME_MS, 0.25, 0.1
    )
    for name, share in (("99th percentile", 0.99), ("median", 0.5)):
        ours, base = (percentile([ms for _, ms in each], share) for each in (raced, expert))
        yield Row(f"The same clicks in a race, {name}", ours, "ms", "without a race", base, 1.2, 1)
        ours = percentile([ms for _, ms in counted], share)
        yield Row(
            f"The same with every live counter, {name}", ours, "ms", "with none", base, 1.2, 1
        )
    huge = [each for seed in range(6) for each in play(context, Difficulty(_HUGE, 206_250), seed)]
    ours, base = (percentile([ms for opened, ms in c if opened == 1], 0.99) for c in (huge, expert))
    yield Row("The same, one cell of 1000×1000", ours, "ms", "one cell of Expert", base, 2, 1)


def _repaint(context: Context) -> Iterator[Row]:
    view = context.board
    for side in (36, 16):
        context.activities.show_start()
        context.settings[CELL_SIZES] = {"1000x1000": side}
        context.own_game.start(Difficulty(_HUGE, 90_000), seed=1)
        context.model.play(Open(50, 30))
        context.window.resize(context.window.size() + QSize(1920, 1080) - view.viewport().size())
        QTest.qWait(600)
        assert (view.viewport().size(), view.cell_size) == (QSize(1920, 1080), side)
        # Opaque, so that the blit is a plain copy. The rows differ in length, since some
        # processors copy ten times slower between addresses that end alike.
        source, target = QPixmap(1920, 1080), QPixmap(1944, 1080)
        for pixmap in (source, target):
            pixmap.fill(Qt.GlobalColor.gray)

        def blit(source: QPixmap = source, target: QPixmap = target) -> None:
            with QPainter(target) as painter:
                painter.drawPixmap(0, 0, source)

        def paint(target: QPixmap = target) -> None:
            view.viewport().render(target)

        turns = [
            [median(milliseconds(work) for _ in range(5)) for work in (paint, blit)]
            for _ in range(40)
        ]
        ours, base = map(mean, zip(*turns, strict=True))
        yield Row(
            f"Repaint 1080p of 1000×1000, {side} px cells", ours, "ms", "one blit", base, 20, 5
        )


def _floods(context: Context) -> Iterator[Row]:
    def flood(density: float, seed: int) -> float:
        context.own_game.start(Difficulty(_HUGE, int(_HUGE.cells * density)), seed)
        context.history.jobs.finish()
        QTest.qWait(50)
        ms = click(context, 10, 10, Qt.MouseButton.LeftButton)
        assert context.model.session.game.opened > 0.7 * _HUGE.cells
        return ms

    turns = [[flood(density, seed) for density in (0.07, 0.001)] for seed in (0, 1, 2) * 2]
    ours, base = map(mean, zip(*turns, strict=True))
    yield Row("A first click on 1000×1000 with 7% mines", ours, "ms", "with 0.1%", base, 3, 2)


def _idle(context: Context) -> Iterator[Row]:
    """Processor time of all threads, once the last sound has died away."""
    context.own_game.start(PRESETS["expert"], seed=1)
    context.model.play(Open(15, 8))
    for state, enter in (
        ("paused", context.screens.game.open_menu),
        ("idle", context.activities.show_start),
    ):
        enter()
        context.history.jobs.finish()
        wait(4000)
        timers = sum(timer.isActive() for timer in context.window.findChildren(QTimer))
        loop, began = QEventLoop(), time.process_time()
        QTimer.singleShot(3000, loop.quit)
        loop.exec()
        used = 1000 * (time.process_time() - began) / 3
        yield Row(f"CPU when {state}, music off", used, "ms a second", f"{timers} timers running")


def rows(bench: Bench) -> Iterator[Row]:
    context = open_window(bench)
    [sounds] = context.findChildren(Sounds)
    assert not sounds.why_silent()
    # The clicks come last, since their huge games are studied in the background for minutes.
    for measure in (_idle, _floods, _repaint, _clicks):
        context.activities.show_start()
        context.settings.reset([CELL_SIZES])
        settle(context)
        yield from measure(context)
    context.window.close()
