"""The measures of a replay, kept up to date as it runs."""

from copy import copy
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAccessible

from qtmines.analysis.measures import Measures, measure
from qtmines.play.session import is_slow_to_load
from qtmines.ui.base.jobs import Jobs
from qtmines.ui.base.language import keep_translated
from qtmines.ui.game.controller import GameController
from qtmines.ui.game.replay_player import ReplayPlayer
from qtmines.ui.text import measures
from qtmines.ui.window.figures import Figures

_KEYS = ("time_ms", "bbbv", "bbbv_per_s", "left", "right", "chord", "wasted", "efficiency")
_EVERY_MS = 100
_EVERY_SPOKEN_MS = 1000
"""Orca looks at each label that changes, and would fall ever further behind."""


class Counters(Figures):
    def __init__(self, games: GameController, player: ReplayPlayer) -> None:
        super().__init__()
        self._games, self._player = games, player
        self._jobs = Jobs(self)
        self._is_stale = False
        self._rest = QTimer(self, singleShot=True)
        self._rest.timeout.connect(self._count)
        player.moved.connect(self._on_moved)
        keep_translated(self, self._on_moved)

    def _on_moved(self) -> None:
        self._is_stale = True
        if not (self._player.is_playing and self._rest.isActive()):
            self._count()

    def _count(self) -> None:
        if not (self._is_stale and self._games.is_watching()) or self._jobs.is_busy:
            return
        self._is_stale, session = False, self._games.shown
        if is_slow_to_load(session.record):
            # Counting reads only these, so they are all that the next move must not reach.
            game = copy(session.game)
            game.visible = game.visible.snapshot()
            record = replace(session.record, moves=list(session.record.moves))
            self._jobs.run(partial(measure, record, game), self._show)
        else:
            self._show(measure(session.record, session.game))

    def _show(self, counted: Measures) -> None:
        labels = {key: measures.label(key) for key in _KEYS}
        self.show_figures(
            [(name, measures.value(key, counted), tip) for key, (name, tip) in labels.items()]
        )
        if self._player.is_playing or self._is_stale:
            self._rest.start(_EVERY_SPOKEN_MS if QAccessible.isActive() else _EVERY_MS)
