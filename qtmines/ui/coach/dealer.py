"""Makes a no-guess board at the first click, and says so when it cannot."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QDialog, QMessageBox, QWidget

from qtmines.engine.moves import Move
from qtmines.engine.rules import Logic
from qtmines.solver.generate import MAX_CELLS, Generated, Obstacle, Unmet, generate
from qtmines.solver.worker import Worker
from qtmines.ui.coach.asker import Asker
from qtmines.ui.controller import Controller
from qtmines.ui.dialogs.common import message_box

_PATIENCE_MS = 200


class Dealer(QObject):
    waiting = Signal(bool)
    """Whether the player should see progress, and a way to cancel."""
    dialog_needed = Signal(QDialog)

    def __init__(self, worker: Worker, controller: Controller, window: QWidget) -> None:
        super().__init__(window)
        self._controller, self._model, self._window = controller, controller.model, window
        self.asker = Asker(worker, self)
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(lambda: self.waiting.emit(True))
        self._model.layout_needed.connect(self._deal)
        self._model.modelReset.connect(self.cancel)
        self._model.paused_changed.connect(self.cancel)
        self.asker.lost.connect(self.cancel)
        self.asker.lost.connect(controller.noted)

    def cancel(self) -> None:
        self.asker.cancel()
        self._patience.stop()
        self.waiting.emit(False)

    def _deal(self, first: Move) -> None:
        if self.asker.is_busy:
            return
        session = self._model.session
        rules, asked = session.record.rules, session.record.no_guess
        logic = Logic(asked) if asked in tuple(Logic) else None
        cell = rules.size.cell(first.x, first.y)
        work = partial(generate, rules.size, rules.mines, cell, session.game.seed, logic)
        self._patience.start()
        self.asker.ask(work, partial(self._lay, first), partial(self._offer, first), True)

    def _lay(self, first: Move, board: Generated) -> None:
        self.cancel()
        # The board is safe only from this cell, which may have been flagged during the wait.
        if self._model.session.waits_for_layout(first):
            self._model.session.lay(board.layout, board.logic)
            self._model.play(first)

    def _offer(self, first: Move, unmet: Exception) -> None:
        self.cancel()
        if not isinstance(unmet, Unmet):
            raise unmet
        headline = self.tr("No board without guessing could be made.")
        box = message_box(self._window, headline, self._cause(unmet.reason))
        box.setStandardButtons(QMessageBox.StandardButton.Cancel)
        offers: dict[str, int | None] = {self.tr("Play a &random board"): None}
        if unmet.fewer_mines:
            offers = {
                self.tr("Play with %Ln &mine(s)", "", unmet.fewer_mines): unmet.fewer_mines,
                **offers,
            }
        buttons = {
            box.addButton(text, QMessageBox.ButtonRole.AcceptRole): n for text, n in offers.items()
        }
        box.setDefaultButton(next(iter(buttons)))
        for button, mines in buttons.items():
            button.clicked.connect(partial(self._settle_for, first, mines))
        self.dialog_needed.emit(box)

    def _settle_for(self, first: Move, fewer_mines: int | None) -> None:
        self._controller.settle_for(fewer_mines)
        self._model.play(first)

    def _cause(self, obstacle: Obstacle) -> str:
        return {
            Obstacle.TOO_LARGE: self.tr(
                "Such a board can have %Ln cell(s) at most.", "", MAX_CELLS
            ),
            Obstacle.TOO_DENSE: self.tr("There are too many mines for a board of this size."),
            Obstacle.GRADE: self.tr("None of this size was found that needs the logic you chose."),
        }[obstacle]
