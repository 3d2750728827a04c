"""The measures of a game that is running, counted off the UI thread a few times a second."""

from collections.abc import Sequence
from copy import copy
from functools import partial

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QLabel

from qtmines.analysis.measures import Measures, Shown, measure, shown_in
from qtmines.play.record import Record
from qtmines.play.session import Session
from qtmines.ui.base.jobs import Jobs
from qtmines.ui.base.text_size import width_of_lines
from qtmines.ui.panel.figures import Figures
from qtmines.ui.settings.options import COUNTERS, DETAILS
from qtmines.ui.settings.store import Settings
from qtmines.ui.text import measures

_EVERY_MS = 200
_EVERY_SPOKEN_MS = 1000
"""The time between updates for a screen reader. Orca would fall behind with more of them."""


class _FixedLabel(QLabel):
    """A label for a value that keeps changing. Its fixed size spares the window a new layout."""

    def __init__(self) -> None:
        super().__init__(alignment=Qt.AlignmentFlag.AlignRight)
        self._fix_size()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.FontChange:
            self._fix_size()
        super().changeEvent(event)

    def _fix_size(self) -> None:
        self.setFixedSize(width_of_lines(self, 7), self.fontMetrics().height())


class LiveMeasures(Figures):
    """Counts when it is asked to, and goes on by itself while the game runs.

    It never listens to the moves, so that a click does no more work with it on.
    """

    counted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._jobs = Jobs(self)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.count)
        self._is_stale = False

    def make_value_label(self) -> QLabel:
        return _FixedLabel()

    def keys(self) -> Sequence[str]:
        """Return the keys of the measures to show now."""
        raise NotImplementedError

    def subject(self) -> tuple[Session, Record]:
        """Return the session to measure, and a copy of its log up to this moment."""
        raise NotImplementedError

    def is_running(self) -> bool:
        raise NotImplementedError

    def follow(self) -> None:
        """Count now if the game is at rest, and else at the next beat, so that no click waits."""
        if not (self.is_running() and self.keys()):
            self.count()
        elif not self._timer.isActive():
            self._timer.start(_EVERY_SPOKEN_MS if QAccessible.isActive() else _EVERY_MS)

    def count(self) -> None:
        if not (keys := self.keys()):
            self._jobs.cancel()
            self._show_figures([])
        elif self._jobs.is_busy:
            self._is_stale = True
        else:
            session, record = self.subject()
            # Counting reads only these, so they are all that the next move must not reach.
            game = copy(session.game)
            game.visible, game.time_ms = game.visible.snapshot(), session.clock.elapsed_ms
            self._is_stale = False
            self._jobs.run(partial(measure, record, game, keys), partial(self._on_counted, keys))

    def _on_counted(self, keys: Sequence[str], counted: Measures) -> None:
        if keys == self.keys():
            self._show_figures(measures.figures(keys, counted))
        if self._is_stale:
            self.count()
        elif self.is_running():
            self.follow()

    def _show_figures(self, figures: list[measures.Figure]) -> None:
        self.setVisible(bool(figures))
        if figures != self.figures:
            self.show_figures(figures)
            self.counted.emit()


def picked_counters(settings: Settings) -> list[str]:
    """Return the keys of the counters that the player has picked. Details off shows none."""
    picked = settings[COUNTERS] if settings[DETAILS] else frozenset()
    return [row.key for row in shown_in(Shown.LIVE) if row.key in picked]
