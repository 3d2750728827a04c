"""Plays a recorded game back on the board, while the player's own game waits."""

from copy import copy
from functools import partial

from PySide6.QtCore import QTimer, Signal

from qtmines.analysis.report import report_on
from qtmines.play.record import Record
from qtmines.play.replay import Replay
from qtmines.play.session import Session, is_slow_to_load
from qtmines.ui.base.jobs import Jobs
from qtmines.ui.context import Context
from qtmines.ui.game.activity import Activity, Handlers
from qtmines.ui.playback.presses import PressOverlay
from qtmines.ui.text import formatting, speech
from qtmines.worker import WorkerClosed

_FRAME_MS = 16
_LONGEST_FRAME_MS = 250
"""The most time that one frame covers, so that the replay does not jump after a stall."""


class Playback(Activity):
    """The base of the replay and the review: a recorded game to run, step through or jump in."""

    moved = Signal()
    """The moment that is shown has changed, or the replay has started or stopped."""
    shows_a_game = True

    def __init__(self, context: Context, record: Record) -> None:
        super().__init__(context.activities)
        self.context, self.replay = context, Replay(record)
        self.session = self.replay.session_of(self.replay.so_far())
        self.shows_chances = context.activities.top.shows_chances
        self._judging, self._seeking = Jobs(self), Jobs(self)
        self._presses = PressOverlay(self)
        self._timer = QTimer(self, interval=_FRAME_MS)
        self._timer.timeout.connect(self.next_frame)
        self._frame_at = 0
        self.is_seeking = False
        """Whether the board is still to catch up with the replay's moment."""
        self.moved.connect(self._show_pointer)

    @property
    def moves_by_itself(self) -> bool:
        return self._timer.isActive()

    @property
    def is_paused(self) -> bool:
        return not self.moves_by_itself

    def title(self) -> str:
        name = formatting.difficulty_name(self.replay.record.difficulty)
        return " – ".join([self.tr("Replay"), name])

    def replaces(self, other: Activity) -> bool:
        return isinstance(other, Playback)

    def enter(self) -> None:
        record, context = self.replay.record, self.context
        context.model.add_overlay(self._presses)
        if context.reports.report_on(record) is None:
            judge = partial(report_on, record, context.background.call)
            keep = partial(context.reports.keep, record)
            self._judging.run(judge, keep, lambda _: None, WorkerClosed)
        if self.is_seeking:
            self.catch_up()
        self.moved.emit()

    def leave(self) -> None:
        self._timer.stop()
        self.context.model.remove_overlay(self._presses)
        self.context.board.show_pointer(None)

    def restart(self) -> None:
        self.context.own_game.start_like(self.replay.record)

    def confirm(self) -> None:
        self.toggle()

    def hold(self) -> None:
        self.set_running(False)

    def handlers(self) -> Handlers:
        return {
            "pause": self.toggle,
            "step_back": self._step_back,
            "step_forward": self._step_forward,
            "play_from_here": self._play_from_here,
            "close_replay": self.stack.pop,
        }

    def hides_pointer(self) -> bool:
        return False

    def toggle(self) -> None:
        self.set_running(self.is_paused)

    def set_running(self, running: bool) -> None:
        if running == self.moves_by_itself:
            return
        if running and self.replay.is_at_end:
            self.replay.seek_move(0)
            self.catch_up()
        if running:
            self._frame_at = self.context.now()
            self._timer.start()
        else:
            self._timer.stop()
        if self.replay.at_ms or not running:
            self.context.announced.emit(self.tr("Playing.") if running else self.tr("Paused"))
        self.changed.emit()
        self.moved.emit()

    def next_frame(self) -> None:
        context = self.context
        if self.is_seeking:
            return
        passed_ms = min(context.now() - self._frame_at, _LONGEST_FRAME_MS) * context.replay_speed
        if passed_ms >= 1:
            self._frame_at = context.now()
        for move in self.replay.run_to(self.replay.at_ms + int(passed_ms)):
            self.play(move)
        if self.replay.is_at_end:
            self.stop()
        context.ticker.tick()
        self.moved.emit()

    def stop(self) -> None:
        """Stop running, without saying so to a screen reader."""
        if self.moves_by_itself:
            self._timer.stop()
            self.changed.emit()

    def seek(self, at_ms: int) -> None:
        self.replay.seek(at_ms)
        self.catch_up()

    def catch_up(self) -> None:
        """Bring the board to the replay's moment. A long game is replayed in the background."""
        self._seeking.cancel()
        so_far = self.replay.so_far()
        build = partial(self.replay.session_of, so_far)
        if is_slow_to_load(so_far):
            self.is_seeking = True
            self._seeking.run(build, self._show)
            self.moved.emit()
        else:
            self._show(build())

    def _show(self, session: Session) -> None:
        self.session, self.is_seeking = session, False
        self.changed.emit()
        self.moved.emit()

    def _step_back(self) -> None:
        self.stop()
        self.replay.seek_move(self.replay.before_last_step())
        self.catch_up()
        self.context.announced.emit(speech.status(self.session))

    def _step_forward(self) -> None:
        replay = self.replay
        self.stop()
        if (goal := replay.after_next_step()) is None:
            self.seek(replay.record.elapsed_ms)
        elif self.is_seeking:
            replay.seek_move(goal)
            self.catch_up()
        else:
            for number in range(replay.played, goal):
                replay.seek_move(number + 1)
                self.play(replay.record.moves[number].move)
            self.context.ticker.tick()
            self.moved.emit()

    def _play_from_here(self) -> None:
        if self.is_seeking:
            return
        replay, game = copy(self.replay), self.session.game
        if game.is_over:  # Go back to before whatever ended it: a move, or the clock.
            replay.seek_move(replay.played - (not game.ran_out_of_time))
        self.context.own_game.practise(replay.so_far())

    def _show_pointer(self) -> None:
        if self.stack.top is not self:
            return
        board, replay = self.context.board, self.replay
        pointer = None if self.hides_pointer() else replay.pointer()
        board.show_pointer(pointer)
        board.update_cells(self._presses.show(self.session.visible, pointer, replay.held()))
        if replay.record.rules.hide_after_ms:
            board.viewport().update()
