"""The player's own game as an activity, with one page while it lasts and another for its result."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qtmines.engine.game import State
from qtmines.engine.moves import Outcome
from qtmines.play.replay import Replay
from qtmines.ui.context import Context
from qtmines.ui.game.activity import Activity, Handlers
from qtmines.ui.playing.game_page import GamePage
from qtmines.ui.text import formatting

if TYPE_CHECKING:
    from qtmines.ui.playing.result_page import ResultPage

_RESULT_GUARD_MS = 500
"""How long after a game's end Space does nothing, since it was meant for the game."""


class Playing(Activity):
    """The base of each sort of game that is saved and filed. A subclass sets its two pages.

    Its feature calls `show` whenever `context.own_game` has taken up a game of that sort.
    """

    is_own_game = shows_a_game = True
    game_page: GamePage
    result_page: ResultPage

    def __init__(self, context: Context) -> None:
        super().__init__(context.activities)
        self.context, self._own = context, context.own_game
        self.session = self._own.session
        self._ended_at = 0
        self.stack.add_bottom(self)
        self.stack.changed.connect(self._describe)

    @property
    def page(self) -> GamePage | ResultPage:  # type: ignore[override]
        return self.result_page if self.session.game.is_over else self.game_page

    @property
    def is_paused(self) -> bool:
        return self.session.is_paused

    def show(self, paused: bool) -> None:
        """Put the player's game on the board. If `paused`, it waits behind the menu."""
        self.session, self.opens_menu = self._own.session, paused
        self.shows_chances &= self.session is self.stack.model.session
        self.stack.reset(self)

    def title(self) -> str:
        results = {State.WON: self.tr("You won"), State.LOST: self.tr("You lost")}
        name = formatting.game_name(self.session.record)
        return " – ".join(filter(None, [results.get(self.session.game.state), name]))

    def enter(self) -> None:
        if self.stack.reports.report_of(self.session):
            self.context.announced.emit(self.page.spoken_text())

    def leave(self) -> None:
        self.opens_menu = self.session.game.state is State.PLAYING
        self.stack.model.set_paused(True)

    def confirm(self) -> None:
        if self.context.now() - self._ended_at >= _RESULT_GUARD_MS:
            self.result_page.go_on()

    def on_played(self, outcome: Outcome) -> None:
        if outcome.ended:
            self._ended_at = self.context.now()
        else:
            self.game_page.follow_move(outcome)

    def handlers(self) -> Handlers:
        game, own = self.session.game, self._own
        bring_back = own.bring_back if own.can_bring_back() else None
        return {
            "take_back": self._take_back if game.hit_a_fatal_mine else bring_back,
            "pause": None if game.is_over else self.context.screens.game.toggle_menu,
            "watch": self._watch if game.is_over else None,
        }

    def _describe(self) -> None:
        if self.stack.top is self:
            self.page.describe()
        elif self.stack.model.session is not self.session:
            self.shows_chances = False

    def _watch(self) -> None:
        self.context.watch(self.session.record, None)

    def _take_back(self) -> None:
        replay = Replay(self.session.record)
        replay.seek_move(len(replay.record.moves) - 1)
        note = self.tr("The move has been taken back. This game sets no best time.")
        self._own.practise(replay.so_far(), note)
