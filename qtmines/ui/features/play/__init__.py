"""An ordinary game: one that is neither a daily board nor a race."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from qtmines.late import late
from qtmines.storage.history.records import best_time
from qtmines.ui.context import Context
from qtmines.ui.playing.activity import Playing
from qtmines.ui.playing.game_page import GamePage
from qtmines.ui.text import formatting

if TYPE_CHECKING:
    from qtmines.ui.features.play import ordinary_result
else:
    ordinary_result = late("qtmines.ui.features.play.ordinary_result")


def install(context: Context) -> None:
    Play(context)


class Play(Playing):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.game_page = GamePage(context, self)
        context.settled.connect(lambda: context.panel.add_page(self.result_page))
        context.own_game.taken_up.connect(self._on_taken_up)
        context.own_game.rules_changed.connect(self._on_rules_changed)

    @cached_property
    def result_page(self) -> ordinary_result.OrdinaryResult:  # type: ignore[override]
        return ordinary_result.OrdinaryResult(self.context, self)

    def _on_taken_up(self, paused: bool) -> None:
        if not self._own.session.record.is_contest:
            self.show(paused)
            self._find_best_time()

    def _on_rules_changed(self) -> None:
        self.session = self._own.session
        self.changed.emit()
        self._find_best_time()

    def _find_best_time(self) -> None:
        kind = self.session.record.kind
        self.context.history.ask(lambda history: best_time(history, kind), self._show_best_time)

    def _show_best_time(self, best_ms: int | None) -> None:
        self.game_page.show_goal(lambda: "" if best_ms is None else formatting.best_time(best_ms))
