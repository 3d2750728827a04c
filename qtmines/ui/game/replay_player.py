"""Shows a replay in the board's own view, while the player's game waits."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from qtmines.analysis.report import Report, report_on
from qtmines.play.clock import Now
from qtmines.play.record import Record
from qtmines.play.replay import Replay
from qtmines.play.session import Session, is_slow_to_load
from qtmines.solver.worker import Worker, WorkerClosed
from qtmines.ui.base.jobs import Jobs
from qtmines.ui.game.controller import GameController
from qtmines.ui.game.mode import Mode

_FRAME_MS = 16
_LONGEST_FRAME_MS = 250
"""After a stall, the replay goes on from where it was, and does not jump."""


class ReplayPlayer(QObject):
    opened = Signal()
    stepped_back = Signal()
    moved = Signal()
    """The moment shown has changed, or the replay has started, stopped or closed."""

    def __init__(self, games: GameController, solver: Worker, now: Now, parent: QObject) -> None:
        super().__init__(parent)
        self._games, self._model, self._now = games, games.model, now
        self._solver = solver
        self.replay: Replay | None = None
        self.report: Report | None = None
        self.speed = 1.0
        self.jobs = Jobs(self)
        self._seeker = Jobs(self)
        self._timer = QTimer(self, interval=_FRAME_MS)
        self._timer.timeout.connect(self.next_frame)
        self._frame_at = 0
        self._stop: tuple[int, int] | None = None
        self._model.modelReset.connect(self._close_if_left)

    @property
    def is_playing(self) -> bool:
        return self._timer.isActive()

    @property
    def is_seeking(self) -> bool:
        return self._seeker.is_busy

    @property
    def is_before_move(self) -> bool:
        """It is still where `stop_before` left it."""
        replay = self.replay
        return replay is not None and self._stop == (replay.played, replay.at_ms)

    def watch(self, record: Record, playing: bool = True) -> None:
        self.replay, self.report, self._stop = Replay(record), None, None
        self.jobs.cancel()
        self.jobs.run(
            lambda: report_on(record, self._solver.call),
            self._on_reported,
            lambda _: None,
            WorkerClosed,
        )
        self._seeker.cancel()
        self._games.visit(Mode.WATCHING, self.replay.session_of(self.replay.so_far()))
        if playing:
            self.opened.emit()
        self.set_playing(playing)

    def toggle(self) -> None:
        self.set_playing(not self.is_playing)

    def set_playing(self, playing: bool) -> None:
        if playing and self.replay and self._games.is_watching():
            if self.replay.is_at_end:
                self.replay.seek_move(0)
                self._jump()
            self._frame_at = self._now()
            self._timer.start()
        else:
            self._timer.stop()
        self.moved.emit()

    def next_frame(self) -> None:
        assert self.replay
        passed_ms = int(min(self._now() - self._frame_at, _LONGEST_FRAME_MS) * self.speed)
        if self._seeker.is_busy:
            return
        if passed_ms:
            self._frame_at = self._now()
        for move in self.replay.run_to(self.replay.at_ms + passed_ms):
            self._model.play(move)
        if self.replay.is_at_end:
            self._timer.stop()
        self._games.ticker.tick()
        self.moved.emit()

    def seek(self, at_ms: int) -> None:
        assert self.replay
        self.replay.seek(at_ms)
        self._jump()

    def stop_before(self, move: int, at_ms: int) -> None:
        """Show the board as it was just before a move."""
        assert self.replay
        self._timer.stop()
        self.replay.seek_move(move)
        self.replay.at_ms = max(self.replay.at_ms, at_ms - 1)
        self._stop = self.replay.played, self.replay.at_ms
        self._jump()

    def step(self, forward: bool) -> None:
        replay = self.replay
        assert replay
        self._timer.stop()
        if not forward:
            replay.seek_move(replay.before_last_step())
            self._jump()
            self.stepped_back.emit()
        elif (goal := replay.after_next_step()) is None:
            self.seek(replay.record.elapsed_ms)
        elif self._seeker.is_busy:
            replay.seek_move(goal)
            self._jump()
        else:
            for number in range(replay.played, goal):
                replay.seek_move(number + 1)
                self._model.play(replay.record.moves[number].move)
            self._games.ticker.tick()
            self.moved.emit()

    def play_from_here(self) -> None:
        replay, game = self.replay, self._model.session.game
        assert replay
        if self._seeker.is_busy:
            return
        if game.is_over:  # Go back to before whatever ended it: a move, or the clock.
            replay.seek_move(replay.played - (not game.ran_out_of_time))
        self._games.practise(replay.so_far())

    def _jump(self) -> None:
        """Each jump replays the game from its start, which takes a while in a long game."""
        replay = self.replay
        assert replay
        self._seeker.cancel()
        so_far = replay.so_far()
        build = partial(replay.session_of, so_far)
        if is_slow_to_load(so_far):
            self._seeker.run(build, self._show)
            self.moved.emit()
        else:
            self._show(build())

    def _show(self, session: Session) -> None:
        self._model.load(session)
        self.moved.emit()

    def _on_reported(self, report: Report) -> None:
        self.report = report
        self.moved.emit()

    def _close_if_left(self) -> None:
        """A replay waits under any visit that was begun from it."""
        if self.replay and not self._games.is_watching():
            if not self._games.will_return_to(Mode.WATCHING):
                self.replay = None
            self._seeker.cancel()
            self.set_playing(False)
