"""The statistics dialog, and the best times on the start screen."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt

from qtmines.play.record import Record
from qtmines.storage.records import best_time
from qtmines.ui.commands.keymap import on_macos
from qtmines.ui.commands.menus import Menu
from qtmines.ui.context import Context
from qtmines.ui.features.statistics.backlog import Backlog
from qtmines.ui.game.controller import RULE_OPTIONS
from qtmines.ui.settings import options

if TYPE_CHECKING:
    from qtmines.ui.features.statistics.dialog import Place, StatisticsDialog


def install(context: Context) -> None:
    Statistics(context)


class Statistics(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context = context
        self._return_to: Place | None = None
        self._backlog = Backlog(context, self)
        context.commands.add(
            "statistics",
            lambda: self.tr("S&tatistics…"),
            self._show,
            keys=["F4", *on_macos("Ctrl+I")],
            menu=Menu.GAME_RECORDS,
        )
        context.games.presented.connect(self._find_best_times)
        context.games.left.connect(self._come_back)
        context.games.state_changed.connect(
            self._forget_way_back, Qt.ConnectionType.QueuedConnection
        )
        context.settings.watch(self, self._find_best_times, *RULE_OPTIONS, options.CUSTOM)

    def _show(self, place: "Place | None" = None) -> None:
        from qtmines.ui.features.statistics.dialog import StatisticsDialog

        context = self._context
        dialog = StatisticsDialog(context, place)
        dialog.watch_asked.connect(partial(self._visit, dialog, context.replay.watch))
        dialog.review_asked.connect(partial(self._visit, dialog, context.review_asked.emit))
        self._backlog.caught_up.connect(dialog.reload)
        context.history_changed.connect(dialog.reload)
        dialog.retry_asked.connect(context.games.retry)
        dialog.finished.connect(self._find_best_times)
        context.show_dialog(dialog)

    def _visit(
        self, dialog: "StatisticsDialog", show: Callable[[Record], object], record: Record
    ) -> None:
        self._return_to = dialog.place()
        show(record)

    def _come_back(self) -> None:
        if self._return_to and not self._context.games.is_visiting():
            self._show(self._return_to)

    def _forget_way_back(self) -> None:
        if not self._context.games.is_visiting():
            self._return_to = None

    def _find_best_times(self) -> None:
        context = self._context
        if context.window.is_at_start():
            start = context.window.start
            kinds = {each: context.games.kind_of(each) for each in start.difficulties().values()}
            context.archive.ask(
                lambda history: {each: best_time(history, kind) for each, kind in kinds.items()},
                start.show_best_times,
            )
