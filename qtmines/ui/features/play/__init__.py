"""The player's own game as an activity, with its page while it lasts and its page of results."""

from qtmines.engine.game import State
from qtmines.engine.moves import Outcome
from qtmines.play.replay import Replay
from qtmines.play.session import Session
from qtmines.ui.context import Context
from qtmines.ui.features.play.game_page import GamePage
from qtmines.ui.features.play.result_page import ResultPage
from qtmines.ui.game.activity import Activity, Handlers
from qtmines.ui.text import formatting

_RESULT_GUARD_MS = 500
"""How long after a game's end Space starts no new one, since it was meant for the old."""


def install(context: Context) -> None:
    context.activities.add_bottom(Play(context))


class Play(Activity):
    is_own_game = shows_a_game = True

    def __init__(self, context: Context) -> None:
        super().__init__(context.activities)
        self._context, self._own = context, context.own_game
        self._game_page, self._result_page = GamePage(context), ResultPage(context)
        self._ended_at = 0
        self._own.taken_up.connect(self._show)
        self.stack.switched.connect(self._own.loading.cancel)
        self.stack.changed.connect(self._describe)

    @property
    def session(self) -> Session:  # type: ignore[override]
        return self._own.session

    @property
    def page(self) -> GamePage | ResultPage:  # type: ignore[override]
        return self._result_page if self.session.game.is_over else self._game_page

    @property
    def is_paused(self) -> bool:
        return self.session.is_paused

    def title(self) -> str:
        results = {State.WON: self.tr("You won"), State.LOST: self.tr("You lost")}
        name = formatting.difficulty_name(self.session.record.difficulty)
        return " – ".join(filter(None, [results.get(self.session.game.state), name]))

    def enter(self) -> None:
        if self.stack.reports.report_of(self.session):
            self._context.announced.emit(self.page.spoken_text())

    def leave(self) -> None:
        self.opens_menu = self.session.game.state is State.PLAYING
        self.stack.model.set_paused(True)

    def confirm(self) -> None:
        if self._context.now() - self._ended_at >= _RESULT_GUARD_MS:
            self.restart()

    def on_played(self, outcome: Outcome) -> None:
        if outcome.ended:
            self._ended_at = self._context.now()
        else:
            self._game_page.follow_move(outcome)

    def handlers(self) -> Handlers:
        game, own = self.session.game, self._own
        bring_back = own.bring_back if own.can_bring_back() else None
        return {
            "take_back": self._take_back if game.hit_a_fatal_mine else bring_back,
            "pause": None if game.is_over else self._context.screens.game.toggle_menu,
            "watch": self._watch if game.is_over else None,
        }

    def _show(self, paused: bool) -> None:
        self.opens_menu = paused
        self.shows_chances &= self.session is self.stack.model.session
        self.stack.reset(self)
        self._game_page.find_best_time()

    def _describe(self) -> None:
        if self.stack.top is self:
            self.page.describe()
        elif self.stack.model.session is not self.session:
            self.shows_chances = False

    def _watch(self) -> None:
        self._context.watch(self.session.record)

    def _take_back(self) -> None:
        replay = Replay(self.session.record)
        replay.seek_move(len(replay.record.moves) - 1)
        note = self.tr("The move has been taken back. This game sets no best time.")
        self._own.practise(replay.so_far(), note)
