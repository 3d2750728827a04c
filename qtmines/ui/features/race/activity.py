"""A race: the player's game, with a scoreboard that follows it."""

from qtmines.ui.context import Context
from qtmines.ui.features.race import text
from qtmines.ui.features.race.bars import RacePage
from qtmines.ui.features.race.result import RaceResult
from qtmines.ui.features.race.scoreboard import Scoreboard
from qtmines.ui.playing.activity import Playing
from qtmines.ui.text import formatting


class Racing(Playing):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._scoreboard = Scoreboard(self)
        self.game_page = RacePage(context, self, self._scoreboard)
        self.result_page = RaceResult(context, self, self._scoreboard)
        self._scoreboard.lead_changed.connect(
            lambda is_player: context.announced.emit(text.new_leader(is_player))
        )

    def title(self) -> str:
        """Name the race without a result, since a game can be won in a race that is lost."""
        return formatting.game_name(self.session.record)
