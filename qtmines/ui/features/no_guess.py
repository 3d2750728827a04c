"""Makes a no-guess board at the first click, and says so when it cannot."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QMessageBox, QProgressBar

from qtmines.engine.moves import Move
from qtmines.engine.rules import Difficulty, FirstClick, Logic, Rules
from qtmines.late import late
from qtmines.ui.base.dialogs import message_box
from qtmines.ui.base.widgets import button
from qtmines.ui.context import Context
from qtmines.ui.panel.page import PanelPage
from qtmines.ui.settings import options

if TYPE_CHECKING:
    from qtmines.solver import generate
else:
    generate = late("qtmines.solver.generate")

_PATIENCE_MS = 200


def install(context: Context) -> None:
    NoGuessMaker(context)


class WaitPage(PanelPage):
    def __init__(self, cancel: Callable[[], object]) -> None:
        super().__init__()
        self._is_waiting = False
        self._progress = QProgressBar(textVisible=False)
        self.body.addWidget(self._progress)
        self.body.addWidget(button(lambda: self.tr("C&ancel"), cancel))

    def is_wanted(self) -> bool:
        return self._is_waiting

    def set_waiting(self, is_waiting: bool) -> None:
        if is_waiting != self._is_waiting:
            self._is_waiting = is_waiting
            self.heading.setText(self.tr("Making a board without guessing…"))
            self.changed.emit()

    def show_progress(self, share: float) -> None:
        self._progress.setValue(round(100 * share))


class NoGuessMaker(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._context, self._model = context, context.model
        self._page = WaitPage(self.cancel)
        context.panel.add_cover(self._page)
        self._query = context.solver_query(self)
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(self._show_wait)
        self._model.layout_needed.connect(self._make)
        self._model.modelReset.connect(self.cancel)
        self._model.paused_changed.connect(self.cancel)
        self._query.lost.connect(self.cancel)
        self._query.progressed.connect(self._page.show_progress)
        context.closing.connect(self.cancel)

    def cancel(self) -> None:
        self._query.cancel()
        self._patience.stop()
        self._page.set_waiting(False)

    def _show_wait(self) -> None:
        self._page.set_waiting(True)
        self._context.announced.emit(self._page.heading.text())

    def _make(self, first: Move) -> None:
        if self._query.is_busy:
            return
        session = self._model.session
        rules, asked = session.record.rules, session.record.no_guess
        logic = Logic(asked) if asked in tuple(Logic) else None
        cell = rules.size.cell(first.x, first.y)
        work = partial(generate.generate, rules.size, rules.mines, cell, session.game.seed, logic)
        self._patience.start()
        self._query.ask(work, partial(self._lay, first), partial(self._offer, first), True)

    def _lay(self, first: Move, board: generate.Generated) -> None:
        self.cancel()
        # The board is safe only from this cell, which may have been flagged during the wait.
        if self._model.session.waits_for_layout(first):
            self._model.session.lay(board.layout, board.logic)
            self._model.play(first)

    def _offer(self, first: Move, unmet: Exception) -> None:
        self.cancel()
        if not isinstance(unmet, generate.Unmet):
            raise unmet
        headline = self.tr("No board without guessing could be made.")
        box = message_box(self._context.window, headline, self._cause(unmet.reason))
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
        for offer, mines in buttons.items():
            offer.clicked.connect(partial(self._settle_for, first, mines))
        self._context.show_dialog(box)

    def _settle_for(self, first: Move, fewer_mines: int | None) -> None:
        """Start again with a no-guess board of fewer mines, or else with a random board."""
        own, settings = self._context.own_game, self._context.settings
        old = own.session.record
        if fewer_mines is None:
            rules = replace(old.rules, first_click=FirstClick(settings[options.FIRST_CLICK]))
            record = replace(old, rules=rules, no_guess=None)
        else:
            mods = options.mods(settings).for_fixed_layout()
            difficulty = Difficulty(old.rules.size, fewer_mines)
            rules = mods.apply(Rules(difficulty.size, fewer_mines))
            record = replace(old, difficulty=difficulty, rules=rules, mods=mods.names)
        own.begin(record.snapshot(), own.session.game.seed)
        self._model.play(first)

    def _cause(self, obstacle: generate.Obstacle) -> str:
        return {
            generate.Obstacle.TOO_LARGE: self.tr(
                "Such a board can have %Ln cell(s) at most.", "", generate.MAX_CELLS
            ),
            generate.Obstacle.TOO_DENSE: self.tr(
                "There are too many mines for a board of this size."
            ),
            generate.Obstacle.GRADE: self.tr(
                "None of this size was found that needs the logic you chose."
            ),
        }[obstacle]
