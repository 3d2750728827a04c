"""Start-up: from the command line to a window."""

import gc
import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEventLoop, Qt, QTimer

from qtmines import __version__, arguments, late, system
from qtmines.arguments import Launch
from qtmines.formats.problem import Problem
from qtmines.formats.values import parse_choice
from qtmines.storage.folder import data_folder, unfinished_games
from qtmines.ui import startup
from qtmines.ui.base.language import LANGUAGES, translate_early
from qtmines.ui.settings import options
from qtmines.ui.window.main_window import MainWindow

if TYPE_CHECKING:
    from qtmines.ui.context import Context

_LONGEST_WAIT_MS = 500


def main() -> int:
    try:
        return _run()
    except Exception as error:  # Only the event loop could show it otherwise, and that never ran.
        return startup.fail(error)


def _run() -> int:
    language = "system"
    try:
        flags = arguments.parser().parse_all(sys.argv[1:])
        folder = data_folder(flags.data_dir)
        settings = startup.open_settings(None if flags.data_dir is None else folder)
        if flags.lang is not None:
            settings.override(options.LANGUAGE, parse_choice("--lang", flags.lang, LANGUAGES))
        language = settings[options.LANGUAGE]
        launch = arguments.read_launch(flags)
    except Problem as problem:
        return startup.refuse(problem, language)
    if flags.help:
        arguments.parser(partial(translate_early, language, "Flags")).print_help()
        return 0
    if flags.version:
        print(f"qtmines {__version__}")
        return 0

    app = startup.make_application(language)
    goes_to_start = not (launch.starts_game or settings[options.SKIP_START_SCREEN])
    window = MainWindow(settings, at_start=goes_to_start or launch.resume)
    # macOS hands over a double-clicked file with the first events, so the game must be there.
    if goes_to_start and not unfinished_games(folder) and not system.is_macos():
        window.show()
        _wait_until_painted(window)
    add_game(window, folder, launch)
    window.closing.connect(partial(app.exit, 0))  # Even if a dialog is still up.
    return app.exec()


def _wait_until_painted(window: MainWindow) -> None:
    """Run the event loop until the window is painted. Input is held back for the game."""
    loop = QEventLoop()
    window.screens.painted.connect(loop.quit)
    QTimer.singleShot(_LONGEST_WAIT_MS, loop, loop.quit)  # The window may open minimised.
    loop.exec(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)


def add_game(window: MainWindow, folder: Path, launch: Launch) -> "Context":
    """Add the game and its features to a window, which may show the start screen already."""
    import signal

    from qtmines.ui.assembly import assemble
    from qtmines.ui.window.crash import CrashReporter

    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's own handler would wait for an event.
    CrashReporter(window, folder).install()
    sys.setswitchinterval(0.001)  # A job in the background then delays a click by this at most.
    context = assemble(window, folder)
    window.show()
    begin(context, launch)
    # A board may still be on its way, and the start screen stands in for it.
    if not (context.screens.shows_board() or window.is_at_start()):
        context.activities.show_start()
    gc.freeze()  # All this lives to the end, so no later collection need stop play to look at it.
    gc.enable()
    _settle_after_paint(context)
    return context


def _settle_after_paint(context: "Context") -> None:
    """Emit `settled` after the next paint, and then load the late code while nothing happens."""
    idle = QTimer(context)  # Without an interval, it fires whenever no event is waiting.

    def load_next() -> None:
        if not late.load_next():
            idle.stop()
            gc.freeze()  # The late code lives to the end too.

    idle.timeout.connect(load_next)
    context.settled.connect(idle.start)
    kinds = Qt.ConnectionType
    once_afterwards = kinds(kinds.QueuedConnection.value | kinds.SingleShotConnection.value)
    context.window.screens.painted.connect(context.settled, once_afterwards)
    context.window.screens.update()


def begin(context: "Context", launch: Launch) -> None:
    """Start the game that the command line asks for, if it asks for one."""
    games, settings = context.own_game, context.settings
    options.override_mods(settings, launch.mods_over(options.mods(settings)))
    if launch.no_guess:
        settings.override(options.NO_GUESS, True)
    skips_start = settings[options.SKIP_START_SCREEN] and not launch.starts_game
    if launch.command:
        context.activities.show_start()  # Later, it would cancel what the command gets ready.
        context.commands[launch.command].trigger()
    elif launch.opened:
        context.show(launch.opened)
    elif (launch.resume or skips_start) and games.unfinished():
        games.resume(paused=True)
    elif launch.resume:
        context.window.start.say_nothing_is_saved()
    elif launch.starts_game or skips_start:
        games.start(launch.difficulty or settings[options.DIFFICULTY], launch.seed)
