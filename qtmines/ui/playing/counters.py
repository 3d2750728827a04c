"""The live counters beside the player's own game."""

from qtmines.analysis.measures import MEASURES
from qtmines.analysis.report import is_practice
from qtmines.engine.game import State
from qtmines.play.record import Record
from qtmines.play.session import Session
from qtmines.ui.game.activity import Activity
from qtmines.ui.panel.live_measures import LiveMeasures, picked_counters
from qtmines.ui.settings.options import COUNTERS
from qtmines.ui.settings.store import Settings


class GameCounters(LiveMeasures):
    def __init__(self, settings: Settings, activity: Activity) -> None:
        super().__init__()
        self._settings, self._activity = settings, activity
        settings.watch(self, self.count, COUNTERS)

    def keys(self) -> list[str]:
        picked = picked_counters(self._settings)
        return [key for key in picked if self._may_tell_layout() or not MEASURES[key].tells_layout]

    def subject(self) -> tuple[Session, Record]:
        session = self._activity.session
        return session, session.record.snapshot()

    def is_running(self) -> bool:
        session = self._activity.session
        return session.clock.is_running or bool(session.waiting)

    def _may_tell_layout(self) -> bool:
        """Return whether no result can gain from the layout.

        A daily board has a result of its own. Until a retry's first cell opens, Undo can bring back
        a ranked game on the same layout.
        """
        record, game = self._activity.session.record, self._activity.session.game
        return game.state is State.PLAYING and is_practice(record, game) and not record.daily
