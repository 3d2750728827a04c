"""Makes the context, and installs each feature."""

from pathlib import Path

from PySide6.QtGui import QIcon

from qtmines.play.clock import Now, WakingTime
from qtmines.ui.base.theme import ICON
from qtmines.ui.context import Context
from qtmines.ui.features import (
    analysis,
    autosave,
    coach,
    cursor,
    double_click,
    files,
    help,
    importing,
    learn,
    looks,
    mouse,
    new_game,
    no_guess,
    overview,
    panel,
    pause,
    preferences,
    replay,
    result,
    review,
    sound,
    speech,
    statistics,
    undo,
    zoom,
)
from qtmines.ui.window.main_window import MainWindow

FEATURES = (
    panel,
    result,
    new_game,
    undo,
    cursor,
    speech,
    mouse,
    double_click,
    sound,
    pause,
    no_guess,
    autosave,
    files,
    importing,
    coach,
    statistics,
    replay,
    review,
    analysis,
    learn,
    zoom,
    overview,
    looks,
    preferences,
    help,
)
"""Entries of a menu's group, and rows of a page of Preferences, come in this order."""


def assemble(window: MainWindow, data_folder: Path, now: Now | None = None) -> Context:
    context = Context(window, data_folder, now or WakingTime())
    for feature in FEATURES:
        feature.install(context)
    context.commands.complete()
    window.setWindowIcon(QIcon(str(ICON)))
    if window.is_at_start():
        context.games.show_start()
    context.assembled.emit()
    return context
