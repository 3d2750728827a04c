"""The statistics dialog, and the best times on the start screen."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from qtmines.late import late
from qtmines.play.record import Record
from qtmines.storage.history.records import best_time
from qtmines.ui.commands.keymap import on_macos
from qtmines.ui.commands.menus import Menu
from qtmines.ui.context import Context
from qtmines.ui.features.statistics.backlog import Backlog
from qtmines.ui.game.own_game import RULE_OPTIONS, new_record
from qtmines.ui.settings import options

if TYPE_CHECKING:
    from qtmines.ui.features.statistics import dialog, summary
else:
    dialog = late("qtmines.ui.features.statistics.dialog")
    summary = late("qtmines.ui.features.statistics.summary")


def install(context: Context) -> None:
    Statistics(context)


class Statistics(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context = context
        self._return_to: dialog.Place | None = None
        self._backlog = Backlog(context, self)
        context.commands.add(
            "statistics",
            lambda: self.tr("S&tatistics…"),
            self._show,
            keys=["F4", *on_macos("Ctrl+I")],
            menu=Menu.GAME_RECORDS,
        )
        context.activities.switched.connect(self._find_best_times)
        context.activities.emptied.connect(self._come_back)
        context.settings.watch(self, self._find_best_times, *RULE_OPTIONS, options.CUSTOM)

    def _show(self, place: dialog.Place | None = None) -> None:
        context = self._context
        shown = (
            self._details(place)
            if context.settings[options.DETAILS]
            else summary.SummaryDialog(context)
        )
        shown.finished.connect(self._find_best_times)
        context.show_dialog(shown)

    def _details(self, place: dialog.Place | None) -> dialog.StatisticsDialog:
        context = self._context
        shown = dialog.StatisticsDialog(context, place)
        shown.watch_asked.connect(partial(self._visit, shown, context.show))
        shown.review_asked.connect(partial(self._visit, shown, context.review))
        shown.retry_asked.connect(context.own_game.retry)
        shown.race_asked.connect(context.race)
        for signal in (self._backlog.caught_up, context.history_changed):
            signal.connect(shown.reload)
        return shown

    def _visit(
        self, shown: dialog.StatisticsDialog, show: Callable[[Record], object], record: Record
    ) -> None:
        self._return_to = shown.place()
        show(record)

    def _come_back(self, was_closed: bool) -> None:
        """Open the dialog again when the player closes a replay that they opened from it."""
        place, self._return_to = self._return_to, None
        if place and was_closed:
            self._show(place)

    def _find_best_times(self) -> None:
        context = self._context
        if context.window.is_at_start():
            start = context.window.start
            chosen = start.difficulties().values()
            kinds = {each: new_record(context.settings, each).kind for each in chosen}
            context.history.ask(
                lambda history: {each: best_time(history, kind) for each, kind in kinds.items()},
                start.show_best_times,
            )
