"""Makes the context, and installs each feature."""

from importlib import import_module
from pathlib import Path

from PySide6.QtGui import QIcon

from qtmines.play.clock import Now, WakingTime
from qtmines.ui.base.theme import ICON
from qtmines.ui.context import Context
from qtmines.ui.window.main_window import MainWindow

FEATURES = (
    "details",
    "panel",
    "counters",
    "play",
    "new_game",
    "cursor",
    "speech",
    "mouse",
    "double_click",
    "sound",
    "pause",
    "clock",
    "no_guess",
    "fair",
    "autosave",
    "files",
    "importing",
    "daily",
    "race",
    "coach",
    "statistics",
    "replay",
    "review",
    "analysis",
    "learn",
    "zoom",
    "overview",
    "looks",
    "dimming",
    "preferences",
    "help",
)
"""The names in `features/`. Menu entries of a group, and rows of Preferences, take this order."""


def assemble(window: MainWindow, data_folder: Path, now: Now | None = None) -> Context:
    context = Context(window, data_folder, now or WakingTime())
    for feature in FEATURES:
        import_module(f"qtmines.ui.features.{feature}").install(context)
    context.commands.complete()
    window.setWindowIcon(QIcon(str(ICON)))
    if window.is_at_start():
        context.activities.show_start()
    context.assembled.emit()
    return context
