"""Watching a replay."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication

from qtmines.late import late
from qtmines.ui.commands.menus import Menu
from qtmines.ui.context import Context

if TYPE_CHECKING:
    from qtmines.ui.features.replay import activity
else:
    activity = late("qtmines.ui.features.replay.activity")

translate = QCoreApplication.translate


def install(context: Context) -> None:
    context.watch = lambda record, at_ms: activity.Watching(context, record).begin(at_ms)
    context.commands.add(
        "watch",
        lambda: translate("Replays", "&Watch This Game"),
        keys=["Ctrl+Shift+R"],
        menu=Menu.COACH_STUDY,
    )
    add = partial(context.commands.add, menu=Menu.COACH_REPLAY)
    add("step_back", lambda: translate("Replays", "Previ&ous Move"), keys=[","], repeats=True)
    add("step_forward", lambda: translate("Replays", "&Next Move"), keys=["."], repeats=True)
    add("play_from_here", lambda: translate("Replays", "Play from &Here"))
    add("close_replay", lambda: translate("Replays", "&Close the Replay"))
