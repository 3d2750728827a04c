"""The review of a whole game: its summary, its timeline and its moments."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication

from qtmines.late import late
from qtmines.ui.commands.menus import Menu
from qtmines.ui.context import Context

if TYPE_CHECKING:
    from qtmines.ui.features.review import activity
else:
    activity = late("qtmines.ui.features.review.activity")

translate = QCoreApplication.translate


def install(context: Context) -> None:
    activities, add = context.activities, context.commands.add
    context.review = lambda record: activities.push(activity.Reviewing(context, record))
    add(
        "review",
        lambda: translate("Reviews", "Re&view This Game"),
        lambda: context.review(activities.top.session.whole_record),
        keys=["Ctrl+Shift+V"],
        menu=Menu.COACH_STUDY,
        when=lambda: activities.top.finished_record,
    )
    for command, text, keys in (
        ("previous_mark", lambda: translate("Reviews", "Previous Mar&k"), ["[", "Ctrl+PgUp"]),
        ("next_mark", lambda: translate("Reviews", "Ne&xt Mark"), ["]", "Ctrl+PgDown"]),
    ):
        add(command, text, keys=keys, menu=Menu.COACH_REPLAY)
