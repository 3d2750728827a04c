"""The measures of a replay, kept up to date as it runs. They show only with Details on."""

from qtmines.play.record import Record
from qtmines.play.session import Session
from qtmines.ui.base.language import keep_translated
from qtmines.ui.panel.live_measures import LiveMeasures, picked_counters
from qtmines.ui.playback.activity import Playback
from qtmines.ui.settings.options import COUNTERS, DETAILS

_KEYS = ("time_ms", "bbbv", "bbbv_per_s", "left", "right", "chord", "wasted", "efficiency")


class ReplayCounters(LiveMeasures):
    def __init__(self, playback: Playback, only_running: bool = False) -> None:
        super().__init__()
        self._playback, self._settings = playback, playback.context.settings
        self._only_running = only_running
        playback.moved.connect(self.follow)
        playback.changed.connect(self.count)
        keep_translated(self, self.count)
        self._settings.watch(self, self.count, DETAILS, COUNTERS)

    def keys(self) -> list[str]:
        if not self._settings[DETAILS] or (self._only_running and not self.is_running()):
            return []
        return list(dict.fromkeys([*_KEYS, *picked_counters(self._settings)]))

    def subject(self) -> tuple[Session, Record]:
        return self._playback.session, self._playback.replay.so_far()

    def is_running(self) -> bool:
        return self._playback.moves_by_itself
