"""The life of a game: starting one, retrying it, and its clock."""

from dataclasses import replace

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from qtmines.engine.fading import FADE_MS
from qtmines.engine.game import State
from qtmines.engine.hint import choose_hint
from qtmines.engine.layout import Layout
from qtmines.engine.moves import Outcome
from qtmines.engine.rules import Difficulty, FirstClick, Rules
from qtmines.play.clock import Now
from qtmines.play.gestures import Point
from qtmines.play.record import Origin, Record
from qtmines.play.replay import Replay
from qtmines.play.session import Session
from qtmines.ui import options
from qtmines.ui.board.model import BoardModel
from qtmines.ui.settings import Settings

_RESULT_GUARD_MS = 500
_FADE_FRAME_MS = 40
_RULE_OPTIONS = (
    *(options.FIRST_CLICK, options.NO_GUESS, options.LOGIC),
    *(options.MODS, options.HIDE_AFTER, options.TIME_LIMIT),
)


class Controller(QObject):
    started = Signal()
    """The player has asked for a board."""
    ticked = Signal()
    fading = Signal()
    """Numbers are fading, and need another frame."""
    running_out = Signal(int)
    """Comes once for each of the last seconds of a time limit."""
    noted = Signal(str)
    """Something to tell the player, until their next move."""

    def __init__(self, settings: Settings, now: Now, parent: QObject) -> None:
        super().__init__(parent)
        self._settings, self._now = settings, now
        self._ended_at = 0
        self._warned_at: int | None = None
        self.live = Session(self._record(settings[options.DIFFICULTY]), now)
        """The player's own game, which the model shows unless a replay is on."""
        self.is_restored = False
        """It was saved by an earlier run, and has not been shown yet."""
        self.model = BoardModel(self.live, self)
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.tick)
        self.model.played.connect(self._on_played)
        self.model.paused_changed.connect(self.tick)
        self.model.modelReset.connect(self.tick)
        settings.watch(self, self._update_rules, *_RULE_OPTIONS)

    @property
    def session(self) -> Session:
        return self.model.session

    def choose(self, difficulty: Difficulty) -> None:
        """Start a game at a difficulty that the player picked, and remember it."""
        self._settings[options.DIFFICULTY] = difficulty
        self.start(difficulty)

    def start(self, difficulty: Difficulty, seed: int | None = None) -> None:
        origin = Origin.RANDOM if seed is None else Origin.SEED
        self._begin(self._record(difficulty, origin=origin), seed)

    def start_layout(
        self, layout: Layout, start: int | None = None, origin: Origin = Origin.FILE
    ) -> None:
        self._begin(self._record(Difficulty(layout.size, layout.mines), layout, start, origin))

    def new_game(self) -> None:
        self.start(self.session.record.difficulty)

    def retry(self, record: Record | None = None) -> None:
        """Play the layout of a game again: by default, of the one that is shown."""
        record = record or self.session.record
        self._begin(self._record(record.difficulty, record.layout, record.start, Origin.RETRY))

    def practise(self, so_far: Record) -> None:
        """Go on from a moment of an earlier game."""
        self._begin(replace(so_far, origin=Origin.REPLAY))

    def take_back(self, ended: Record) -> None:
        """Go on from just before the move that ended a game."""
        replay = Replay(ended)
        replay.seek_move(len(ended.moves) - 1)
        self.practise(replay.so_far())
        self.noted.emit(self.tr("The move has been taken back. This game now counts as practice."))

    def settle_for(self, fewer_mines: int | None) -> None:
        """Where no no-guess board can be made: one with fewer mines, or else a random one."""
        old = self.live.record
        if fewer_mines is None:
            first_click = FirstClick(self._settings[options.FIRST_CLICK])
            record = replace(old, rules=replace(old.rules, first_click=first_click), no_guess=None)
        else:
            mods = options.mods(self._settings).for_fixed_layout()
            difficulty = Difficulty(old.rules.size, fewer_mines)
            rules = mods.apply(Rules(difficulty.size, fewer_mines))
            record = replace(old, difficulty=difficulty, rules=rules, mods=mods.names)
        self._begin(record.snapshot(), self.live.game.seed)

    def restore(self, record: Record) -> None:
        self.live, self.is_restored = Session(record, self._now), True
        self.live.pause()
        self.model.load(self.live)

    def return_to_live(self) -> None:
        if self.session is not self.live:
            self.model.load(self.live)

    def leave_result(self) -> None:
        """Play again, unless the game has only just ended and the key was meant for it."""
        if self._now() - self._ended_at >= _RESULT_GUARD_MS:
            self.new_game()

    def reveal_mine(self, near: Point) -> None:
        if hint := choose_hint(self.session.game, *near):
            self.model.play(hint)
        elif self.session.game.state is State.PLAYING:
            self.noted.emit(self.tr("You have already found every mine."))
        else:
            self.noted.emit(self.tr("Open a cell first. Then a mine can be revealed."))

    def tick(self) -> None:
        self.model.advance()
        self._wake_for_next_change()
        self.ticked.emit()
        left = self.session.seconds_left if self.session.is_running_out else None
        if left is not None and left != self._warned_at:
            self.running_out.emit(left)
        self._warned_at = left

    def _wake_for_next_change(self) -> None:
        session = self.session
        if not session.clock.is_running or session.is_watched:
            self._timer.stop()
            return
        elapsed_ms = session.clock.elapsed_ms
        wait_ms = 1000 - elapsed_ms % 1000
        if (due_ms := session.game.fading.next_due_ms) is not None:
            until_fade = due_ms - FADE_MS - elapsed_ms
            if until_fade <= 0:
                self.fading.emit()
            wait_ms = min(wait_ms, max(until_fade, _FADE_FRAME_MS), due_ms - elapsed_ms)
        self._timer.start(max(0, wait_ms))

    def _on_played(self, outcome: Outcome) -> None:
        if outcome.ended:
            self._ended_at = self._now()
        self._wake_for_next_change()

    def _begin(self, record: Record, seed: int | None = None) -> None:
        self.live, self.is_restored = Session(record, self._now, seed), False
        self.model.load(self.live)
        self.started.emit()

    def _update_rules(self) -> None:
        """Changed settings apply to a board that is waiting for its first cell."""
        session, old = self.live, self.live.record
        if session.game.state is State.READY and not self.is_restored:
            record = self._record(old.difficulty, old.layout, old.start, old.origin)
            self.live = Session(
                replace(record, moves=list(old.moves)), self._now, session.game.seed
            )
            if session.is_paused:
                self.live.pause()
            if self.session is session:
                self.model.load(self.live)

    def _record(
        self,
        difficulty: Difficulty,
        layout: Layout | None = None,
        start: int | None = None,
        origin: Origin = Origin.RANDOM,
    ) -> Record:
        mods = options.mods(self._settings)
        first_click, no_guess = FirstClick(self._settings[options.FIRST_CLICK]), None
        if layout:
            mods = mods.for_fixed_layout()
        elif self._settings[options.NO_GUESS]:
            first_click, no_guess = FirstClick.OPENING, self._settings[options.LOGIC]
        rules = Rules(difficulty.size, (layout or difficulty).mines, first_click)
        return Record(
            difficulty, mods.apply(rules), mods.names, layout, start, origin, no_guess=no_guess
        )
