"""Wakes the game that is shown whenever time alone changes it."""

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from qtmines.engine.fading import FADE_MS
from qtmines.ui.board.model import BoardModel

_FADE_FRAME_MS = 40


class Ticker(QObject):
    ticked = Signal()
    fading = Signal()
    """Under the Hidden mod, numbers are fading and the board needs another frame."""
    running_out = Signal(int)
    """A time limit is about to end. It comes once a second, and carries the seconds left."""

    def __init__(self, model: BoardModel, parent: QObject) -> None:
        super().__init__(parent)
        self._model = model
        self._warned_at: int | None = None
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.tick)
        model.played.connect(self._wake_for_next_change)
        model.paused_changed.connect(self.tick)
        model.modelReset.connect(self.tick)

    def tick(self) -> None:
        self._model.advance()
        self._wake_for_next_change()
        self.ticked.emit()
        session = self._model.session
        left = session.seconds_left if session.is_running_out else None
        if left is not None and left != self._warned_at:
            self.running_out.emit(left)
        self._warned_at = left

    def _wake_for_next_change(self) -> None:
        session = self._model.session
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
