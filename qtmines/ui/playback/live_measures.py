"""The measures of a replay, kept up to date as it runs. They show only with Details on."""

from copy import copy
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAccessible

from qtmines.analysis.measures import Measures, measure
from qtmines.play.session import is_slow_to_load
from qtmines.ui.base.jobs import Jobs
from qtmines.ui.base.language import keep_translated
from qtmines.ui.panel.figures import Figures
from qtmines.ui.playback.activity import Playback
from qtmines.ui.settings import options
from qtmines.ui.text import measures

_KEYS = ("time_ms", "bbbv", "bbbv_per_s", "left", "right", "chord", "wasted", "efficiency")
_EVERY_MS = 100
_EVERY_SPOKEN_MS = 1000
"""The time between updates for a screen reader. Orca would fall behind with more of them."""


class LiveMeasures(Figures):
    def __init__(self, playback: Playback) -> None:
        super().__init__()
        self._playback, self._settings = playback, playback.context.settings
        self._jobs = Jobs(self)
        self._is_stale = False
        self._rest = QTimer(self, singleShot=True)
        self._rest.timeout.connect(self._count)
        playback.moved.connect(self._on_moved)
        keep_translated(self, self._on_moved)
        self._settings.watch(self, self._follow_details, options.DETAILS)

    def _follow_details(self) -> None:
        self._jobs.cancel()
        self._rest.stop()
        self.show_figures([])
        self._on_moved()

    def _on_moved(self) -> None:
        self._is_stale = self._settings[options.DETAILS]
        if not (self._playback.moves_by_itself and self._rest.isActive()):
            self._count()

    def _count(self) -> None:
        if not self._is_stale or self._jobs.is_busy:
            return
        self._is_stale, session = False, self._playback.session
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
        if self._playback.moves_by_itself or self._is_stale:
            self._rest.start(_EVERY_SPOKEN_MS if QAccessible.isActive() else _EVERY_MS)
