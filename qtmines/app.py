"""Start-up: from the command line to a window."""

import signal
import sys
from functools import partial

from PySide6.QtCore import QTimer

from qtmines import __version__
from qtmines.formats import flags as command_line
from qtmines.formats.flags import Launch
from qtmines.formats.problem import Problem
from qtmines.formats.values import parse_choice
from qtmines.storage.folder import data_folder
from qtmines.ui import options, startup
from qtmines.ui.crash import CrashReporter
from qtmines.ui.language import LANGUAGES, translate_early
from qtmines.ui.main_window import MainWindow

_WARM_SOLVER_MS = 150
"""Long enough for the window to be painted first."""


def main() -> int:
    language = "system"
    try:
        flags = command_line.parser().parse_all(sys.argv[1:])
        folder = data_folder(flags.data_dir)
        settings = startup.open_settings(None if flags.data_dir is None else folder)
        if flags.lang is not None:
            settings.override(options.LANGUAGE, parse_choice("--lang", flags.lang, LANGUAGES))
        language = settings[options.LANGUAGE]
        launch = command_line.read_launch(flags)
    except Problem as problem:
        return startup.refuse(problem, language)
    if flags.help:
        command_line.parser(partial(translate_early, language, "Flags")).print_help()
        return 0
    if flags.version:
        print(f"qtmines {__version__}")
        return 0

    app = startup.make_application(language)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's own handler would wait for an event.
    window = MainWindow(settings, folder)
    CrashReporter(window, folder / "qtmines.log").install()
    window.show()
    begin(window, launch)
    QTimer.singleShot(_WARM_SOLVER_MS, window.solver.warm)
    return app.exec()


def begin(window: MainWindow, launch: Launch) -> None:
    """Start the game that the command line asks for, if it asks for one."""
    options.override_mods(window.settings, launch.mods_over(options.mods(window.settings)))
    controller, settings = window.controller, window.settings
    if launch.no_guess:
        settings.override(options.NO_GUESS, True)
    skips_start = settings[options.SKIP_START_SCREEN] and not launch.starts_game
    if launch.opened:
        window.exchange.use(launch.opened)
    elif (launch.resume or skips_start) and controller.live.is_worth_keeping:
        window.continue_game()
    elif launch.resume:
        window.start.say_nothing_is_saved()
    elif launch.starts_game or skips_start:
        controller.start(launch.difficulty or settings[options.DIFFICULTY], launch.seed)
