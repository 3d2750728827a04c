"""The life of a game: starting one, retrying it, and its clock."""

import secrets

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from qtmines.engine.game import State
from qtmines.engine.layout import Layout
from qtmines.engine.moves import Outcome
from qtmines.engine.rules import Difficulty, FirstClick, Rules
from qtmines.play.clock import Now
from qtmines.play.record import Record
from qtmines.play.session import Session
from qtmines.ui import options
from qtmines.ui.board.model import BoardModel
from qtmines.ui.settings import Settings

_RESULT_GUARD_MS = 500


class Controller(QObject):
    ticked = Signal()

    def __init__(self, settings: Settings, now: Now, parent: QObject) -> None:
        super().__init__(parent)
        self._settings, self._now = settings, now
        self._ended_at = 0
        self.model = BoardModel(self._session(settings[options.DIFFICULTY]), self)
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.tick)
        self.model.played.connect(self._on_played)
        self.model.paused_changed.connect(self.tick)
        self.model.modelReset.connect(self.tick)

    @property
    def session(self) -> Session:
        return self.model.session

    @property
    def is_under_way(self) -> bool:
        return self.session.game.state is State.PLAYING

    def choose(self, difficulty: Difficulty) -> None:
        """Start a game at a difficulty that the player picked, and remember it."""
        self._settings[options.DIFFICULTY] = difficulty
        self.start(difficulty)

    def start(self, difficulty: Difficulty, seed: int | None = None) -> None:
        self.model.load(self._session(difficulty, seed=seed))

    def start_layout(self, layout: Layout) -> None:
        self.model.load(self._session(Difficulty(layout.size, layout.mines), layout))

    def new_game(self) -> None:
        self.start(self.session.record.difficulty)

    def retry(self) -> None:
        record = self.session.record
        start = self.session.game.first_cell if record.start is None else record.start
        self.model.load(self._session(record.difficulty, record.layout, start))

    def leave_result(self) -> None:
        """Play again, unless the game has only just ended and the key was meant for it."""
        if self._now() - self._ended_at >= _RESULT_GUARD_MS:
            self.new_game()

    def tick(self) -> None:
        """Catch up with the clock, and wake again when it next shows something new."""
        clock = self.session.clock
        if clock.is_running:
            self._timer.start(1000 - clock.elapsed_ms % 1000)
        else:
            self._timer.stop()
        self.ticked.emit()

    def _on_played(self, outcome: Outcome) -> None:
        if outcome.ended:
            self._ended_at = self._now()
        if outcome.ended or not self._timer.isActive():
            self.tick()

    def _session(
        self,
        difficulty: Difficulty,
        layout: Layout | None = None,
        start: int | None = None,
        seed: int | None = None,
    ) -> Session:
        first_click = FirstClick(self._settings[options.FIRST_CLICK])
        rules = Rules(difficulty.size, difficulty.mines, first_click)
        record = Record(difficulty, rules, layout, start)
        return Session(record, self._now, secrets.randbits(64) if seed is None else seed)
